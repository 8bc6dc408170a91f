// Package coach finds out why a student's program is wrong. It runs the
// program on a suite of cases, shrinks a failing case, and names the known
// mistakes that fit.
package coach

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"slide2048/internal/fact"
	"slide2048/internal/judge"
)

// Limits on one run of a program.
const (
	DefaultTimeLimit = 2 * time.Second
	MaxOutput        = 64 << 10 // bytes
)

// An Outcome is how one run of a program ended.
type Outcome struct {
	Output string
	Stderr string
	Fault  judge.Verdict // RuntimeError, TimeLimit or OutputLimit; empty after a normal exit
	Crash  fact.Fact     // the cause of a RuntimeError
	Line   int           // of the source at which it happened, or 0
}

// A Runner runs the program once. An error means that it could not be run.
type Runner func(ctx context.Context, input string, limit time.Duration) (Outcome, error)

// A Checker judges one program.
type Checker struct {
	Run       Runner
	TimeLimit time.Duration
	Parallel  int                   // runs at once; 0 means 1
	Progress  func(done, total int) // may be nil; called after each case of the suite
}

// A Report is the judgement of a program. Past the verdict, it is empty for
// an accepted program and for one that does not compile.
type Report struct {
	Verdict  judge.Verdict
	Case     judge.Case  // the smallest that fails
	Outcome  Outcome     // of Case
	Advice   []fact.Fact // about the verdict
	Diagnose bool        // whether Mistakes was looked into; it is for wrong numbers only
	Mistakes []Mistake
}

// HasCase reports whether there is a failing case to show.
func (r Report) HasCase() bool { return r.Case != judge.Case{} }

// A Trial is a case and what the program made of it.
type Trial struct {
	judge.Case
	Outcome
	Verdict judge.Verdict
	took    time.Duration
}

func (k Checker) try(ctx context.Context, c judge.Case, limit time.Duration) (Trial, error) {
	start := time.Now()
	outcome, err := k.Run(ctx, c.String(), limit)
	return Trial{c, outcome, cmp.Or(outcome.Fault, judge.Compare(c.Solve(), outcome.Output)), time.Since(start)}, err
}

// Try runs the program on the cases, up to the first that takes too long.
func (k Checker) Try(ctx context.Context, cases []judge.Case) (trials []Trial, err error) {
	for _, c := range cases {
		t, err := k.try(ctx, c, k.TimeLimit)
		if trials = append(trials, t); err != nil || t.Verdict == judge.TimeLimit {
			return trials, err
		}
	}
	return trials, nil
}

// Check judges the program. The verdict is that of the first case it fails,
// except that any other failure outranks a presentation error.
func (k Checker) Check(ctx context.Context) (Report, error) {
	trials, err := k.runSuite(ctx)
	if err != nil {
		return Report{}, err
	}
	first := slices.IndexFunc(trials, func(t Trial) bool {
		return t.Verdict != judge.Accepted && t.Verdict != judge.PresentationError
	})
	if first < 0 {
		first = slices.IndexFunc(trials, func(t Trial) bool { return t.Verdict != judge.Accepted })
	}
	if first < 0 {
		return Report{Verdict: judge.Accepted}, nil
	}
	smallest, more, err := k.minimise(ctx, trials[first], trials)
	if err != nil {
		return Report{}, err
	}
	report := Report{Verdict: smallest.Verdict, Case: smallest.Case, Outcome: smallest.Outcome, Advice: smallest.Advice()}
	if _, numbers := judge.ParseCounts(smallest.Output); numbers && smallest.Verdict == judge.WrongAnswer {
		report.Diagnose, report.Mistakes = true, diagnose(observations(append(trials, more...)))
	}
	return report, nil
}

// runSuite runs the cases in order, up to the first on which the program does
// not end normally: more of those would be slow, and tell nothing new.
func (k Checker) runSuite(parent context.Context) ([]Trial, error) {
	ctx, cancel := context.WithCancelCause(parent)
	defer cancel(nil)
	var (
		suite   = Suite()
		trials  = make([]Trial, len(suite))
		workers sync.WaitGroup

		mutex      sync.Mutex // guards the three below
		next, done int
		end        = len(suite)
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
			k.Progress(done, len(suite))
		}
	}
	for range max(k.Parallel, 1) {
		workers.Go(func() {
			for i, ok := take(); ok; i, ok = take() {
				var err error
				if trials[i], err = k.try(ctx, suite[i], k.TimeLimit); err != nil {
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
	limit := k.TimeLimit
	if failure.Verdict == judge.TimeLimit {
		limit = k.hurriedLimit(suite)
	}
	smallest = failure
	tried := map[judge.Case]bool{}
	fails := func(c judge.Case) bool {
		if tried[c] || err != nil {
			return false
		}
		tried[c] = true
		var t Trial
		t, err = k.try(ctx, c, limit)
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
	if limit < k.TimeLimit && smallest.Case != failure.Case && err == nil {
		// Only the real limit can show that the small case is too slow.
		if smallest, err = k.try(ctx, smallest.Case, k.TimeLimit); smallest.Verdict != failure.Verdict {
			smallest = failure
		}
	}
	return smallest, made, err
}

// hurriedLimit is how long to wait for a program that may never end, while
// shrinking: well over its usual time, but far under the real limit.
func (k Checker) hurriedLimit(suite []Trial) time.Duration {
	var times []time.Duration
	for _, t := range suite {
		if t.Fault == "" {
			times = append(times, t.took)
		}
	}
	limit := k.TimeLimit / 20
	if len(times) > 0 {
		slices.Sort(times)
		limit = max(limit, 4*times[len(times)/2])
	}
	return min(limit, k.TimeLimit)
}

func observations(trials []Trial) (seen []observation) {
	for _, t := range trials {
		if counts, ok := judge.ParseCounts(t.Output); ok && t.Fault == "" {
			seen = append(seen, observation{t.Case, counts})
		}
	}
	return seen
}
