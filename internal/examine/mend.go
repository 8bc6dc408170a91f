package examine

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/detect"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/experiment"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file finds the evidence's Proof.

func (e *examination) prove(ctx context.Context, subject stage.Subject, results stage.Results) error {
	failure, hasFailure := e.failureToMend() // With only debug prints to blame, any harmless edit would pass.
	if e.survey == nil || e.isRewritten || !hasFailure {
		return nil
	}
	// An edit behind a switch could only work around what the text suggests, or a declaration that the record shows to be too small.
	shown, possible := e.rewrites()
	if e.evidence.Proof = e.proveRewrites(ctx, slices.Concat(shown, catalogue.Rewrites(e.file))); e.evidence.Proof != nil {
		return nil
	}
	proof, err := e.experiment(ctx, failure, subject, results)
	if proof == nil || proof.Extent == diagnosis.OfStages {
		if larger := e.proveRewrites(ctx, possible); larger.MendsMoreThan(proof) {
			proof = larger
		}
	}
	e.evidence.Proof = proof
	return err
}

func (e *examination) experiment(
	ctx context.Context, failure report.Trial, subject stage.Subject, results stage.Results,
) (*diagnosis.Proof, error) {
	edited, edits, err := e.quiet.WithEdits()
	if _, isOurs := errors.AsType[*Limit](err); isOurs {
		return nil, errors.New("the edited program does not build")
	} else if err != nil {
		return nil, err
	}
	var layout *record.Layout
	if subject.IsFollowed { // The edited build keeps its board at other addresses.
		survey, err := record.Take(edited.Sites, edited.Record)
		if err != nil {
			return nil, err
		}
		layout = survey.Layout
	}
	// An edit may change how the board is read, and a test of that would need a record for each.
	mustRead := subject.Reading.IsSuspect() || subject.Reading.State == report.Works
	if subject.Reading.IsSuspect() {
		subject.Reading, layout = stage.Result{}, nil
	}
	subject.IsFollowed = layout != nil
	x := experiment.Experiment{
		Edits: edits, Bodies: edited.Sites.Bodies, Failure: failure.Case, Subject: subject, Results: results,
		HasBadAccess: e.hasBadAccess(),
		IsEndless:    failure.Fault == judge.TimeLimit,
		IsLucky:      e.quietTally.Verdict == judge.Accepted,
		IsClean:      !slices.ContainsFunc(e.quietTally.suite, func(t report.Trial) bool { return !t.Clean }),
		Goals:        e.evidence.StagesToMend(),
		Unwritten:    e.evidence.UnwrittenMoves(),
		Suspects:     diagnosis.Suspects(e.evidence),
		MayRead:      e.evidence.MayRead,
		MayMend:      e.evidence.MayMend,
	}
	x.Try = func(on monitor.Switches, c judge.Case) report.Trial {
		steps := stepsFor(c, failure)
		t, err := edited.try(ctx, Run{Case: c, Switches: on, Steps: steps, Board: layout})
		t.Steps = min(t.Steps, steps) // One wild call of the library can ask for any number.
		if err != nil {               // The edit has led to one of our limits.
			t.Verdict, t.Fault = judge.NoVerdict, judge.NoVerdict
		}
		return t
	}
	x.Misreads = func(on monitor.Switches) bool { return mustRead && surveyIfRead(edited.Switched(on)) == nil }
	x.HoldsTheBoard = func(on monitor.Switches) bool {
		survey := surveyIfRead(edited.Switched(on))
		return survey != nil && survey.Layout != nil
	}
	return x.Run(), nil
}

// surveyIfRead returns nil for a program that does not read its input rightly.
func surveyIfRead(program Executable) *record.Survey {
	survey, err := record.Take(program.Sites, program.Record)
	if err != nil {
		return nil
	}
	if reading, _ := detect.Reading(survey); reading.State != report.Works {
		return nil
	}
	return survey
}

// failureToMend returns the quiet program's failure with the fewest slides, since every edit is run on it.
// Without one, it returns a run that has left an array.
func (e *examination) failureToMend() (failure report.Trial, exists bool) {
	if failure = e.quietTally.Trial; failure.Verdict != judge.Accepted {
		for _, t := range slices.Concat(e.quietTally.shrinking, e.quietTally.suite) {
			if t.Verdict == failure.Verdict && t.N < failure.N && !t.RanOut {
				failure = t
			}
		}
		return failure, true
	}
	for _, t := range e.quietTally.suite {
		if len(t.BadAccesses) > 0 {
			return t, true
		}
	}
	return report.Trial{}, false
}

// stepsFor returns how long an edited program may run: a few times what the failing run took, for each slide.
func stepsFor(c judge.Case, failure report.Trial) int {
	const least, afterAFault = 1500, 4000 // A run that has not ended tells nothing of its length.
	perSlide := afterAFault
	if failure.Fault == "" {
		perSlide = least + 3*failure.Steps
	}
	return perSlide * max(1, c.N)
}

// rewrites returns the changes to a declaration that are worth an examination of their own. The record
// has shown the first ones to be needed. The others are possible, for an array that a run has only left.
func (e *examination) rewrites() (shown, possible []catalogue.Rewrite) {
	for _, c := range e.evidence.Candidates {
		switch {
		case c.Is(fact.CutValue) && shown == nil:
			shown = append(shown, catalogue.WidenType(e.file, c.TooSmall.Name, c.TooSmall.Line))
		case c.Is(fact.SmallArray) && shown == nil:
			shown = append(shown, catalogue.EnlargeArray(e.file, c.TooSmall.Name, c.TooSmall.Line))
		case c.Is(fact.ReadAtBadIndex, fact.WroteAtBadIndex, fact.CrashedAtBadIndex) && possible == nil:
			array, variables := c.Facts[0].Identifier(), e.quiet.Sites.Variables
			if i := slices.IndexFunc(variables, func(v monitor.Variable) bool { return v.Name == array }); i >= 0 {
				possible = append(possible, catalogue.EnlargeArray(e.file, array, variables[i].Line))
			}
		}
	}
	return shown, possible
}

// proveRewrites examines each as a program of its own. One that only gets more cases right is the last choice.
func (e *examination) proveRewrites(ctx context.Context, rewrites []catalogue.Rewrite) (weak *diagnosis.Proof) {
	for _, r := range rewrites {
		other := &examination{toolchain: e.toolchain, file: r.File, isRewritten: true}
		_, err := other.through(ctx, other.compile, other.endsAsWellAs(e), other.judge, other.mute, other.diagnose)
		mayStray := e.hasBadAccess() && !e.evidence.IsLucky && r.Mistake != catalogue.SmallArray // That may be another mistake.
		if err != nil || other.Progress == nil || other.hasBadAccess() && !mayStray {
			continue
		}
		if proof := e.proofBy(other, r.Fix); proof != nil {
			return proof
		}
		if weak == nil && other.Progress.Right > e.Progress.Right {
			weak = diagnosis.Proof{Fix: r.Fix}.ForMoreCases(e.evidence.Tests, other.evidence.Tests)
		}
	}
	return weak
}

// endsAsWellAs returns a step that gives up on a rewrite which has made a program endless. To judge that takes seconds.
func (e *examination) endsAsWellAs(written *examination) step {
	return func(ctx context.Context) error {
		run := Run{Case: judge.Samples()[0], Hurried: true}
		before, err := written.quiet.try(ctx, run)
		after, otherErr := e.program.try(ctx, run)
		if after.RanOut && !before.RanOut {
			return errors.New("the rewritten program does not end")
		}
		return cmp.Or(err, otherErr)
	}
}

// proofBy returns what the examination of a rewritten program proves of its fix, or nil.
func (e *examination) proofBy(other *examination, fix report.Fix) *diagnosis.Proof {
	proof := diagnosis.Proof{Fix: fix, Extent: diagnosis.Whole, IsUnclean: other.hasBadAccess()}
	switch {
	case other.quietTally.Verdict == judge.Accepted:
		return &proof
	case !e.isRightForOneSlide() && other.isRightForOneSlide():
		return proof.ForOneSlide(e.evidence.Tests, other.evidence.Tests)
	}
	return proof.ForStages(e.evidence.Tests, other.evidence.Tests)
}

func (e *examination) isRightForOneSlide() bool {
	return !slices.ContainsFunc(e.quietTally.suite, func(t report.Trial) bool { return t.Fault != "" || t.N == 1 && hasWrongCounts(t) })
}
