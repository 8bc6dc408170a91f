package examine

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"slide2048/internal/examine/cause"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/text/fact"
)

// This file makes one cause of three kinds of evidence: what happened to the
// tiles, what never ran, and an experiment.

// explain finds the Cause and the Replay of the failing case, or else a Replay of the first sample.
func (e *examination) explain(ctx context.Context) error {
	if e.quiet.Subject == nil {
		return nil
	}
	failure := e.quietTally.Trial
	if failure.Verdict == judge.Accepted {
		failure.Case = cmp.Or(e.Case, judge.Samples()[0])
	}
	if e.HasCase() {
		e.announce()
	}
	seen, err := e.look(failure.Case)
	if e.Replay = seen.Replay; err != nil || !e.HasCase() {
		return err
	}
	// What the record shows of a program without its input, say, is only a symptom.
	if remark, ok := e.take(func(r source.Remark) bool { return e.isBehind(r, seen.Cause) }); ok {
		if e.Cause = new(cause.New(remark.Fact, remark.Line).Cause); remark.Kind == fact.UnsetVariable { // The slip may be where it should have been set.
			e.Cause, err = e.weighEvidence(ctx, e.Cause)
		}
		return err
	}
	e.Cause = &report.Cause{}
	if failure.Verdict != judge.Accepted {
		e.Cause, err = e.weighEvidence(ctx, e.given(seen.Cause))
	}
	if err == nil && e.Cause.Is(fact.Unwritten) { // The smallest failing board would show nothing of the next step.
		seen, err = e.look(e.Progress.Try)
		if e.Replay = seen.Replay; e.Replay != nil {
			e.Replay.Open = len(e.Replay.Frames) - 1
		}
	}
	e.addExtraPrints()
	return err
}

// announce hands out the verdict, which the search for its cause need not hold up.
func (e *examination) announce() {
	if early := e.Finding; e.onVerdict != nil {
		early.Seeking = true
		e.onVerdict(early)
	}
}

// isBehind reports whether a remark is the cause. A slip that may be harmless needs the record's support.
func (e *examination) isBehind(r source.Remark, found *report.Cause) bool {
	switch r.Kind {
	case fact.HiddenGlobal:
		return found.Is(fact.CountedElsewhere, fact.Unchanged) || e.Progress.Partial
	case fact.NotCalled:
		return e.Progress.Partial
	case fact.PrintedAddress:
		return e.Diagnosed && len(found.Facts) == 0 && slices.Contains(found.Lines, r.Line)
	}
	return isCause(r)
}

// given returns what the record shows, with the crash or the advice that it leaves to the verdict.
func (e *examination) given(found *report.Cause) *report.Cause {
	switch {
	case e.Verdict == judge.RuntimeError:
		if found.Is(fact.Unfollowed) { // The record ends before the crash.
			found = &report.Cause{}
		}
		// Where the stack of an endless recursion runs out is chance.
		if lines := found.Lines; !slices.Contains(lines, e.Crash.Line) && !found.Is(fact.EndlessRecursion) {
			found.Lines = nil
			found.Name(append([]int{e.Crash.Line}, lines...)...)
		}
		found.Facts = append([]fact.Fact{e.Crash.Fact}, found.Facts...)
	case len(found.Facts) == 0:
		found.Facts = e.quietTally.Advice()
	}
	return found
}

// weighEvidence adds the other two kinds to what happened to the tiles. That
// comes first, unless it only tells of work left undone.
func (e *examination) weighEvidence(ctx context.Context, lead *report.Cause) (*report.Cause, error) {
	evidence := cause.Evidence{Reached: e.coverage()}
	neverRun := slices.DeleteFunc(cause.NeverRun(e.quiet.Subject.Map, evidence.Reached), func(c cause.Claim) bool { return !evidence.Shows(c) })
	suspects := slices.Clone(lead.Lines)
	for _, c := range neverRun {
		suspects = append(suspects, c.Lines...)
	}
	mended, err := e.experiment(ctx, suspects)
	isVague := len(lead.Lines) == 0 && e.quietTally.Fault == "" || lead.Is(fact.Undone)
	if i := slices.IndexFunc(neverRun, func(c cause.Claim) bool { return slices.Contains(mended, c.Lines[0]) }); isVague && (i >= 0 || len(neverRun) > 0 && (len(mended) == 0 && len(lead.Lines) == 0 || e.Progress.Partial)) {
		lead = &neverRun[max(i, 0)].Cause
	} else if len(mended) > 0 && lead.Is(fact.Unfollowed) {
		lead = &report.Cause{}
	} else if len(mended) == 0 && e.Progress.Partial && (lead.Is(fact.Unfollowed) || !lead.Is(fact.Causes, fact.UnsetVariable)) {
		return &report.Cause{Facts: []fact.Fact{fact.Of("cause.unwritten." + fact.Kind(e.unwritten()))}}, err
	}
	found := &report.Cause{Facts: lead.Facts}
	found.Name(slices.Concat(lead.Lines[:min(1, len(lead.Lines))], mended, lead.Lines)...)
	if mended = slices.DeleteFunc(mended, func(line int) bool { return !slices.Contains(found.Lines, line) }); len(mended) > 0 {
		found.Facts = append(found.Facts, cause.Enough(mended))
	}
	return found, err
}

// unwritten returns the stage that a partial program does nothing for.
func (e *examination) unwritten() report.Stage {
	if _, hasCounts := countsIn(e.quietTally.Output); hasCounts {
		return report.Merges
	}
	return report.Counts
}

// coverage returns what has run in the whole suite, or nil if some case did not get to its end.
func (e *examination) coverage() (all monitor.Coverage) {
	trials := e.quietTally.suite
	if len(trials) < len(suite.Cases()) || slices.ContainsFunc(trials, func(t report.Trial) bool { return t.Fault != "" }) {
		return nil
	}
	for _, t := range trials {
		all = all.With(t.Reached)
	}
	return all
}

// experiment returns the lines on which a small change is enough.
func (e *examination) experiment(ctx context.Context, suspects []int) (lines []int, err error) {
	if e.quiet.Vary == nil {
		return nil, nil
	}
	var (
		varied  Program
		changes []monitor.Change
	)
	if e.guard(func() { varied, changes, err = e.quiet.Vary() }); varied.Run == nil {
		if _, isOurs := errors.AsType[*Limit](err); isOurs {
			e.Breakdown, err = "the varied program does not build", nil
		}
		return nil, err
	}
	failure, steps := e.quietTally.Trial, 0
	if failure.Fault == "" {
		steps = failure.Steps
	}
	wasClean := are(e.quietTally.suite, func(t report.Trial) bool { return t.Clean })
	x := cause.Experiment{Changes: changes, Screen: slices.Concat([]judge.Case{failure.Case}, suite.Tricky(), judge.Samples()), Suite: suite.Cases()}
	x.Try = func(change monitor.Change, c judge.Case) (bool, int) {
		t, runErr := varied.try(ctx, Run{Case: c, Change: change, Steps: (1500 + 3*steps) * (1 + c.N)})
		isRight := t.Verdict == judge.Accepted || t.Passes() && failure.Verdict == judge.WrongAnswer && !isExact(failure)
		return runErr == nil && isRight && (t.Clean || !wasClean), t.Steps
	}
	if claim := x.Propose(suspects); (cause.Evidence{Passes: x.Passes}).Shows(claim) {
		return claim.Lines, ctx.Err()
	}
	return nil, ctx.Err()
}

// addExtraPrints puts the lines that print too much before the cause of the rest.
func (e *examination) addExtraPrints() {
	if len(e.muted) == 0 {
		return
	}
	rest := e.Cause
	e.Cause = &report.Cause{Facts: []fact.Fact{fact.Of("cause.extra.line", e.muted[0])}}
	if len(e.muted) > 1 {
		e.Cause.Facts[0] = fact.Of("cause.extra.lines", e.muted[0], len(e.muted)-1)
	}
	if len(rest.Facts) == 0 {
		e.Cause.Facts = append(e.Cause.Facts, fact.Of("cause.extra.only"))
	} else {
		e.Cause.Facts = slices.Concat(e.Cause.Facts, []fact.Fact{fact.Of("cause.extra.besides")}, rest.Facts)
	}
	e.Cause.Name(slices.Concat(e.muted[:1], rest.Lines, e.muted)...)
}
