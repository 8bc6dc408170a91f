// Package experiment looks for small changes that make a program better. It
// tells their lines, and never the changes.
package experiment

import (
	"slices"

	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/role"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// An Experiment is made on one build that has every change in it, each behind a switch.
type Experiment struct {
	Changes []monitor.Change
	Bodies  []monitor.Body
	Try     func(monitor.Change, judge.Case) report.Trial

	// These are of the program as it is written.
	Failure  report.Trial // the smallest
	IsClean  bool         // it leaves nothing to chance, and so a change must not either
	Results  stage.Results
	Roles    *role.Roles
	Suspects []int // lines, the likeliest first

	screen  []judge.Case // weeds out most changes
	program stage.Program
	reached monitor.Coverage // by the samples, without a change
	spent   int
}

// The budget is counted in steps and not in time, so that every device says the same.
const (
	budget     = 30_000_000
	costOfARun = 3000
)

// likeliestFirst returns the changes, with those on the suspects' lines first.
func (x *Experiment) likeliestFirst() []monitor.Change {
	return slices.SortedStableFunc(slices.Values(x.Changes), func(a, b monitor.Change) int { return x.rank(a) - x.rank(b) })
}

func (x *Experiment) rank(change monitor.Change) int {
	if i := slices.Index(x.Suspects, change.Line); i >= 0 {
		return i
	}
	return len(x.Suspects)
}

func (x *Experiment) isSpent() bool { return x.spent > budget }

func (x *Experiment) try(change monitor.Change, c judge.Case) report.Trial {
	t := x.Try(change, c)
	x.spent += costOfARun + t.Steps
	return t
}

func (x *Experiment) isClean(change monitor.Change) bool { return x.try(change, x.Failure.Case).Clean }

func has(mends []diagnosis.Mend, line int) bool {
	return slices.ContainsFunc(mends, func(m diagnosis.Mend) bool { return m.Line == line })
}

// OfTheWhole returns the lines on which a change makes the program pass every case.
func (x *Experiment) OfTheWhole() (mends []diagnosis.Mend) {
	x.screen = slices.Concat([]judge.Case{x.Failure.Case}, suite.Tricky(), judge.Samples())
	var clean, unclean []monitor.Change
	for _, change := range x.likeliestFirst() {
		switch {
		case !x.passes(change, x.screen):
		case x.isClean(change):
			clean = append(clean, change)
		default:
			unclean = append(unclean, change)
		}
	}
	for _, change := range slices.Concat(clean, unclean) {
		isWanted := len(mends) < report.MaxLines && !has(mends, change.Line)
		if isWanted && x.passes(change, x.screen) && x.passes(change, suite.Cases()) {
			mends = append(mends, diagnosis.Mend{Line: change.Line, IsWhole: true, IsClean: slices.Contains(clean, change)})
		}
	}
	return mends
}

// passes gives up at the first failure. That case is the likeliest to stop the next change too.
func (x *Experiment) passes(change monitor.Change, cases []judge.Case) bool {
	for _, c := range cases {
		if x.isSpent() {
			return false
		}
		if t := x.try(change, c); t.Verdict != judge.Accepted || x.IsClean && !t.Clean {
			if !slices.Contains(x.screen, c) {
				x.screen = slices.Insert(slices.Clone(x.screen), 1, c)
			}
			return false
		}
	}
	return true
}
