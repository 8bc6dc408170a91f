package examine

import (
	"context"
	"errors"

	"slide2048/internal/examine/grade"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// grade finds the Grade. A limit of ours leaves the program without one, but with its verdict.
func (e *examination) grade(ctx context.Context) (err error) {
	if e.Verdict == judge.Accepted {
		e.Grade = &report.Grade{}
		return nil
	}
	known := map[judge.Case]report.Trial{}
	for _, t := range e.tally.suite {
		known[t.Case] = t
	}
	k := e.newChecker()
	k.variant = e.tally.variant
	found := grade.Of(e.program.cases(), func(c judge.Case) report.Trial {
		t, isKnown := known[c]
		if err == nil && !isKnown {
			t, err = k.try(ctx, Run{Case: c, Variant: k.variant, Hurried: !e.tally.isSlow})
		}
		if err == nil {
			t, err = e.makeSureOf(ctx, k, t)
		}
		return t
	})
	if _, isLimit := errors.AsType[*Limit](err); isLimit {
		return nil
	}
	e.Grade = &found
	return err
}

// makeSureOf returns a trial whose failure is the program's own, and does not come from how we ran it.
func (e *examination) makeSureOf(ctx context.Context, k checker, t report.Trial) (_ report.Trial, err error) {
	switch {
	case k.isSpent(1):
		return t, LimitAt(t.Busiest, fact.Of("limit.slow"))
	case t.RanOut && e.Verdict != judge.TimeLimit && !k.goesNowhere(t.Case):
		t, err = k.try(ctx, Run{Case: t.Case, Variant: k.variant})
	case t.Fault == judge.RuntimeError && t.Output == "" && k.variant == Plain:
		t, err = k.try(ctx, Run{Case: t.Case, Variant: Unbuffered})
	}
	if err != nil || e.Outcome.Stopped { // The verdict's own case has shown that the program can go on for ever.
		return t, err
	}
	return t, e.confirm(t)
}
