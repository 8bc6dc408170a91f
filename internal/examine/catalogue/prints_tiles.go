package catalogue

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// printsTiles prints the length of a column's list, in the place of its spaces.
// It ranks with the changes of one token, since one of those can fill the list with the spaces instead.
var printsTiles = Mistake{"prints-tiles", OneToken, func(s *search) {
	for _, call := range s.Instructions() {
		for i := range call.Operands {
			if call.Prints() && call.Operands[i].Type == "i32" && call.Source(i) != nil {
				on := switchOperand(s, call, i, call.Prepare("sub i32 %d, %s", engine.Size, call.Operands[i].Value))
				e := s.offer(on, say("fix.prints-tiles", line(call.Line())))
				e.Stage, e.IsUsual = report.Counts, s.isALength(call.Source(i).Variable())
			}
		}
	}
}}

// isALength reports whether a variable, which may be nil, tells where in an array the next tile goes, or is given such a one by a function.
func (s *search) isALength(v *edit.Variable) bool {
	return v != nil && slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
		if isStoreTo(v)(in) && storesAResult(in.Statement) {
			return slices.ContainsFunc(in.Statement.Callee().Body.Statements, fillsAList)
		}
		return storesACell(in) && counterOf(in.Source(1)) == v
	})
}

// fillsAList reports whether a statement copies tiles with an index that is no loop's counter.
func fillsAList(s *edit.Statement) bool {
	return slices.ContainsFunc(s.Code, func(in *edit.Instruction) bool {
		return storesACell(in) && counterOf(in.Source(1)) != nil && !isCounterAround(in.Statement.Before(), counterOf(in.Source(1)))
	})
}
