package catalogue

import (
	"cmp"

	"slide2048/internal/examine/edit"
)

// shiftedRange is a wrongNumber at both ends of a loop: it counts from 0 where the cells are counted from 1, or the other way round.
// Loops inside each other then mostly agree, and are shifted together too.
var shiftedRange = Mistake{wrongNumber.ID, AddsATerm, func(s *search) {
	var fromOne groups[*edit.Statement] // by their outermost loop
	for _, loop := range s.Loops() {
		h, counts := headOf(loop)
		if !counts || h.test.Source(1-h.side) != nil || h.start == nil || h.start.Source(0) != nil {
			continue
		}
		on, startsAtOne := s.NewSwitch(), h.by == 1 && h.start.Operands[0].Value == "1"
		offset(h.start, 0, on)
		offset(h.test, 1-h.side, on)
		s.offer(variant(on, 1), say("fix.loop.too-low", line(loop.Line))).IsUsual = true
		lowering := s.offer(variant(on, -1), say("fix.loop.too-high", line(loop.Line)))
		lowering.IsUsual = true
		if startsAtOne {
			lowering.MayEnd = ABadAccess
			fromOne.add(cmp.Or(outermostLoop(loop), loop), *lowering)
		}
	}
	fromOne.offerEachTogether(s)
}}
