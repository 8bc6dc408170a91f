package catalogue

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/edit"
)

// This file tells what a variable is for, by how the program uses it.

// isInput reports whether a variable may hold N.
func (s *search) isInput(v *edit.Variable) bool { return slices.Contains(s.inputs, v) }

// findInputs returns the ints that are read from the input, and serve as nothing else.
func (s *search) findInputs() (inputs []*edit.Variable) {
	for _, read := range s.Instructions() {
		if !read.Reads() {
			continue
		}
		for i := range read.Operands {
			if v := read.VariableAt(i); v != nil && v.Type == "i32" && !s.getsAConstant(v) && !s.getsACopy(v) {
				inputs = append(inputs, v)
			}
		}
	}
	return inputs
}

// findCallsWithN returns the lines of the calls that are given N and nothing else, as play(n) and its own play(n - 1) are.
func (s *search) findCallsWithN() map[int]bool {
	lines, counting := map[int]bool{}, map[*edit.Function]bool{}
	takesOneNumber := func(call *edit.Statement) bool {
		return isPlainCall(call, call.Callee()) && len(call.Callee().Parameters) == 1
	}
	for _, call := range s.Statements() {
		if takesOneNumber(call) && s.inputIn(call.Code) != nil {
			lines[call.Line], counting[call.Callee()] = true, true
		}
	}
	for _, call := range s.Statements() {
		if f := call.Block.Function; counting[f] && call.Callee() == f {
			lines[call.Line] = true
		}
	}
	return lines
}

func (s *search) getsACopy(v *edit.Variable) bool {
	return slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool { return isStoreTo(v)(in) && in.Source(0).IsAccess() })
}

// holdsATile reports whether a variable gets the value of a cell anywhere, or that of another variable which does.
func (s *search) holdsATile(v *edit.Variable) bool {
	return slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
		isCopy := isStoreTo(v)(in) && in.Source(0).IsAccess()
		return isCopy && (loadsACell(in.Source(0)) || slices.ContainsFunc(s.Instructions(), isCellCopiedTo(in.Source(0).Variable())))
	})
}

func isCellCopiedTo(v *edit.Variable) func(*edit.Instruction) bool {
	return func(in *edit.Instruction) bool {
		return isStoreTo(v)(in) && loadsACell(in.Source(0))
	}
}

// variableSetBy returns the number that a plain statement assigns to, or nil. The statement may be nil.
func variableSetBy(s *edit.Statement) *edit.Variable {
	if s == nil || s.Kind != edit.Plain {
		return nil
	}
	if last := s.Last(); last.Op == "store" && last.Variable() != nil && last.Variable().IsNumber() {
		return last.Variable()
	}
	return nil
}

// resultsAddress is the place in which a function keeps its result, unless it has just one return.
const resultsAddress = "%retval"

func isOfTheResult(in *edit.Instruction) bool {
	return in.IsAccess() && in.Operands[1].Value == resultsAddress
}

// looksForAPair reports whether an instruction tests two tiles for being equal.
func (s *search) looksForAPair(test *edit.Instruction) bool {
	isATile := func(in *edit.Instruction) bool { return loadsACell(in) || in.IsAccess() && s.holdsATile(in.Variable()) }
	return isComparison(test) && relationOf(test) == equal && isATile(test.Source(0)) && isATile(test.Source(1))
}

// getsAConstant reports whether a variable does so anywhere but in its declaration, as a counter does.
func (s *search) getsAConstant(v *edit.Variable) bool {
	return slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
		return isStoreTo(v)(in) && in.Source(0) == nil && in.Statement.Initialises == nil
	})
}

// constantsOf returns the small ones that statements of their own give a variable.
func (s *search) constantsOf(v *edit.Variable) (constants []int) {
	for _, statement := range s.Statements() {
		if variableSetBy(statement) != v {
			continue
		}
		if number, err := strconv.Atoi(statement.Last().Operands[0].Value); err == nil && max(number, -number) <= edit.MaxNumber {
			constants = append(constants, number)
		}
	}
	return constants
}

// isFlag reports whether a variable only ever gets a constant, and is only tested for 0 or 1.
func (s *search) isFlag(v *edit.Variable) bool {
	return !s.isInput(v) && !slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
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

// staysZero reports whether an array, which may be nil, is in no statement that could give a cell another value.
func (s *search) staysZero(array *edit.Variable) bool {
	return array != nil && array.IsArray() && !slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
		fillsACell := in.Op == "store" && in.Variable() == nil && in.Operands[0].Value != "0"
		mayFill := in.Op == "call" && in.Statement.Kind == edit.Plain && !strings.Contains(in.Callee, "memset")
		return (fillsACell || mayFill) && in.Statement.Uses(array)
	})
}

// isOnlyWritten reports whether an array, which may be nil, is named only to be cleared, or to give a cell a fixed number.
func (s *search) isOnlyWritten(array *edit.Variable) bool {
	return array != nil && array.IsArray() && !slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
		last := in.Statement.Last()
		onlyWrites := last.Op == "declare" || last.Op == "store" && last.Source(0) == nil || strings.Contains(last.Callee, "memset")
		return in.Names(array) && !onlyWrites
	})
}

// isNeverUsed reports whether a variable is named only by statements that set it.
func (s *search) isNeverUsed(v *edit.Variable) bool {
	return !slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
		return in.Op != "declare" && in.Names(v) && variableSetBy(in.Statement) != v
	})
}

// inputIn returns the variable with N that some instructions read, or nil.
func (s *search) inputIn(code []*edit.Instruction) *edit.Variable {
	for _, in := range code {
		if v := in.Variable(); v != nil && s.isInput(v) {
			return v
		}
	}
	return nil
}

// countsToN reports whether the head of a loop names N.
func (s *search) countsToN(loop *edit.Statement) bool {
	return s.inputIn(slices.Concat(loop.Start, loop.Test)) != nil
}

// goesByN reports whether a loop does, or one around it.
func (s *search) goesByN(loop *edit.Statement) bool {
	return loop != nil && (s.countsToN(loop) || s.goesByN(loop.Block.Loop()))
}

// countsSlides reports whether a loop, which may be nil, holds a variable against N.
func (s *search) countsSlides(loop *edit.Statement, v *edit.Variable) bool {
	return loop != nil && s.inputIn(loop.Test) != nil && reads(loop.Test, v)
}
