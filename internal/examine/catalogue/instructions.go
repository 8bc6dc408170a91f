package catalogue

import (
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
)

// This file tells what instructions do, and switches their operands.

func stores(code []*edit.Instruction, v *edit.Variable) bool {
	return slices.ContainsFunc(code, isStoreTo(v))
}

func isStoreTo(v *edit.Variable) func(*edit.Instruction) bool {
	return func(in *edit.Instruction) bool { return in.Op == "store" && in.Variable() == v }
}

func reads(code []*edit.Instruction, v *edit.Variable) bool {
	return slices.ContainsFunc(code, func(in *edit.Instruction) bool { return in.Op == "load" && in.Variable() == v })
}

// firstVariableIn returns the first that some instructions read or write, or nil.
func firstVariableIn(code []*edit.Instruction) *edit.Variable {
	for _, in := range code {
		if v := in.Variable(); v != nil {
			return v
		}
	}
	return nil
}

// stepOf returns what some instructions add to an int, or 0.
func stepOf(code []*edit.Instruction, v *edit.Variable) int {
	if i := slices.IndexFunc(code, isStoreTo(v)); i >= 0 && v.Type == "i32" {
		return head{counter: v}.addedBy(code[i].Source(0))
	}
	return 0
}

// loadsACell reports whether the source of a value, which may be nil, is a cell.
func loadsACell(in *edit.Instruction) bool { return in.IsAccess() && in.Variable() == nil }

// storesACell reports whether an instruction writes what it has read from one.
func storesACell(in *edit.Instruction) bool { return in.Op == "store" && loadsACell(in.Source(0)) }

// isPlusPlus reports whether an instruction is what a ++ or a -- computes.
func isPlusPlus(in *edit.Instruction) bool {
	return strings.HasPrefix(in.Result, "%inc") || strings.HasPrefix(in.Result, "%dec")
}

func isConditionalBranch(in *edit.Instruction) bool { return in.Op == "br" && len(in.Operands) == 3 }

// rowOf returns the instruction that takes a cell's first index, or nil.
func rowOf(cell *edit.Instruction) *edit.Instruction {
	array, _, isIndexing := cell.Index()
	if !isIndexing {
		return nil
	}
	row := cell.Source(array)
	if row.IsAccess() { // An array of pointers holds only the addresses of its rows.
		row = row.Source(1)
	}
	if _, _, isOfARow := row.Index(); !isOfARow {
		return nil
	}
	return row
}

// counterOf returns the first variable in the index that an instruction takes, or nil. The instruction may be nil.
func counterOf(in *edit.Instruction) *edit.Variable {
	_, index, isIndexing := in.Index()
	if !isIndexing {
		return nil
	}
	computed, _ := in.Expression(index)
	return firstVariableIn(computed.Code)
}

// intIndexOf returns the instruction that computes an index, or nil if that is a constant or no int.
func intIndexOf(in *edit.Instruction) *edit.Instruction {
	if _, index, _ := in.Index(); in.Operands[index].Type == "i32" {
		return in.Source(index)
	}
	return nil
}

// offset adds a switch's value to an operand that is an int.
func offset(in *edit.Instruction, operand int, on monitor.Switch) {
	in.SetOperand(operand, in.Prepare("call i32 @__m_offset(i32 %d, i32 %s)", on.Point, in.Operand(operand)))
}

// switchOperand returns a switch that puts another value in the place of an operand.
func switchOperand(s *search, in *edit.Instruction, operand int, other string) monitor.Switch {
	on := s.NewSwitch()
	in.ReplaceOperand(on, operand, other)
	return on
}

// oldValue prepares what a store is about to overwrite. While the switch is off, it reads a number of its own instead.
func oldValue(s *search, store *edit.Instruction, on monitor.Switch) string {
	address := store.Prepare("select i1 %s, ptr %s, ptr %s", store.IsOn(on), store.Operands[1].Value, s.NewNumber())
	return store.Prepare("load %s, ptr %s", store.NumberType(0), address)
}
