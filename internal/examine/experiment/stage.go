package experiment

import (
	"slices"

	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
)

// This file mends one stage of a program that has more wrong with it, or is not finished.

// OfAStage returns the lines that mend the first stage which can be mended. The program's Observe is not used.
func (x *Experiment) OfAStage(program stage.Program) []diagnosis.Mend {
	x.program, x.reached = program, x.coverage(monitor.Change{})
	for _, goal := range report.Stages {
		if mends := x.ofStage(goal); len(mends) > 0 {
			return mends
		}
	}
	return nil
}

// ofStage returns the lines on which a change makes a stage pass its test, and breaks no other.
func (x *Experiment) ofStage(goal report.Stage) (mends []diagnosis.Mend) {
	// The test of reading needs a record for each change, and that record names its lines anyway.
	if goal == report.Reads || !x.Results[goal].IsSuspect() {
		return nil
	}
	refuted := []stage.Result{x.Results[goal]}
	for _, change := range x.likeliestFirst() {
		if x.isSpent() || len(mends) == report.MaxLines {
			break
		}
		if has(mends, change.Line) || !x.Roles.Allows(change.Line, goal) {
			continue
		}
		tester := x.testerWith(change)
		if slices.ContainsFunc(refuted, tester.Repeats) {
			continue
		}
		if result := tester.Test(goal); result.IsSuspect() {
			refuted = append(refuted, result)
		}
		if gained, isHarmless := x.compare(tester, goal); isHarmless && !x.sidesteps(change, tester) {
			mends = append(mends, diagnosis.Mend{Line: change.Line, Stages: gained, IsClean: x.isClean(change)})
		}
	}
	slices.SortStableFunc(mends, func(a, b diagnosis.Mend) int { return len(b.Stages) - len(a.Stages) })
	return mends
}

// sidesteps reports whether a change passes a test by switching off faulty code.
// Without any merging the tiles fall rightly, and the other way round.
func (x *Experiment) sidesteps(change monitor.Change, tester *stage.Tester) bool {
	if !tester.Test(report.Falls).IsSuspect() && !tester.Test(report.Merges).IsSuspect() {
		return false
	}
	if change.LeavesOut {
		return true
	}
	after := x.coverage(change)
	return slices.ContainsFunc(x.Bodies, func(b monitor.Body) bool {
		return b.Works && slices.ContainsFunc(b.Entries, x.reached.Has) && !slices.ContainsFunc(b.Entries, after.Has)
	})
}

func (x *Experiment) coverage(change monitor.Change) (reached monitor.Coverage) {
	for _, c := range judge.Samples() {
		reached = reached.With(x.try(change, c).Reached)
	}
	return reached
}

func (x *Experiment) testerWith(change monitor.Change) *stage.Tester {
	changed := x.program
	changed.Observe = func(c judge.Case) stage.Observation {
		t := x.try(change, c)
		seen := stage.Observed(t)
		seen.Stopped = seen.Stopped || x.IsClean && !t.Clean
		return seen
	}
	return stage.NewTester(changed)
}

// compare returns the stages that work only with a change, if the goal is one and none is lost.
func (x *Experiment) compare(tester *stage.Tester, goal report.Stage) (gained []report.Stage, isHarmless bool) {
	if !tester.Works(goal) {
		return nil, false
	}
	for _, s := range report.Stages {
		worked := x.Results[s].State == report.Works
		switch {
		case worked && tester.Test(s).IsSuspect():
			return nil, false
		case !worked && tester.Works(s):
			gained = append(gained, s)
		}
	}
	return gained, true
}
