package cause

import (
	"slices"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// An Experiment looks for small changes that make a program right.
type Experiment struct {
	Changes []monitor.Change
	Screen  []judge.Case // weed out most changes; the first is the smallest that fails
	Suite   []judge.Case
	// Try reports whether the changed program is right on a case, and the steps that it took.
	Try func(monitor.Change, judge.Case) (isRight bool, steps int)

	spent  int
	passed map[monitor.Change]bool
}

// The budget is counted in steps and not in time, so that every device says the same.
const (
	budget     = 30_000_000
	costOfARun = 3000
)

// isRightOn gives up at the first failure. That case is the likeliest to stop the next change too.
func (x *Experiment) isRightOn(change monitor.Change, cases []judge.Case) bool {
	for _, c := range cases {
		if x.spent > budget {
			return false
		}
		isRight, steps := x.Try(change, c)
		if x.spent += costOfARun + steps; !isRight {
			if !slices.Contains(x.Screen, c) {
				x.Screen = slices.Insert(x.Screen, 1, c)
			}
			return false
		}
	}
	return true
}

// Passes reports whether a change makes the program right on the whole suite.
func (x *Experiment) Passes(change monitor.Change) bool {
	if x.passed == nil {
		x.passed = map[monitor.Change]bool{}
	}
	if _, isKnown := x.passed[change]; !isKnown {
		x.passed[change] = x.isRightOn(change, x.Screen) && x.isRightOn(change, x.Suite)
	}
	return x.passed[change]
}

// Propose returns the lines on which a small change is enough, the suspects first.
// It never tells the change.
func (x *Experiment) Propose(suspects []int) (c Claim) {
	rank := func(change monitor.Change) int {
		return slices.Index(append(slices.Clip(suspects), change.Line), change.Line)
	}
	slices.SortStableFunc(x.Changes, func(a, b monitor.Change) int { return rank(a) - rank(b) })
	for _, change := range x.Changes {
		if len(c.Lines) < report.MaxLines && !slices.Contains(c.Lines, change.Line) && x.Passes(change) {
			c.Lines, c.Mends = append(c.Lines, change.Line), append(c.Mends, change)
		}
	}
	return c
}

// Enough says that a small change on any one of some lines is enough.
func Enough(lines []int) fact.Fact {
	switch slices.Sort(lines); len(lines) {
	case 0:
		return fact.Fact{}
	case 1:
		return fact.Of("cause.enough.one", lines[0])
	case 2:
		return fact.Of("cause.enough.two", lines[0], lines[1])
	}
	return fact.Of("cause.enough.three", lines[0], lines[1], lines[2])
}
