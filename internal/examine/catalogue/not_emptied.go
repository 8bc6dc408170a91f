package catalogue

import (
	"slices"
	"strconv"

	"slide2048/internal/examine/edit"
)

var notEmptied = Mistake{"not-emptied", Adds, func(s *search) {
	var inPastedBlocks groups[*edit.Block]
	for _, g := range s.Gaps() {
		for _, cell := range cellsNear(g) {
			e := s.offerAt(g, g.Act(edit.Action{Verb: edit.Set, Target: cell}), say("fix.not-emptied"))
			e.IsUsual = isAssignment(g.Previous) && edit.Cells(g.Previous.Code) != nil
			if isLeftByAnIf(g, cell) {
				inPastedBlocks.add(g.Block.Owner.Block, *e)
			}
		}
		for _, top := range topsShiftedBefore(g) {
			s.offerAt(g, g.Act(edit.Action{Verb: edit.Set, Target: top}), say("fix.top-not-emptied")).IsUsual = true
		}
	}
	inPastedBlocks.offerEachTogether(s)
}}

// isLeftByAnIf reports whether a gap ends an if, whose last statement has copied a cell.
func isLeftByAnIf(g *edit.Gap, cell edit.Place) bool {
	if g.Next != nil || g.Block.Owner == nil || g.Block.Owner.Kind != edit.If || !copiesACell(g.Previous) {
		return false
	}
	from, _, hasTwo := twoCellsOf(g.Previous)
	return hasTwo && from.Is(cell)
}

// topsShiftedBefore returns the cells that the loop before a gap names at the fixed end of its counter's way.
func topsShiftedBefore(g *edit.Gap) (tops []edit.Place) {
	if g.Previous == nil || g.Previous.Kind != edit.Loop {
		return nil
	}
	h, counts := headOf(g.Previous)
	if !counts {
		return nil
	}
	end, isFixed := fixedEndOf(h)
	for _, cell := range edit.Cells(g.Previous.Code) {
		if top := cell.With(h.counter, strconv.Itoa(end)); isFixed && slices.Contains(cell.Variables(), h.counter) && top.IsInSight(g) {
			tops = append(tops, top)
		}
	}
	return tops
}

// fixedEndOf returns what a loop leaves in its counter, or else what that starts with: the loop may run the wrong way too.
func fixedEndOf(h head) (_ int, isFixed bool) {
	if bound, err := strconv.Atoi(h.test.Operands[1-h.side].Value); err == nil {
		return bound - h.shortOfBound() + h.by, true
	}
	if h.start == nil {
		return 0, false
	}
	start, err := strconv.Atoi(h.start.Operands[0].Value)
	return start, err == nil
}
