package catalogue

import (
	"slide2048/engine"
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// wrongEnd copies a column between two arrays that count from opposite ends, or turns one round that needs no turning.
var wrongEnd = Mistake{"wrong-end", OneToken, func(s *search) {
	for _, copying := range s.Statements() {
		if from, to, hasTwo := twoCellsOf(copying); !hasTwo || from.Array == to.Array {
			continue
		}
		for _, in := range copying.Code {
			if isCounterOf(copying.Block.Loop(), counterOf(in)) {
				tryMirroring(s, say("fix.wrong-end", line(in.Line())), in)
			}
		}
	}
}}

// tryMirroring lets some indices count from the other end of a column.
func tryMirroring(s *search, fix report.Fix, indexings ...*edit.Instruction) {
	on := s.NewSwitch()
	for _, in := range indexings {
		if _, index, _ := in.Index(); in.Operands[index].Type == "i32" {
			sumOfBothEnds := in.Prepare("call i32 @__m_constant(i32 %d, i32 0)", on.Point)
			in.ReplaceOperand(on, index, in.Prepare("sub i32 %s, %s", sumOfBothEnds, in.Operand(index)))
		}
	}
	for _, first := range []int{0, 1} { // Some count the cells from 1.
		last := first + engine.Size - 1
		s.offer(variant(on, first+last), fix)
	}
}
