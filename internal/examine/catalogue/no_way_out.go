package catalogue

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
)

// noWayOut is a loop that waits for a tile to come into a cell, also where none is left. The edit lets it give up.
var noWayOut = Mistake{"no-way-out", Adds, func(s *search) {
	for _, loop := range s.Statements() {
		if loop.Kind != edit.Loop || !watchesOneCell(loop) || loop.After() == nil || loop.Blocks[0].End() == nil {
			continue
		}
		on, rounds := s.NewSwitch(), s.NewNumber()
		loop.Before().When(on).Do("store i32 0, ptr %s", rounds)
		end := loop.Blocks[0].End().When(on)
		done := end.Compute("add i32 %s, 1", end.Compute("load i32, ptr %s", rounds))
		end.Do("store i32 %s, ptr %s", done, rounds)
		end.GoToIf(end.Compute("icmp eq i32 %s, %d", done, engine.Size), loop.After())
		s.offer(on, say("fix.no-way-out", line(loop.Line))).MayEndTheTrouble = true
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
