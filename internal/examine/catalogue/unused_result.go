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
	returnsAComputedValue := func(in *edit.Instruction) bool {
		returns := in.Op == "ret" || in.Op == "store" && isOfTheResult(in)
		return returns && in.Source(0) != nil && !isOfTheResult(in.Source(0))
	}
	return slices.ContainsFunc(f.Body.Statements, func(s *edit.Statement) bool {
		return slices.ContainsFunc(s.Code, returnsAComputedValue)
	})
}
