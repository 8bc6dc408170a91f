package catalogue

import (
	"slices"
	"strconv"

	"slide2048/internal/examine/edit"
)

var notEmptied = Mistake{"not-emptied", Adds, func(s *search) {
	for _, g := range s.Gaps() {
		for _, cell := range cellsNear(g) {
			e := s.offerAt(g, g.Act(edit.Action{Verb: edit.Set, Target: cell}), say("fix.not-emptied"))
			e.IsUsual = isAssignment(g.Previous) && edit.Cells(g.Previous.Code) != nil
		}
		for _, top := range topsShiftedBefore(g) {
			s.offerAt(g, g.Act(edit.Action{Verb: edit.Set, Target: top}), say("fix.top-not-emptied")).IsUsual = true
		}
	}
}}

// topsShiftedBefore returns the cells at which the loop before a gap has its counter when it ends.
func topsShiftedBefore(g *edit.Gap) (tops []edit.Place) {
	if g.Previous == nil || g.Previous.Kind != edit.Loop {
		return nil
	}
	h, counts := headOf(g.Previous)
	if !counts {
		return nil
	}
	bound, err := strconv.Atoi(h.test.Operands[1-h.side].Value)
	if err != nil {
		return nil
	}
	last := bound - h.shortOfBound() + h.by
	for _, cell := range edit.Cells(g.Previous.Code) {
		if top := cell.With(h.counter, strconv.Itoa(last)); slices.Contains(cell.Variables(), h.counter) && top.IsInSight(g) {
			tops = append(tops, top)
		}
	}
	return tops
}
