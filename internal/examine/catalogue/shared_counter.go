package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// sharedCounter is a loop that counts with the variable of a loop around it. The edit gives that its value back after each such loop.
var sharedCounter = Mistake{"shared-counter", Rearranges, func(s *search) {
	for _, outer := range s.Statements() {
		if outer.Kind != edit.Loop || len(outer.Blocks) == 0 {
			continue
		}
		h, counts := headOf(outer)
		if !counts {
			continue
		}
		tryWithoutATile(s, outer, h.counter)
		inner := slices.DeleteFunc(outer.Blocks[0].All(), func(loop *edit.Statement) bool {
			return !stores(loop.Start, h.counter) || loop.After() == nil
		})
		if len(inner) == 0 {
			continue
		}
		on, kept := s.NewSwitch(), s.NewNumber()
		outer.Blocks[0].Top().When(on).CopyInt(h.counter.Address, kept)
		for _, loop := range inner {
			loop.After().When(on).CopyInt(kept, h.counter.Address)
		}
		s.offer(on, say("fix.shared-counter", line(outer.Line), h.counter.Name, line(inner[0].Line))).IsInTheText = true
	}
}}

// tryWithoutATile is for a counter that also serves as the third variable of a swap.
func tryWithoutATile(s *search, loop *edit.Statement, counter *edit.Variable) {
	body, i := loop.Blocks[0], slices.IndexFunc(loop.Code, isCellCopiedTo(counter))
	if i < 0 || loop.Step == nil || body.End() == nil {
		return
	}
	on, kept := s.NewSwitch(), s.NewNumber()
	body.Top().When(on).CopyInt(counter.Address, kept)
	body.End().When(on).CopyInt(kept, counter.Address)
	s.offer(on, say("fix.counter-holds-a-tile", line(loop.Code[i].Line()), counter.Name, line(loop.Line))).IsInTheText = true
}
