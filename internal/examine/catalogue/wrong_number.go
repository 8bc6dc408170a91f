package catalogue

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

var wrongNumber = Mistake{"wrong-number", OneToken, func(s *search) {
	for _, in := range s.Instructions() {
		for _, i := range numbersOf(in) {
			written, err := strconv.Atoi(in.Operands[i].Value)
			if err != nil {
				continue
			}
			on := s.NewSwitch()
			in.SetOperand(i, in.Prepare("call i32 @__m_constant(i32 %d, i32 %s)", on.Point, in.Operand(i)))
			for _, other := range distinct(written, written+1, written-1, -written, 0, 1, 2, 3, 4)[1:] {
				s.offer(variant(on, other), aboutNumber(in, i, written, other))
			}
		}
	}
}}

// numbersOf returns the operands at which a student may have written an int.
func numbersOf(in *edit.Instruction) (operands []int) {
	_, index, isIndexing := in.Index()
	switch {
	case isIndexing:
		operands = []int{index}
	case in.Op == "icmp" && !isComparison(in):
	case in.Op == "icmp", operators[in.Op] != 0:
		if in.Operands[0].Type == "i32" { // The IR gives the type of both only once.
			return []int{0, 1}
		}
	case in.Op == "store", in.Op == "ret", in.Op == "select", in.Op == "call" && in.Callee != "" && !strings.HasPrefix(in.Callee, "@llvm."):
		for i := range in.Operands {
			operands = append(operands, i)
		}
	}
	return slices.DeleteFunc(operands, func(i int) bool { return in.Operands[i].Type != "i32" })
}

func aboutNumber(in *edit.Instruction, operand, written, other int) report.Fix {
	at := line(in.Line())
	h, isOfALoop := headWith(in)
	_, _, isIndexing := in.Index()
	switch {
	case isOfALoop && operand != h.side:
		return aboutRounds(in, (other-written)*h.by)
	case slices.Contains(in.Statement.Start, in):
		return say("fix.loop.start", at)
	case other == -written && (strings.HasPrefix(in.Result, "%inc") || strings.HasPrefix(in.Result, "%dec")):
		return say("fix.step-direction", at)
	case isIndexing:
		return say("fix.index", at)
	}
	return say("fix.number", at)
}
