package examine

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/shrink"
	"slide2048/internal/text/fact"
)

// This file runs a program on the suite, and shrinks a failure.

// A checker judges one program by what it prints.
type checker struct {
	Executable
	meter   Meter
	variant Variant
	spent   *atomic.Int64 // steps
	// goesNowhere tells whether a case that has run out of time would do so with more, too.
	goesNowhere func(judge.Case) bool
}

// newChecker returns one for the quiet program, which is the student's own until its debug prints are muted.
func (e *examination) newChecker() checker {
	return checker{Executable: e.quiet, spent: new(atomic.Int64), goesNowhere: e.goesNowhere}
}

// isSpent reports whether the runs have taken so many times their budget.
func (k checker) isSpent(times int) bool {
	return k.Budget > 0 && k.spent.Load() > int64(times*k.Budget)
}

func (k checker) try(ctx context.Context, run Run) (report.Trial, error) {
	t, err := k.Executable.try(ctx, run)
	k.spent.Add(int64(t.Steps))
	return t, err
}

// A tally is the smallest trial that fails, or just the verdict Accepted.
type tally struct {
	report.Trial
	suite, shrinking []report.Trial // all that were made
	variant          Variant        // the variant in which the trials were run
	isSlow           bool           // hurried runs may be too short for the program
}

func (p Executable) try(ctx context.Context, run Run) (report.Trial, error) {
	outcome, err := p.Run(ctx, run)
	return report.Trial{
		Case: run.Case, Outcome: outcome, Verdict: cmp.Or(outcome.Fault, judge.Compare(run.Case.Solve(), outcome.Output)),
		RanOut: run.Hurried && outcome.Fault == judge.TimeLimit,
	}, err
}

// check judges the program. The verdict is that of the first case it fails,
// except that any other failure outranks a presentation error.
func (k checker) check(ctx context.Context) (tally, error) {
	// In a hurry first, so that an endless program gets the whole limit only once.
	found, err := k.checkOnce(ctx, true)
	if errors.Is(err, errMayBeSlow) {
		found, err = k.checkOnce(ctx, false)
		found.isSlow = true
	}
	found.variant = k.variant
	return found, err
}

var errMayBeSlow = errors.New("the program may only be slow")

func (k checker) checkOnce(ctx context.Context, hurried bool) (tally, error) {
	cases := k.cases()
	trials, err := k.runAll(ctx, cases, hurried)
	if err != nil {
		return tally{}, err
	}
	first := slices.IndexFunc(trials, func(t report.Trial) bool { return !t.Passes() })
	if first < 0 && len(trials) < len(cases) {
		return tally{}, LimitAt(trials[0].Busiest, fact.Of("limit.much-work", len(trials), len(cases)))
	} else if first < 0 {
		first = slices.IndexFunc(trials, func(t report.Trial) bool { return t.Verdict != judge.Accepted })
	}
	if first < 0 {
		return tally{Trial: report.Trial{Verdict: judge.Accepted}, suite: trials}, nil
	}
	if last := trials[len(trials)-1]; last.RanOut && !trials[first].RanOut && !k.goesNowhere(last.Case) {
		return tally{}, errMayBeSlow
	}
	smallest, more, err := k.minimise(ctx, trials[first], trials, hurried)
	if err != nil {
		return tally{}, err
	}
	if smallest.RanOut {
		return tally{}, errMayBeSlow
	}
	return tally{Trial: smallest, suite: trials, shrinking: more}, nil
}

// isLast reports whether more runs after one would be too slow. A crash is cheap only where steps are counted.
func (k checker) isLast(t report.Trial) bool {
	return k.isSpent(1) || t.Fault != "" && (t.Fault != judge.RuntimeError || t.Stopped || k.Budget == 0)
}

// runAll runs the cases in order, up to the last that is worth it.
func (k checker) runAll(parent context.Context, cases []judge.Case, hurried bool) ([]report.Trial, error) {
	var (
		trials    = make([]report.Trial, len(cases))
		mutex     sync.Mutex // guards the two below
		done, end = 0, len(cases)
	)
	runs, ctx := errgroup.WithContext(parent)
	runs.SetLimit(max(k.Parallel, 1))
	isWanted := func(i int) bool {
		mutex.Lock()
		defer mutex.Unlock()
		return i < end && ctx.Err() == nil
	}
	for i := 0; isWanted(i); i++ {
		runs.Go(func() (err error) {
			if !isWanted(i) { // It has waited for its turn.
				return nil
			}
			trials[i], err = k.try(ctx, Run{Case: cases[i], Variant: k.variant, Hurried: hurried})
			mutex.Lock()
			defer mutex.Unlock()
			done++
			if k.isLast(trials[i]) {
				end = min(end, i+1)
			}
			k.meter.tell(done, len(cases))
			return err
		})
	}
	err := runs.Wait()
	return trials[:end], cmp.Or(context.Cause(parent), err)
}

// minimise shrinks a failure to the smallest case with the same verdict. It
// also returns the trials it made on the way.
func (k checker) minimise(
	ctx context.Context, failure report.Trial, seen []report.Trial, hurried bool,
) (smallest report.Trial, made []report.Trial, err error) {
	hurried = hurried || failure.Verdict == judge.TimeLimit
	smallest = failure
	tried := map[judge.Case]bool{}
	fails := func(c judge.Case) bool {
		if tried[c] || err != nil || k.isSpent(2) {
			return false
		}
		tried[c] = true
		var t report.Trial
		t, err = k.try(ctx, Run{Case: c, Variant: k.variant, Hurried: hurried})
		made = append(made, t)
		if t.Verdict == failure.Verdict {
			smallest = t
		}
		return t.Verdict == failure.Verdict
	}
	if failure.Verdict == judge.WrongAnswer {
		for _, c := range shrink.Suspects(observations(seen)) {
			if shrink.BySize(c, failure.Case) >= 0 || fails(c) {
				break
			}
		}
	}
	shrink.Case(smallest.Case, fails)
	if smallest.RanOut && err == nil { // Only the real limit can show that a case is too slow.
		smallest, err = k.try(ctx, Run{Case: smallest.Case, Variant: k.variant})
		if smallest.Verdict != failure.Verdict {
			smallest = failure
		}
	}
	return smallest, made, err
}

func observations(trials []report.Trial) (seen []judge.Observation) {
	for _, t := range trials {
		if counts, ok := judge.ParseCounts(t.Output); ok && t.Fault == "" {
			seen = append(seen, judge.Observation{Case: t.Case, Printed: counts})
		}
	}
	return seen
}
