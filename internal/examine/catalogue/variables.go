package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor/ir"
)

// This file tells what a variable is for, by how the program uses it.

// isInput reports whether an int is read from the input, and serves as nothing else.
func (s *search) isInput(v *edit.Variable) bool {
	isRead := slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
		return in.Reads() && slices.ContainsFunc(in.Operands, func(o ir.Operand) bool { return o.Value == v.Address })
	})
	return isRead && v.Type == "i32" && !s.getsAConstant(v)
}

// getsAConstant reports whether a variable does so anywhere but in its declaration, as a counter does.
func (s *search) getsAConstant(v *edit.Variable) bool {
	return slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
		return in.Op == "store" && in.Variable() == v && in.Source(0) == nil && in.Statement.Initialises == nil
	})
}

// isFlag reports whether a variable only ever gets a constant, and is only tested for 0 or 1.
func (s *search) isFlag(v *edit.Variable) bool {
	return !slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
		switch {
		case in.Variable() != v:
			return false
		case in.Op == "store":
			return in.Source(0) != nil
		}
		test := in.User()
		isEquality := test != nil && test.Op == "icmp" && (relationOf(test) == equal || relationOf(test) == less|greater)
		return !isEquality || test.Operands[1].Value != "0" && test.Operands[1].Value != "1"
	})
}
