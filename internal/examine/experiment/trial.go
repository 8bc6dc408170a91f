package experiment

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
)

// This file runs the program with some edits on, and tells what that shows.

// asWritten turns on no edit.
var asWritten monitor.Switches

func (x *Experiment) try(on monitor.Switches, c judge.Case) report.Trial {
	t, isKnown := x.trials[run{on, c}]
	if !isKnown {
		t = x.Try(on, c)
		if !x.printsCounts && (!x.Subject.IsFollowed || t.LastBoard == c.Board) { // An edit may bring a second board to life.
			printed, _ := judge.FindBoard(t.Output)
			t.LastBoard = cmp.Or(printed, t.LastBoard)
		}
		x.spent += costOfARun + t.Steps
		x.trials[run{on, c}] = t
	}
	return t
}

func (x *Experiment) observe(on monitor.Switches, c judge.Case) stage.Observation {
	t := x.try(on, c)
	seen := stage.Observed(t)
	isSilenced := x.printsCounts && len(judge.Numbers(t.Output)) == 0 // The tests would then go by the board alone.
	printsBeforeACrash := !x.printsCounts && t.Fault != ""            // An added print would pass as a mend of that crash.
	seen.Stopped = seen.Stopped || x.IsClean && !t.Clean || isSilenced || printsBeforeACrash
	return seen
}

func (x *Experiment) testerWith(on monitor.Switches) *stage.Tester {
	edited := x.Subject
	edited.IsEdited = true
	// An edit that mends the merging would otherwise break the falling, by making its test harder.
	edited.NeedOnlyDrop = edited.IsFollowed && x.Results[report.Falls].State == report.Works && x.Results[report.Merges].IsSuspect()
	edited.Observe = func(c judge.Case) stage.Observation { return x.observe(on, c) }
	return stage.NewTester(edited)
}

func (x *Experiment) testsWith(on monitor.Switches) diagnosis.Tests {
	tester, results := x.testerWith(on), stage.Results{}
	for _, s := range report.Stages {
		results[s] = tester.Test(s)
	}
	return diagnosis.TestsOf(results)
}

// derails reports whether an edit makes the program crash, go on for ever or leave an array, on a case where it did none of that.
func (x *Experiment) derails(on monitor.Switches) bool {
	return x.observe(on, x.Failure).Stopped && !x.observe(asWritten, x.Failure).Stopped
}

func (x *Experiment) coverage(on monitor.Switches) (reached monitor.Coverage) {
	for _, c := range stage.EveryPattern() {
		reached = reached.With(x.try(on, c).Reached)
	}
	return reached
}

// leavesCodeIdle reports whether an edit keeps some code from running that has run before.
func (x *Experiment) leavesCodeIdle(on monitor.Switches) bool {
	written, edited := x.coverage(asWritten), x.coverage(on)
	return slices.ContainsFunc(x.Bodies, func(b monitor.Body) bool {
		return b.Works && slices.ContainsFunc(b.Entries, written.Has) && !slices.ContainsFunc(b.Entries, edited.Has)
	})
}

// rightColumns goes by the counts, in any form. A program that prints none yet must leave the right tiles.
func (x *Experiment) rightColumns(t report.Trial) (right int) {
	if stage.Observed(t).Stopped {
		return 0
	}
	printed, hasCounts := judge.FindCounts(t.Output)
	if !hasCounts && (x.printsCounts || x.printsCountsOn(t.Case)) {
		return 0
	}
	want, left := t.Board.Slide(t.N), stage.Fallen(t.LastBoard)
	for column, spaces := range want.Spaces() {
		if hasCounts && printed[column] == spaces || !hasCounts && left.Column(column) == want.Column(column) {
			right++
		}
	}
	return right
}

func (x *Experiment) printsCountsOn(c judge.Case) bool {
	_, hasCounts := judge.FindCounts(x.try(asWritten, c).Output)
	return hasCounts
}

// printsRunningCounts reports an output that only looks like a board: it is the counting's, which has code and goes wrong.
func (x *Experiment) printsRunningCounts() bool {
	_, hasBoard := judge.FindBoard(x.try(asWritten, stage.Settled()).Output)
	return hasBoard && slices.Contains(x.Goals, report.Counts)
}
