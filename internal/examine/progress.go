package examine

import (
	"cmp"
	"context"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/trace"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// This file finds what works so far. A stage is tried on cases that need only
// that much, and is said to fail only where the easier cases pass.

// stage finds the Progress.
func (e *examination) stage(ctx context.Context) (err error) {
	p := &report.Progress{Ran: len(e.tally.suite), Total: len(e.program.cases())}
	for _, t := range e.tally.suite {
		if t.Verdict == judge.Accepted {
			p.Passed++
		}
	}
	if e.Progress = p; e.Verdict == judge.Accepted {
		p.Stages = [...]report.State{report.Works, report.Works, report.Works, report.Works, report.Works, report.Works}
		return nil
	}
	s := stager{suite: e.quietTally.suite}
	try := func(n int, boards []engine.Board) (trials []report.Trial) {
		if err == nil {
			trials, err = e.quiet.tryAll(ctx, suite.With(n, boards))
		}
		return trials
	}
	s.settled, s.merging, s.mergingTwice = try(1, suite.Settled()), try(1, suite.Merging()), try(2, suite.Merging())
	once := 1
	if s.slidesOneTooFew() {
		once = 2
	}
	s.falling, s.meeting = try(once, suite.Falling()), try(once, suite.Meeting())
	if !are(s.settled, right) { // N = 0 is never judged, but it leaves the counting alone.
		s.unslid = try(0, suite.Settled())
	}
	if err != nil {
		return err
	}
	if e.quiet.Subject != nil && !s.falling[0].RanOut {
		s.seen, err = e.look(s.falling[0].Case)
	}
	p.Stages = s.states(e.tally.suite)
	p.Try, p.Board, p.Partial = s.example(p.Current()), aboutBoard(e.tally.suite), s.isPartial()
	return err
}

// tryAll runs the cases in a hurry, up to the first on which the program runs out of time.
func (p Program) tryAll(ctx context.Context, cases []judge.Case) (trials []report.Trial, err error) {
	for _, c := range cases {
		t, err := p.try(ctx, Run{Case: c, Hurried: true})
		if trials = append(trials, t); err != nil || t.RanOut {
			return trials, err
		}
	}
	return trials, nil
}

type stager struct {
	unslid, settled, falling, meeting, merging, mergingTwice, suite []report.Trial

	seen trace.Seen // of the first falling case
}

func (s stager) slidesOneTooFew() bool {
	return are(s.merging, after(0)) && are(s.mergingTwice, after(1))
}

// after returns a test of whether a trial's counts are those after so many slides.
func after(slides int) func(report.Trial) bool {
	return func(t report.Trial) bool {
		counts, ok := countsIn(t.Output)
		return ok && counts == t.Board.Slide(slides).Spaces()
	}
}

func right(t report.Trial) bool { return after(t.N)(t) }

// isExact reports whether a trial's counts, right or wrong, are in the judge's form.
func isExact(t report.Trial) bool {
	printed, _ := countsIn(t.Output)
	return judge.Compare(printed, t.Output) == judge.Accepted
}

func are(trials []report.Trial, holds func(report.Trial) bool) bool {
	return len(trials) > 0 && !slices.ContainsFunc(trials, func(t report.Trial) bool { return !holds(t) })
}

// areWrong does not count a run that was only cut short.
func areWrong(trials []report.Trial) bool {
	return slices.ContainsFunc(trials, func(t report.Trial) bool { return !right(t) && !t.RanOut })
}

func state(works, fails bool) report.State {
	switch {
	case works:
		return report.Works
	case fails:
		return report.Fails
	}
	return report.Unknown
}

// states takes the suite's trials with all that they print.
func (s stager) states(loud []report.Trial) [len(report.Stages)]report.State {
	asRead := func(c judge.Case) engine.Board { return c.Board }
	counts := are(s.settled, right) || are(s.unslid, right)
	reads := counts || s.seen.ReadsAll || printsBoard(s.settled, asRead)
	hasEnded := func(t report.Trial) bool { return t.Fault == "" }

	// Counts cannot show falling. A pair that meets does, or else the board.
	isSound := are(s.settled, right)
	shownFallen := s.seen.Board != nil && *s.seen.Board == fallen(s.falling[0].Board) || printsBoard(s.falling, func(c judge.Case) engine.Board { return fallen(c.Board) })
	shownUnfallen := s.seen.Board != nil && !shownFallen || printsBoard(s.falling, asRead)
	mergesAlone := are(s.merging, right) || are(s.merging, after(2)) || are(s.merging, after(engine.Size)) || s.slidesOneTooFew()
	meets := are(s.meeting, right)
	fallFails := isSound && !meets && (areWrong(s.falling) || shownUnfallen || are(s.merging, right) && areWrong(s.meeting)) || isSound && areWrong(s.falling)
	falls := !fallFails && (meets || shownFallen)

	once := slices.DeleteFunc(slices.Clone(s.suite), func(t report.Trial) bool { return t.N != 1 })
	merges := mergesAlone && (!are(s.merging, right) || !falls || !areWrong(once))
	slides := merges && falls && are(s.mergingTwice, right) && are(s.suite, right)
	slidesFail := merges && (areWrong(slices.Concat(s.merging, s.mergingTwice)) || falls && areWrong(s.suite))

	answered := slices.DeleteFunc(slices.Clone(loud), func(t report.Trial) bool {
		_, ok := countsIn(t.Output)
		return !ok
	})
	return [...]report.State{
		state(reads, s.seen.Misreads),
		state(counts, !s.seen.Misreads && are(s.settled, hasEnded)),
		state(falls, fallFails),
		state(merges, isSound && areWrong(slices.Concat(s.merging, once)) && (falls || areWrong(s.merging))),
		state(slides, slidesFail),
		state(are(answered, isExact), len(answered) > 0),
	}
}

// isPartial reports whether the program prints no counts, or never merges.
func (s stager) isPartial() bool {
	isUnanswered := func(t report.Trial) bool {
		_, hasBoard := boardIn(t.Output)
		_, hasCounts := countsIn(t.Output)
		return t.Fault == "" && (t.Output == "" || hasBoard && !hasCounts)
	}
	return are(s.suite, isUnanswered) || are(s.suite, after(0))
}

// example returns a case for a stage: one that fails, if there is one.
func (s stager) example(stage report.Stage) judge.Case {
	trials := map[report.Stage][]report.Trial{
		report.Falls: slices.Concat(s.falling, s.meeting), report.Merges: slices.Concat(s.merging, s.suite),
		report.Slides: slices.Concat(s.mergingTwice, s.merging, s.suite),
	}[stage]
	if trials == nil || stage == report.Falls && s.isPartial() {
		return cmp.Or(map[report.Stage]judge.Case{report.Falls: s.falling[0].Case}[stage], s.settled[0].Case)
	}
	return trials[max(0, slices.IndexFunc(trials, func(t report.Trial) bool { return !right(t) }))].Case
}
