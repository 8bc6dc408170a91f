package catalogue

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// offByOne is a missing + 1 or - 1: in an index, or where a loop starts or ends.
var offByOne = Mistake{"off-by-one", AddsATerm, func(s *search) {
	tryFixedCellsOfGlobals(s)
	for _, loop := range s.Loops() {
		tryOneRoundLess(s, loop)
	}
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

// tryOneRoundLess is for a bound such as v.size(), which has no number or = to change.
// It adds to the counter, so that nothing wraps around.
func tryOneRoundLess(s *search, loop *edit.Statement) {
	h, counts := headOf(loop)
	if !counts || relationOf(h.test)&equal != 0 || h.ahead != 0 {
		return
	}
	if bound := h.test.Source(1 - h.side); bound != nil && bound.Op == "call" {
		on := s.NewSwitch()
		offset(h.test, h.side, on)
		s.offer(variant(on, h.by), aboutRounds(h.test, -1))
	}
}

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
