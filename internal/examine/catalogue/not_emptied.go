package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

var notEmptied = Mistake{"not-emptied", Adds, func(s *search) {
	for _, g := range s.Gaps() {
		for _, cell := range cellsNear(g) {
			s.offerAt(g, g.Act(edit.Action{Verb: edit.Set, Target: cell}), say("fix.not-emptied"))
		}
		for _, top := range topsShiftedBefore(g) {
			s.offerAt(g, g.Act(edit.Action{Verb: edit.Set, Target: top}), say("fix.top-not-emptied"))
		}
	}
}}

// topsShiftedBefore returns the cells at which the loop before a gap would have its counter at 0.
func topsShiftedBefore(g *edit.Gap) (tops []edit.Place) {
	if g.Previous == nil || g.Previous.Kind != edit.Loop {
		return nil
	}
	h, counts := headOf(g.Previous)
	for _, cell := range edit.Cells(g.Previous.Code) {
		if counts && h.by < 0 && slices.Contains(cell.Variables(), h.counter) && cell.With(h.counter, "0").IsInSight(g) {
			tops = append(tops, cell.With(h.counter, "0"))
		}
	}
	return tops
}
