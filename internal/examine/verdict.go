package examine

import (
	"context"
	"slices"

	"slide2048/internal/examine/detect"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file finds the verdict of a program that runs.

// judge finds the Verdict, its Case, Outcome and Advice, and the Remarks that running shows.
func (e *examination) judge(ctx context.Context) error {
	k := e.newChecker()
	k.meter = e.meter
	found, chances, err := k.checkAgainstChance(ctx)
	if err != nil {
		return err
	}
	e.tally, e.quietTally = found, found
	e.Verdict, e.Case, e.Outcome = found.Verdict, found.Case, found.Outcome
	e.Remarks = weightiestFirst(append(e.Remarks, chances...))
	if err := e.confirm(found.Trial); err != nil {
		return err
	}
	if e.Verdict == judge.RuntimeError {
		e.Outcome.Crash, e.Remarks = withCrash(found.Crash, e.Remarks)
		e.Advice = []fact.Fact{e.Outcome.Crash.Fact}
	} else if e.HasCase() {
		e.Advice = found.Advice()
	}
	if e.Verdict == judge.Accepted { // What a ; does there is what the student wants.
		e.Remarks = slices.DeleteFunc(e.Remarks, func(r source.Remark) bool { return r.Is(fact.EmptyBody) })
	}
	e.isJudged = true
	return nil
}

// confirm returns a Limit for a run that we have stopped, unless the record shows that it would never have ended.
func (e *examination) confirm(t report.Trial) error {
	if !t.Stopped {
		return nil
	}
	switch unset := slices.IndexFunc(e.Remarks, func(r source.Remark) bool { return r.Is(fact.UnsetVariable) }); {
	case e.goesNowhere(t.Case):
		return nil
	case unset >= 0: // It would have ended in time, had that started at 0.
		return &Limit{e.Remarks[unset]}
	case len(t.BadAccesses) > 0: // Anything can follow from that, so our speed is not the point.
		return &Limit{t.BadAccesses[0]}
	case t.Crash.IsZero():
		return LimitAt(t.Busiest, fact.Of("limit.slow"))
	}
	return LimitAt(t.Crash.Line, fact.Of("limit.deep"))
}

// goesNowhere reports whether the record of a case shows a loop or a recursion that will not end.
func (e *examination) goesNowhere(c judge.Case) (isEndless bool) {
	e.watch(c, func(run *record.Run) { isEndless = len(detect.Endless(run)) > 0 })
	return isEndless
}

// distrustLuck takes Accepted from a program that leaves an array, or uses memory that is gone. A judge may go either way.
func (e *examination) distrustLuck(context.Context) error {
	if e.Verdict == judge.Accepted && e.hasBadAccess() {
		e.Verdict, e.evidence.IsLucky = judge.NoVerdict, true
	}
	return nil
}

func (e *examination) hasBadAccess() bool {
	return slices.ContainsFunc(e.Remarks, func(r source.Remark) bool { return r.Is(fact.BadAccess) })
}

// weightiestFirst puts the remarks that may explain a failure before the others.
func weightiestFirst(remarks []source.Remark) []source.Remark {
	order := []fact.Kind{
		fact.SwallowedLine, fact.Freopen, fact.WindowsFormat, fact.Unset, fact.UnsetVariable, fact.NoAmpersand, fact.HiddenGlobal,
	}
	place := func(r source.Remark) int { return slices.Index(append(slices.Clip(order), r.Kind), r.Kind) }
	slices.SortStableFunc(remarks, func(a, b source.Remark) int { return place(a) - place(b) })
	// Without its input, a program's variables stay unset.
	if len(remarks) > 0 && remarks[0].Is(fact.Freopen) {
		return slices.DeleteFunc(remarks, func(r source.Remark) bool { return diagnosis.IsDecisive(r.Fact) && !r.Is(fact.Freopen) })
	}
	return remarks
}

// withCrash puts a crash before the remarks. A missing & on its line tells it better.
func withCrash(crash source.Remark, remarks []source.Remark) (source.Remark, []source.Remark) {
	i := slices.IndexFunc(remarks, func(r source.Remark) bool {
		return r.Is(fact.NoAmpersand) && (crash.Line == 0 || crash.Line == r.Line)
	})
	if i >= 0 {
		crash = remarks[i]
		remarks = slices.Delete(remarks, i, i+1)
	}
	return crash, slices.Insert(remarks, 0, crash)
}
