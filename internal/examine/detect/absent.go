package detect

import (
	"slices"

	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/role"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file finds code that never runs, and stages that have none.

// NeverRan offers the loops of a program, and its parts that would move tiles or print, that no
// case has come into. A part that lies inside another such part is left out.
func NeverRan(program *monitor.Map, reached monitor.Coverage) (candidates []diagnosis.Candidate) {
	for _, b := range program.Bodies {
		isCalled := slices.ContainsFunc(program.Sites, func(s monitor.Site) bool {
			return s.Callee == b.Function && s.Function != b.Function
		})
		isNear := slices.ContainsFunc(b.Before, reached.Has) || b.Kind == monitor.OfFunction && !isCalled
		if matters := b.Works || b.Kind == monitor.OfLoop; matters && isNear && !slices.ContainsFunc(b.Entries, reached.Has) {
			found := say("cause.never."+fact.Kind(b.Kind), line(b.Line), b.Function)
			candidates = append(candidates, found.on(b.Line).on(settersOfTest(program, b)...).Candidate)
		}
	}
	return candidates
}

// settersOfTest returns the lines of its function that set what a body's test reads, but for the heads of loops.
func settersOfTest(program *monitor.Map, b monitor.Body) (lines []int) {
	for _, store := range program.Sites {
		isTested := slices.ContainsFunc(program.Sites, func(load monitor.Site) bool {
			return load.Kind == monitor.Load && load.Line == b.Line && load.Variable == store.Variable
		})
		isHead := slices.ContainsFunc(program.Loops, func(l monitor.Loop) bool { return l.Line == store.Line })
		if store.Kind == monitor.Store && store.Variable != monitor.None && store.Function == b.Function && isTested && !isHead {
			lines = append(lines, store.Line)
		}
	}
	return lines
}

// IsUnwritten reports whether a stage that fails has no code, and shows no effect either.
func IsUnwritten(survey *record.Survey, roles *role.Roles, stage report.Stage) bool {
	busy := newStudy(survey, survey.Busy)
	if !busy.IsWhole() {
		return false
	}
	switch stage {
	case report.Reads:
		return !roles.HasCodeFor(stage) && busy.InputTaken == 0
	case report.Counts:
		_, hasCounts := judge.FindCounts(busy.Output)
		return !hasCounts && (busy.printsItsBoard() || !roles.HasCodeFor(stage))
	case report.Falls:
		return !roles.HasCodeFor(stage) && busy.board != nil && !slices.ContainsFunc(busy.board.Changes, isMove)
	case report.Merges:
		hasComputed := slices.ContainsFunc(busy.Made, func(t *record.Tile) bool { return t.IsKept })
		// Without a board, a test that is never true may be the one for a pair.
		return !roles.HasCodeFor(stage) && !hasComputed && (busy.followsTiles() || !busy.skipsABody())
	case report.Slides:
		return !roles.HasCodeFor(stage) && busy.slidesAtMostOnce() && !slices.ContainsFunc(busy.Branches, (*record.Branch).TestsN)
	}
	return false
}

// Unwritten says so of a stage, and shows the end of a run.
func Unwritten(stage report.Stage, run *record.Run) diagnosis.Candidate {
	return say("cause.unwritten." + fact.Kind(stage)).at(len(run.Events)).Candidate
}

// slidesAtMostOnce reports whether no column ends with more spaces than one slide leaves. That slide may be faulty.
func (s study) slidesAtMostOnce() bool {
	spaces, isKnown := judge.FindCounts(s.Output)
	if !isKnown && s.board != nil {
		spaces, isKnown = s.board.Last().Spaces(), true
	}
	for column, most := range s.Board.Slide(1).Spaces() {
		if spaces[column] > most {
			return false
		}
	}
	return isKnown
}

// printsItsBoard tells a board from four lines of running counts, which are calculated but no tiles.
func (s study) printsItsBoard() bool {
	isACount := func(o record.Operand) bool {
		return o.Value > 0 && o.Tile == nil && o.Source != nil && o.Source.Copied == nil && len(o.Source.Operands) > 0
	}
	hasACount := func(n printedNumber) bool { return slices.ContainsFunc(n.operands, isACount) }
	_, hasBoard := judge.FindBoard(s.Output)
	return hasBoard && !slices.ContainsFunc(s.printedNumbers(), hasACount)
}

func (s study) skipsABody() bool {
	return slices.ContainsFunc(s.Bodies, func(b monitor.Body) bool {
		return b.Kind == monitor.OfIf && !slices.ContainsFunc(b.Entries, s.Reached.Has)
	})
}

func isMove(w *record.Write) bool { return w.Copied != nil && w.Tile != nil }
