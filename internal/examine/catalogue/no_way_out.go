package catalogue

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
)

// noWayOut is a loop that waits for a tile to come into a cell, also where none is left. The edit lets it give up.
var noWayOut = Mistake{"no-way-out", Adds, func(s *search) {
	for _, loop := range s.Loops() {
		if !watchesOneCell(loop) || loop.After() == nil || loop.Blocks[0].End() == nil {
			continue
		}
		on := s.NewSwitch()
		rounds, end := countRounds(s, loop, on), loop.Blocks[0].End().When(on)
		end.GoToIf(end.Compute("icmp sge i32 %s, %d", end.LoadInt(rounds), engine.Size), loop.After())
		s.offer(on, say("fix.no-way-out", line(loop.Line))).MayEnd = AnEndlessRun
	}
}}

// watchesOneCell reports whether a loop tests only one cell, the same in every round, and has a loop or a call that may fill it.
func watchesOneCell(loop *edit.Statement) bool {
	cells := edit.Cells(loop.Test)
	if len(cells) != 1 || !slices.ContainsFunc(loop.Blocks[0].Statements, isAStep) {
		return false
	}
	return !slices.ContainsFunc(loop.Test, func(in *edit.Instruction) bool {
		v := in.Variable()
		return v != nil && (stores(loop.Code, v) || !slices.Contains(cells[0].Variables(), v))
	})
}
