package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// upsideDown takes row 0 for the floor. The edit mirrors each row that a loop names, if that loop stands by itself and moves tiles.
var upsideDown = Mistake{"upside-down", Removes, func(s *search) {
	for _, loop := range s.Loops() {
		if loop.Block.Loop() != nil || readsInput(loop) || !slices.ContainsFunc(loop.Code, storesACell) {
			continue
		}
		var rows []*edit.Instruction
		for _, cell := range loop.Code {
			if row := rowOf(cell); row != nil && row.Statement != loop {
				rows = append(rows, row)
			}
		}
		if len(rows) > 0 {
			placing := rows[max(0, slices.IndexFunc(rows, getsATile))] // An earlier loop may only gather the tiles.
			tryMirroring(s, say("fix.upside-down", line(placing.Statement.Block.Loop().Line)), rows...)
		}
	}
}}

// getsATile reports whether an instruction takes the row of a cell into which another is copied.
func getsATile(row *edit.Instruction) bool {
	last := row.Statement.Last()
	return copiesACell(row.Statement) && rowOf(last.Source(1)) == row
}
