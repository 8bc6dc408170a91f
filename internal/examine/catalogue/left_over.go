package catalogue

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
)

// leftOver moves the tiles of a column together, with an index that steps once for each, and leaves the other cells as they were.
var leftOver = Mistake{"left-over", Adds, func(s *search) {
	for _, g := range s.Gaps() {
		if g.Previous == nil || g.Previous.Kind != edit.Loop {
			continue
		}
		for _, filling := range g.Previous.Blocks[0].All() {
			if filling.Kind == edit.Plain && filling.Block.Loop() == g.Previous {
				tryEmptyingTheRest(s, g, filling)
			}
		}
	}
}}

// tryEmptyingTheRest goes on from where a statement of the loop before a gap has stopped filling cells.
func tryEmptyingTheRest(s *search, g *edit.Gap, filling *edit.Statement) {
	loop, store := g.Previous, filling.Last()
	target, isACell := store.Cell()
	if store.Op != "store" || store.Source(0) == nil || !isACell || !target.IsInSight(g) {
		return
	}
	for _, index := range target.Variables() {
		at := slices.IndexFunc(filling.Block.Statements, func(s *edit.Statement) bool { return stepOf(s.Own(), index) != 0 })
		if at < 0 || stores(loop.Step, index) {
			continue
		}
		step := filling.Block.Statements[at]
		by, ahead := stepOf(step.Own(), index), 0
		if at < slices.Index(filling.Block.Statements, filling) { // The index stands on the last tile, and not past it.
			ahead = 1
		}
		on, start := s.NewSwitch(), s.NewNumber()
		loop.Code[len(loop.Start)].SpotBefore().When(on).CopyInt(index.Address, start)
		code := g.When(on)
		now := code.LoadInt(index.Address)
		filled := code.Compute("mul i32 %s, %d", code.Compute("sub i32 %s, %s", now, code.LoadInt(start)), by)
		for i := range engine.Size {
			code.If(code.Compute("icmp slt i32 %s, %d", filled, engine.Size-i), func() {
				code.Store("0", target.With(index, code.Compute("add i32 %s, %d", now, (i+ahead)*by)))
			})
		}
		s.offerAt(g, on, say("fix.left-over"))
	}
}
