package examine

import (
	"context"
	"errors"
	"slices"

	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file proves the mistakes that are undone in the text.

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
			for _, v := range e.quiet.Sites.Variables {
				if v.Name == c.Facts[0].Identifier() { // Two functions may each have one.
					possible = append(possible, catalogue.EnlargeArray(e.file, v.Name, v.Line))
				}
			}
		}
	}
	return shown, possible
}

// proveRewrites examines each as a program of its own. One that only gets more cases right is the last choice.
func (e *examination) proveRewrites(ctx context.Context, rewrites []catalogue.Rewrite) (weak *diagnosis.Proof) {
	for _, r := range rewrites {
		if r.File.Text == e.file.Text { // A typedef, say, has hidden what was to be changed.
			continue
		}
		other := &examination{toolchain: e.toolchain, file: r.File, isRewritten: true}
		_, err := other.through(ctx, other.compile, other.endsAsWellAs(e), other.judge, other.mute, other.diagnose)
		mayStray := e.hasBadAccess() && !e.evidence.IsLucky && r.Mistake != catalogue.SmallArray // That may be another mistake.
		if err != nil || other.Progress == nil || other.hasBadAccess() && !mayStray {
			continue
		}
		if proof := e.proofBy(other, r.Fix); proof != nil {
			return proof
		}
		if weak == nil && other.doesBetterThan(ctx, e) {
			weak = diagnosis.Proof{Fix: r.Fix}.For(diagnosis.MoreCases, e.evidence.Tests, other.evidence.Tests)
		}
	}
	return weak
}

// doesBetterThan goes by the counts. Where those are as good, it goes by how far the tiles fall, which they do not show.
func (e *examination) doesBetterThan(ctx context.Context, written *examination) bool {
	if e.Progress.Right != written.Progress.Right || e.layout() == nil || written.layout() == nil {
		return e.Progress.Right > written.Progress.Right
	}
	return e.fallenColumns(ctx) > written.fallenColumns(ctx)
}

func (e *examination) fallenColumns(ctx context.Context) (right int) {
	for _, c := range stage.Sample(report.Falls) {
		if t, err := e.quiet.try(ctx, Run{Case: c, Hurried: true, Board: e.layout()}); err == nil && t.Fault == "" {
			right += stage.SameColumns(t.LastBoard, c.Board.Slide(1))
		}
	}
	return right
}

// endsAsWellAs returns a step that gives up on a rewrite which has made a program endless. To judge that takes seconds.
func (e *examination) endsAsWellAs(written *examination) step {
	return func(ctx context.Context) error {
		run := Run{Case: judge.Samples()[0], Hurried: true}
		if after, err := e.program.try(ctx, run); err != nil || !after.RanOut {
			return err
		}
		if before, err := written.quiet.try(ctx, run); err != nil || before.RanOut {
			return err
		}
		return errors.New("the rewritten program does not end")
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
	if ofStages := proof.ForStages(e.evidence.Tests, other.evidence.Tests); ofStages != nil {
		return ofStages
	}
	if !e.Progress.HasASoundBoard() && other.Progress.HasASoundBoard() {
		return proof.For(diagnosis.ItsBoard, e.evidence.Tests, other.evidence.Tests)
	}
	return nil
}

func (e *examination) isRightForOneSlide() bool {
	return !slices.ContainsFunc(e.quietTally.suite, func(t report.Trial) bool { return t.Fault != "" || t.N == 1 && hasWrongCounts(t) })
}
