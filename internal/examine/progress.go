package examine

import (
	"cmp"
	"context"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file finds what works so far.

// score returns the Progress, but for its stages.
func (e *examination) score() *report.Progress {
	p := &report.Progress{Ran: len(e.tally.suite), Total: len(e.program.cases()), Board: aboutBoard(e.tally.suite)}
	p.Passed = count(e.tally.suite, func(t report.Trial) bool { return t.Verdict == judge.Accepted })
	p.Exact = p.Ran - count(e.tally.suite, hasWrongForm)
	numbers := e.tally.suite
	if len(e.quietTally.suite) == p.Ran { // The counts are easier to find without the debug prints.
		numbers = e.quietTally.suite
	}
	p.Right = p.Ran - count(numbers, hasWrongCounts)
	return p
}

func count(trials []report.Trial, holds func(report.Trial) bool) (n int) {
	for _, t := range trials {
		if holds(t) {
			n++
		}
	}
	return n
}

// layout returns where the quiet program keeps its board, or nil.
func (e *examination) layout() *record.Layout {
	if e.survey == nil {
		return nil
	}
	return e.survey.Layout
}

// forStageTests returns the quiet program as package stage takes it, but for a way to run it.
func (e *examination) forStageTests(reading stage.Result) stage.Subject {
	p := stage.Subject{IsFollowed: e.layout() != nil, Reading: reading}
	if e.quietTally.Verdict != judge.Accepted {
		p.Hard = []judge.Case{e.quietTally.Case}
	}
	// The smallest failure shows one fault, and may hide another of the other kind.
	for _, isWrong := range []func(report.Trial) bool{hasWrongCounts, hasWrongForm} {
		if i := slices.IndexFunc(e.quietTally.suite, isWrong); i >= 0 && !isWrong(e.quietTally.Trial) {
			p.Hard = append(p.Hard, e.quietTally.suite[i].Case)
		}
	}
	return p
}

func hasWrongCounts(t report.Trial) bool {
	if t.Passes() { // Most do, and to find counts is slow.
		return false
	}
	counts, hasCounts := judge.FindCounts(t.Output)
	return !hasCounts || counts != t.Solve() || stage.Observed(t).Stopped
}

func hasWrongForm(t report.Trial) bool {
	return t.Verdict != judge.Accepted && (!judge.IsExact(t.Output) || len(judge.Numbers(t.Output)) != engine.Size)
}

// testStages returns each stage's result, with the smallest case on which it goes wrong.
func (e *examination) testStages(ctx context.Context, program stage.Subject) (_ stage.Results, err error) {
	program.Observe = func(c judge.Case) stage.Observation {
		if err != nil {
			return stage.Observation{Stopped: true}
		}
		var t report.Trial
		t, err = e.quiet.try(ctx, Run{Case: c, Hurried: true, Board: e.layout()})
		return stage.Observed(t)
	}
	tester, results := stage.NewTester(program), stage.Results{}
	suite := e.quietTally.suite
	hasRightCounts := len(suite) == len(e.program.cases()) && !slices.ContainsFunc(suite, hasWrongCounts)
	for _, s := range report.Stages {
		switch {
		case e.tally.Verdict == judge.Accepted, hasRightCounts && s != report.Prints:
			results[s] = stage.Result{State: report.Works}
		case e.survey == nil: // Without a record, only the verdict's case is shown.
			results[s] = tester.Test(s)
		default:
			results[s] = tester.Smallest(tester.Test(s))
		}
	}
	return results, cmp.Or(err, ctx.Err())
}

// aboutBoard says whether the board is right, if the program prints one.
func aboutBoard(trials []report.Trial) fact.Fact {
	hasTiles := func(t report.Trial) bool {
		b, _ := judge.FindBoard(t.Output)
		return slices.Max(slices.Concat(b[0][:], b[1][:], b[2][:], b[3][:])) > engine.Size // Counts are never that large.
	}
	firstWithout := func(want func(judge.Case) engine.Board) int {
		return slices.IndexFunc(trials, func(t report.Trial) bool {
			printed, hasBoard := judge.FindBoard(t.Output)
			return !hasBoard || printed != want(t.Case)
		})
	}
	if !slices.ContainsFunc(trials, hasTiles) {
		return fact.Fact{}
	}
	wrong := firstWithout(func(c judge.Case) engine.Board { return c.Board.Slide(c.N) })
	switch {
	case wrong < 0:
		return fact.Of(fact.RightBoard)
	case firstWithout(func(c judge.Case) engine.Board { return c.Board }) < 0:
		return fact.Of(fact.BoardAsRead)
	case firstWithout(func(c judge.Case) engine.Board { return stage.Fallen(c.Board) }) < 0:
		return fact.Of(fact.FallenBoard)
	case firstWithout(func(c judge.Case) engine.Board { return flipped(stage.Fallen(flipped(c.Board))) }) < 0,
		firstWithout(func(c judge.Case) engine.Board { return flipped(flipped(c.Board).Slide(1)) }) < 0,
		firstWithout(func(c judge.Case) engine.Board { return flipped(flipped(c.Board).Slide(c.N)) }) < 0:
		return fact.Of("progress.board.risen")
	}
	return fact.Of("progress.board.wrong", trials[wrong].InOneLine())
}

// flipped returns a board upside down.
func flipped(b engine.Board) engine.Board {
	slices.Reverse(b[:])
	return b
}
