package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// erasesItself copies a tile to its place and empties the cell that it came from, although the two may be one cell.
var erasesItself = Mistake{"erases-itself", Rearranges, func(s *search) {
	for _, copying := range s.Statements() {
		store := copying.Last()
		if copying.Kind != edit.Plain || store.Op != "store" || store.Variable() != nil || store.Source(0) == nil {
			continue
		}
		sources := edit.Cells(copying.Code)
		if before := copying.Previous(); before != nil { // It may have put the tile into a variable.
			sources = append(sources, edit.Cells(before.Own())...)
		}
		for emptying := copying.Next(); emptying != nil; emptying = emptying.Next() {
			if cell, empties := cellSetTo("0", emptying); empties && slices.ContainsFunc(sources, cell.Is) {
				on, filled := s.NewSwitch(), s.NewNumber()
				store.SpotBefore().When(on).Do("store ptr %s, ptr %s", store.Operands[1].Value, filled)
				code := emptying.Before().When(on)
				isTheSame := code.Compute("icmp eq ptr %s, %s", code.Compute("load ptr, ptr %s", filled), code.Address(cell))
				code.GoToIf(isTheSame, emptying.After())
				s.offer(on, say("fix.erases-itself", line(emptying.Line), line(copying.Line)))
			}
		}
	}
}}
