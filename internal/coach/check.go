// Package coach finds out why a student's program is wrong. Examine compiles
// it with a Toolchain, runs it on a suite of cases, shrinks a failing case, and
// names the known mistakes that fit.
package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Checker judges one program by what it prints.
type Checker struct {
	Program
	Progress Progress
	variant  Variant
}

// A Report is the judgement of a program. Past the verdict, it is empty for
// an accepted program and for one that does not compile.
type Report struct {
	Verdict   judge.Verdict
	Case      judge.Case  // the smallest that fails
	Outcome   Outcome     // of Case
	Advice    []fact.Fact // about the verdict
	Diagnosed bool        // whether Mistakes was looked into; it is for wrong numbers only
	Mistakes  []Mistake

	suite []Trial
}

// HasCase reports whether there is a failing case to show.
func (r Report) HasCase() bool { return r.Case != judge.Case{} }

// A Trial is a case and what the program made of it.
type Trial struct {
	judge.Case
	Outcome
	Verdict judge.Verdict

	ranOut bool // of the time of a hurried run, which proves nothing
}

func (k Checker) try(ctx context.Context, run Run) (Trial, error) {
	outcome, err := k.Run(ctx, run)
	return Trial{run.Case, outcome, cmp.Or(outcome.Fault, judge.Compare(run.Case.Solve(), outcome.Output)), run.Hurried && outcome.Fault == judge.TimeLimit}, err
}

// Check judges the program. The verdict is that of the first case it fails,
// except that any other failure outranks a presentation error.
func (k Checker) Check(ctx context.Context) (Report, error) {
	// In a hurry first, so that an endless program gets the whole limit only once.
	report, err := k.check(ctx, true)
	if errors.Is(err, errMayBeSlow) {
		return k.check(ctx, false)
	}
	return report, err
}

var errMayBeSlow = errors.New("the program may only be slow")

func (k Checker) check(ctx context.Context, hurried bool) (Report, error) {
	trials, err := k.runAll(ctx, Suite(), k.variant, hurried)
	if err != nil {
		return Report{}, err
	}
	first := slices.IndexFunc(trials, func(t Trial) bool { return !t.passes() })
	if first < 0 {
		first = slices.IndexFunc(trials, func(t Trial) bool { return t.Verdict != judge.Accepted })
	}
	if first < 0 {
		return Report{Verdict: judge.Accepted, suite: trials}, nil
	}
	if trials[len(trials)-1].ranOut && !trials[first].ranOut {
		return Report{}, errMayBeSlow
	}
	smallest, more, err := k.minimise(ctx, trials[first], trials)
	if err != nil {
		return Report{}, err
	}
	if smallest.ranOut {
		return Report{}, errMayBeSlow
	}
	report := Report{Verdict: smallest.Verdict, Case: smallest.Case, Outcome: smallest.Outcome, Advice: smallest.Advice(), suite: trials}
	if _, numbers := judge.ParseCounts(smallest.Output); numbers && smallest.Verdict == judge.WrongAnswer {
		report.Diagnosed, report.Mistakes = true, diagnose(observations(slices.Concat(trials, more)))
	}
	return report, nil
}

// runAll runs the cases in order, up to the first on which the program does
// not end normally: more of those would be slow, and tell nothing new.
func (k Checker) runAll(parent context.Context, cases []judge.Case, variant Variant, hurried bool) ([]Trial, error) {
	ctx, cancel := context.WithCancelCause(parent)
	defer cancel(nil)
	var (
		trials  = make([]Trial, len(cases))
		workers sync.WaitGroup

		mutex      sync.Mutex // guards the three below
		next, done int
		end        = len(cases)
	)
	take := func() (int, bool) {
		mutex.Lock()
		defer mutex.Unlock()
		next++
		return next - 1, next <= end && ctx.Err() == nil
	}
	finish := func(i int) {
		mutex.Lock()
		defer mutex.Unlock()
		if trials[i].Fault != "" {
			end = min(end, i+1)
		}
		if done++; k.Progress != nil {
			k.Progress(done, len(cases))
		}
	}
	for range max(k.Parallel, 1) {
		workers.Go(func() {
			for i, ok := take(); ok; i, ok = take() {
				var err error
				if trials[i], err = k.try(ctx, Run{cases[i], variant, hurried}); err != nil {
					cancel(err)
					return
				}
				finish(i)
			}
		})
	}
	workers.Wait()
	return trials[:end], context.Cause(ctx)
}

// minimise shrinks a failure to the smallest case with the same verdict. It
// also returns the trials it made on the way.
func (k Checker) minimise(ctx context.Context, failure Trial, suite []Trial) (smallest Trial, made []Trial, err error) {
	hurried := failure.Verdict == judge.TimeLimit
	smallest = failure
	tried := map[judge.Case]bool{}
	fails := func(c judge.Case) bool {
		if tried[c] || err != nil {
			return false
		}
		tried[c] = true
		var t Trial
		t, err = k.try(ctx, Run{c, k.variant, hurried})
		made = append(made, t)
		if t.Verdict == failure.Verdict {
			smallest = t
		}
		return t.Verdict == failure.Verdict
	}
	if failure.Verdict == judge.WrongAnswer {
		for _, c := range smallestSuspects(observations(suite)) {
			if bySize(c, failure.Case) >= 0 || fails(c) {
				break
			}
		}
	}
	shrink(smallest.Case, fails)
	if smallest.ranOut && err == nil { // Only the real limit can show that a case is too slow.
		if smallest, err = k.try(ctx, Run{Case: smallest.Case, Variant: k.variant}); smallest.Verdict != failure.Verdict {
			smallest = failure
		}
	}
	return smallest, made, err
}

func observations(trials []Trial) (seen []observation) {
	for _, t := range trials {
		if counts, ok := judge.ParseCounts(t.Output); ok && t.Fault == "" {
			seen = append(seen, observation{t.Case, counts})
		}
	}
	return seen
}
