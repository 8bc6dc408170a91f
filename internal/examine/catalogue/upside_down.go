package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// upsideDown takes row 0 for the floor. The edit mirrors each row that a loop names, if that loop stands by itself and moves tiles.
var upsideDown = Mistake{"upside-down", Removes, func(s *search) {
	copiesACell := func(in *edit.Instruction) bool { return in.Op == "store" && loadsACell(in.Source(0)) }
	for _, loop := range s.Statements() {
		if loop.Kind != edit.Loop || loop.Block.Loop() != nil || readsInput(loop) || !slices.ContainsFunc(loop.Code, copiesACell) {
			continue
		}
		var rows []*edit.Instruction
		for _, cell := range loop.Code {
			if row := rowOf(cell); row != nil && row.Statement != loop {
				rows = append(rows, row)
			}
		}
		if len(rows) > 0 {
			tryMirroring(s, say("fix.upside-down", line(rows[0].Statement.Block.Loop().Line)), rows...)
		}
	}
}}
