package catalogue

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// offByOne is a missing + 1 or - 1: in an index, or where a loop starts.
var offByOne = Mistake{"off-by-one", AddsATerm, func(s *search) {
	tryFixedCellsOfGlobals(s)
	for _, in := range s.Instructions() {
		_, operand, isIndexing := in.Index()
		fix := s.aboutIndex(in)
		if !isIndexing {
			operand, fix = 0, say("fix.loop.start", line(in.Line()))
		}
		isStart := in.Op == "store" && slices.Contains(in.Statement.Start, in)
		if !isIndexing && !isStart || in.Operands[operand].Type != "i32" || !in.Source(operand).IsAccess() {
			continue
		}
		on := s.NewSwitch()
		offset(in, operand, on)
		if isIndexing && isEmptied(in) {
			fix = say("fix.empties-the-wrong-cell", line(in.Line()))
		}
		s.offer(variant(on, -1), fix)
		s.offer(variant(on, 1), fix)
	}
}}

// aboutIndex quotes the cell where it can, or else names its array.
func (s *search) aboutIndex(in *edit.Instruction) report.Fix {
	at, array := line(in.Line()), in.Array()
	if array == nil {
		return say("fix.index", at)
	}
	return say("fix.index.into", at, cmp.Or(s.cellText(in), array.Name))
}

// isEmptied reports whether an index leads to a cell that is set to 0.
func isEmptied(index *edit.Instruction) bool {
	user := index.User()
	if _, _, isIndexing := user.Index(); isIndexing {
		return isEmptied(user)
	}
	return user != nil && user.Op == "store" && user.Operands[0].Value == "0"
}
