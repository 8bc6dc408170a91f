package catalogue

import (
	"strings"

	"slide2048/engine"
)

// tooFewBytes gives memcpy or memset a number of cells, or the size of a pointer.
var tooFewBytes = Mistake{"too-few-bytes", OneToken, func(s *search) {
	const size, bytesOfAnInt = 2, 4 // The first is the operand's place.
	for _, call := range s.Instructions() {
		function, _, _ := strings.Cut(strings.TrimPrefix(call.Callee, "@llvm."), ".")
		if !strings.HasPrefix(function, "mem") || len(call.Operands) <= size || s.tokensOn(call.Line()).Find(function, "(") < 0 {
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
