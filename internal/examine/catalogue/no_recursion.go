package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor/ir"
)

// noRecursion ends a block with a call of its own function. A parameter that the function tests has moved on by one or two.
var noRecursion = Mistake{notCalled.ID, Adds, func(s *search) {
	for _, g := range s.Gaps() {
		f, isAtTheEnd := g.Block.Function, g.Next == nil || g.Next.Kind == edit.Jump
		keepsAsGiven := func(v *edit.Variable, given ir.Operand) bool { return v.Type == given.Type }
		if !isAtTheEnd || g.Block.Loop() != nil || f.Result != "void" || !slices.EqualFunc(f.Parameters, f.Arguments, keepsAsGiven) {
			continue
		}
		var arguments []argument
		var shifts []shift
		for i, v := range f.Parameters {
			arguments = append(arguments, valueOf(v.Place()))
			if v.Type == "i32" && i < mostShifted && mayEndBy(f, v) {
				shifts = append(shifts, asItIs.with(i, 1), asItIs.with(i, -1), asItIs.with(i, 2), asItIs.with(i, -2))
			}
		}
		tryCall(s, g, f, arguments, shifts)
	}
}}

// mayEndBy reports whether one of a function's outermost ifs compares a parameter, as the end of a recursion does.
func mayEndBy(f *edit.Function, parameter *edit.Variable) bool {
	comparesIt := func(in *edit.Instruction) bool { return isComparison(in) && in.Source(0).Variable() == parameter }
	return slices.ContainsFunc(f.Body.Statements, func(test *edit.Statement) bool {
		return test.Kind == edit.If && slices.ContainsFunc(test.Test, comparesIt)
	})
}
