package detect

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/record"
)

// This file finds work left undone: a pair that should have merged, and the
// test or the loop that passed it by.

// A pair is two tiles that should merge.
type pair struct{ lower, upper *record.Tile }

// undone returns nil if every pair has merged.
func (s slide) undone() *claim {
	for _, i := range s.pairs() {
		p := pair{s.before[i], s.before[i+1]}
		hasMerged := slices.ContainsFunc(s.merges(), func(t *record.Tile) bool { return t.Parent == p.lower || t.Parent == p.upper })
		if hasMerged {
			continue
		}
		if found := s.passedBy(p); found != nil {
			return s.about(found, p.lower, p.upper)
		}
		return nil
	}
	return nil
}

// testLines returns the lines on which, in the probe, so many tiles are tested at once.
func (s study) testLines(tiles int) (lines []int) {
	for _, b := range s.survey.Probe.Branches {
		if len(b.Tiles) == tiles && !slices.Contains(lines, b.Line()) {
			lines = append(lines, b.Line())
		}
	}
	return lines
}

// branchesOn returns the slide's branches on some lines.
func (s slide) branchesOn(lines []int) []*record.Branch {
	return where(s.Branches, func(b *record.Branch) bool {
		return s.Has(b.Time) && slices.Contains(lines, b.Line()) && (s.loop == nil || b.IsIn(s.loop))
	})
}

func (s slide) passedBy(p pair) *claim {
	value, column := p.lower.Value, s.column+1
	pairTests := s.testLines(2)
	tests := s.branchesOn(pairTests)
	if found := s.staleFlag(tests, value); found != nil {
		return found
	}
	for _, b := range slices.Backward(s.Branches) {
		if s.Has(b.Time) && slices.Contains(b.Tiles, p.lower) && slices.Contains(b.Tiles, p.upper) {
			last := s.lastOfRound(b)
			return say("cause.undone.refused", s.number, value, column, line(b.Line())).on(last.Line(), b.Line(), flagLine(last)).at(b.Time)
		}
	}
	switch {
	case len(pairTests) == 0: // That none is ever made would take the whole suite to show.
		return nil
	case len(tests) == 0:
		return say("cause.undone.no-test", s.number, value, column).on(s.lastDecision(), pairTests[0]).at(s.End)
	}
	ours := where(tests, s.concernsColumn)
	if len(ours) == 0 {
		return s.skipped(p, tests[len(tests)-1], false)
	}
	last := ours[len(ours)-1]
	if slices.ContainsFunc(ours, func(b *record.Branch) bool { return s.areApart(p, 0, b.Time) }) {
		return s.skipped(p, last, true)
	}
	return s.keptApart(p, ours[0], last)
}

func (s slide) skipped(p pair, test *record.Branch, isOfOurColumn bool) *claim {
	if testsAGuess(test, p.lower.Value) { // It may have been of this very pair.
		return nil
	}
	found := say("cause.undone.skipped", s.number, p.lower.Value, s.column+1, line(test.Line()))
	return found.on(test.Line()).on(s.loopsOf(test, isOfOurColumn)...).at(test.Time)
}

// keptApart reports a space that lay between a pair from the first test of its column to the last.
func (s slide) keptApart(p pair, first, last *record.Branch) *claim {
	if !s.areApart(p, 1, first.Time) && !s.areApart(p, 2, first.Time) {
		return nil
	}
	falls := where(s.branchesOn(s.testLines(1)), func(b *record.Branch) bool {
		return b.Line() != first.Line() && b.Site.Loop != first.Site.Loop && !first.IsIn(b.In)
	})
	// What falls in another column is beside the point, unless this one is left out.
	if ours := where(falls, s.concernsColumn); len(ours) > 0 {
		falls = ours
	}
	falls = where(falls, func(b *record.Branch) bool { return b.Time < first.Time })
	if len(falls) == 0 {
		return s.withoutALoopToFall(p, first, last)
	}
	fall := falls[len(falls)-1]
	found := say("cause.undone.hanging", s.number, p.lower.Value, s.column+1, line(fall.Line()))
	return found.on(s.loopsOf(fall, s.concernsColumn(fall))...).on(fall.Line()).at(first.Time)
}

// withoutALoopToFall tells a falling that is written out, and stops short, from one that comes too late.
func (s slide) withoutALoopToFall(p pair, first, last *record.Branch) *claim {
	if i := slices.IndexFunc(s.Writes, s.isAFall); i >= 0 && s.Writes[i].Time < first.Time {
		fall := s.Writes[i].Line()
		return say("cause.undone.hanging", s.number, p.lower.Value, s.column+1, line(fall)).on(fall).at(first.Time)
	}
	found := say("cause.undone.too-early", s.number, p.lower.Value, s.column+1, line(first.Line()))
	return found.on(first.Line()).on(s.loopsOf(last, true)...).at(first.Time)
}

// isAFall reports whether a write of the slide copies one of the column's tiles within its array.
func (s slide) isAFall(w *record.Write) bool {
	from := w.FromArray()
	return s.Has(w.Time) && isMove(w) && w.Tile.Column == s.column && from != nil && from.Object == w.Object
}

// areApart reports whether so many spaces lie between a pair at a time, on the board or in another array.
func (s slide) areApart(p pair, spaces, time int) bool {
	for _, w := range s.Writes {
		if w.Tile != p.lower || w.Time > time || !w.IsOfArray() || s.Holder(w.Address, time) != w {
			continue
		}
		for _, step := range s.stepsIn(w.Object) {
			other := s.Holder(w.Address+(spaces+1)*step, time)
			isSpace := spaces == 0 || s.ValueIn(w.Object, w.Address+step, time) == 0
			if other != nil && other.Tile == p.upper && isSpace {
				return true
			}
		}
	}
	return false
}

// stepsIn returns how far a neighbour in the same column may be from a place in an array.
func (s slide) stepsIn(o *record.Object) []int {
	steps := []int{o.Width(), -o.Width()}
	if s.board != nil {
		steps = append(steps, s.board.Cells[0]-s.board.Cells[engine.Size])
	}
	return steps
}

// staleFlag reports a test of merging that reads a flag from an earlier slide.
func (s slide) staleFlag(tests []*record.Branch, value int) *claim {
	for _, b := range s.Branches {
		isBesideATest := slices.ContainsFunc(tests, func(test *record.Branch) bool { return test.In == b.In })
		if !s.Has(b.Time) || s.loop == nil || b.Site.IsLoopTest || !isBesideATest {
			continue
		}
		for _, o := range b.Operands {
			if isFlag(o) && o.Value != 0 && o.Source.Time < s.Start && o.Source.IsIn(s.loop) && o.Name() != "" {
				found := say("cause.undone.stale-flag", s.number, value, s.column+1, line(b.Line()), o.Name(), o.Value)
				return found.on(b.Line(), o.Source.Line(), o.Object.Variable.Line).at(b.Time)
			}
		}
	}
	return nil
}

// isFlag reports whether an operand is a constant that was set under a test.
func isFlag(o record.Operand) bool {
	return o.Source != nil && o.Tile == nil && len(o.Source.Operands) == 0 && o.Source.Guard != nil
}

// flagLine returns the line that set a flag which a branch tests, or 0.
func flagLine(b *record.Branch) int {
	if i := slices.IndexFunc(b.Operands, isFlag); i >= 0 {
		return b.Operands[i].Source.Line()
	}
	return 0
}

// lastOfRound returns the last test from a branch on, before its loop goes on.
func (s slide) lastOfRound(b *record.Branch) *record.Branch {
	for _, next := range s.Branches[slices.Index(s.Branches, b)+1:] {
		if next.In != b.In || next.Site.Repeats || next.Site.IsLoopTest || len(next.Operands) == 0 {
			break
		}
		b = next
	}
	return b
}

// lastDecision returns the line of the slide's last test that is not a loop's, or 0.
func (s slide) lastDecision() int {
	for _, b := range slices.Backward(s.Branches) {
		if s.Has(b.Time) && s.loop != nil && b.IsIn(s.loop) && !b.Site.IsLoopTest && !b.Site.Repeats {
			return b.Line()
		}
	}
	return 0
}
