package examine

import (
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
	"slide2048/internal/examine/source"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/text/fact"
)

// This file finds the evidence's Proof.

func (e *examination) prove(ctx context.Context, subject stage.Subject, results stage.Results) error {
	failure, hasFailure := e.failureToMend() // With only debug prints to blame, any harmless edit would pass.
	if e.survey == nil || e.isRewritten || !hasFailure || e.evidence.NeedsNoProof() {
		return nil
	}
	// An edit behind a switch could only work around what the text suggests, or a declaration that the record shows to be too small.
	shown, possible := e.rewrites()
	inTheText := e.proveRewrites(ctx, slices.Concat(shown, catalogue.Rewrites(e.file)))
	if inTheText != nil && inTheText.Extent != diagnosis.MoreCases {
		e.evidence.Proof = inTheText
		return nil
	}
	proof, err := e.experiment(ctx, failure, subject, results)
	switch {
	case proof != nil && proof.Extent == diagnosis.Whole:
	case inTheText != nil: // A partial proof may only suit one part to that mistake.
		proof = inTheText
	case proof == nil || proof.Extent == diagnosis.OfStages:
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
	edits = slices.DeleteFunc(edits, e.isUncalledFor)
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
	turning := turningSwitches(edits)
	x.Try = func(on monitor.Switches, c judge.Case) report.Trial {
		steps := stepsFor(c, failure)
		t, err := edited.try(ctx, Run{Case: c, Switches: on, Steps: steps, Board: layout})
		if slices.ContainsFunc(turning, func(s monitor.Switch) bool { return slices.Contains(on[:], s) }) {
			rows := t.LastBoard // by the layout of the reading as it is written
			t.LastBoard = suite.BoardOf(rows[0], rows[1], rows[2], rows[3])
		}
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

func turningSwitches(edits []catalogue.Edit) (switches []monitor.Switch) {
	for _, edit := range edits {
		if edit.TurnsTheBoard {
			switches = append(switches, edit.Switches[0])
		}
	}
	return switches
}

// isUncalledFor reports an edit that speaks of the edge of an array, on a line where no run has gone beyond one.
func (e *examination) isUncalledFor(edit catalogue.Edit) bool {
	strays := func(r source.Remark) bool { return r.Line == edit.Lines[0] && r.Is(fact.BadAccess, fact.Crash) }
	return edit.Mistake == catalogue.PastTheEdge && !slices.ContainsFunc(e.Remarks, strays)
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
