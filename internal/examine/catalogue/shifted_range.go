package catalogue

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/edit"
)

// shiftedRange is a wrongNumber at both ends of a loop: it counts from 0 where the cells are counted from 1, or the other way round.
// Loops inside each other then mostly agree, and are shifted together too.
var shiftedRange = Mistake{wrongNumber.ID, AddsATerm, func(s *search) {
	var fromOne groups[*edit.Statement] // by their outermost loop
	for _, loop := range s.Statements() {
		if loop.Kind != edit.Loop || len(loop.Blocks) == 0 {
			continue
		}
		h, counts := headOf(loop)
		i := slices.IndexFunc(loop.Start, isStoreTo(h.counter))
		if !counts || h.test.Source(1-h.side) != nil || i < 0 || loop.Start[i].Source(0) != nil {
			continue
		}
		on, startsAtOne := s.NewSwitch(), h.by == 1 && loop.Start[i].Operands[0].Value == "1"
		offset(loop.Start[i], 0, on)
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
