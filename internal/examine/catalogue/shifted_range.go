package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// shiftedRange is a wrongNumber at both ends of a loop: it counts from 0 where the cells are counted from 1, or the other way round.
var shiftedRange = Mistake{wrongNumber.ID, AddsATerm, func(s *search) {
	for _, loop := range s.Statements() {
		if loop.Kind != edit.Loop || len(loop.Blocks) == 0 {
			continue
		}
		h, counts := headOf(loop)
		if !counts || h.test.Source(1-h.side) != nil {
			continue
		}
		if i := slices.IndexFunc(loop.Start, isStoreTo(h.counter)); i >= 0 && loop.Start[i].Source(0) == nil {
			on := s.NewSwitch()
			offset(loop.Start[i], 0, on)
			offset(h.test, 1-h.side, on)
			for _, by := range []int{1, -1} {
				s.offer(variant(on, by), say("fix.loop.shifted", line(loop.Line))).IsUsual = true
			}
		}
	}
}}
