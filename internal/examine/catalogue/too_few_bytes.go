package catalogue

import (
	"strings"

	"slide2048/engine"
)

// sizeOperands tells which argument of a function counts bytes.
var sizeOperands = map[string]int{"memcpy": 2, "memmove": 2, "memset": 2, "memcmp": 2, "malloc": 0}

// tooFewBytes gives one of those a number of cells, or the size of a pointer.
var tooFewBytes = Mistake{"too-few-bytes", OneToken, func(s *search) {
	const bytesOfAnInt = 4
	for _, call := range s.Instructions() {
		function, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(call.Callee, "@"), "llvm."), ".")
		size, countsBytes := sizeOperands[function]
		if !countsBytes || len(call.Operands) <= size || s.tokensOn(call.Line()).Find(function, "(") < 0 {
			continue
		}
		for _, times := range []int{bytesOfAnInt, bytesOfAnInt * engine.Size} {
			on := s.NewSwitch()
			factor := call.Prepare("select i1 %s, i32 %d, i32 1", call.IsOn(on), times)
			call.SetOperand(size, call.Prepare("mul i32 %s, %s", call.Operand(size), factor))
			s.offer(on, say("fix.too-few-bytes", line(call.Line()), function))
		}
	}
}}

// intsForPointers makes room for the rows' pointers with the size of an int. That is enough only where a pointer has 32 bits.
var intsForPointers = textMistake{tooFewBytes.ID, func(s *textSearch) {
	made := changes{}
	for _, i := range s.IntsForPointers() {
		made[i] = "int *"
	}
	s.offer(made, say("fix.ints-for-pointers", s.firstLineOf(made)))
}}
