package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// unusedResult is the droppedResult of a function that computes a number. The edit stores that in a variable nearby.
var unusedResult = Mistake{droppedResult.id, AddsATerm, func(s *search) {
	for _, call := range s.Statements() {
		f := call.Callee()
		if !isPlainCall(call, f) || f.Result != "i32" || !computesItsResult(f) || call.After() == nil {
			continue
		}
		for _, v := range numbersNear(call.After()) {
			if v.Type != f.Result || !call.Before().CanTake(call) {
				continue
			}
			on := s.NewSwitch()
			code := call.Before().When(on)
			code.CopyStoring(call, v)
			code.GoTo(call.After())
			s.offer(on, say("fix.unused-result", line(call.Line), f.Name, v.Name))
		}
	}
}}

// computesItsResult reports false for a function that only returns fixed numbers. To store its 0 would just set a variable afresh.
func computesItsResult(f *edit.Function) bool {
	const result = "%retval" // where a function with several returns keeps it
	returnsAComputedValue := func(in *edit.Instruction) bool {
		if in.Op != "ret" && (in.Op != "store" || in.Operands[1].Value != result) {
			return false
		}
		value := in.Source(0)
		return value != nil && (value.Op != "load" || value.Operands[1].Value != result)
	}
	return slices.ContainsFunc(f.Body.Statements, func(s *edit.Statement) bool {
		return slices.ContainsFunc(s.Code, returnsAComputedValue)
	})
}
