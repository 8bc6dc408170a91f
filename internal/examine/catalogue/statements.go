package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/text/fact"
)

// This file tells what kind of statement one is, for the mistakes that share the question.

// isAssignment reports whether a statement, which may be nil, is one that could stand elsewhere.
func isAssignment(s *edit.Statement) bool {
	return s.IsMovable() && s.Kind == edit.Plain && s.Last().Op == "store"
}

// copiesACell reports whether it assigns just the value of one.
func copiesACell(s *edit.Statement) bool {
	return isAssignment(s) && storesACell(s.Last())
}

// twoCellsOf returns those of an assignment that names just two: the one that it reads, and the one that it writes.
func twoCellsOf(s *edit.Statement) (from, to edit.Place, hasTwo bool) {
	if cells := edit.Cells(s.Code); isAssignment(s) && len(cells) == 2 {
		return cells[0], cells[1], true
	}
	return from, to, false
}

// cellSetTo returns the one that a statement gives a number.
func cellSetTo(number string, statement *edit.Statement) (_ edit.Place, isSet bool) {
	cell, isACell := statement.Last().Cell()
	return cell, isACell && isAssignment(statement) && statement.Last().Operands[0].Value == number && statement.After() != nil
}

func isPlainCall(s *edit.Statement, f *edit.Function) bool {
	last := s.Last()
	return f != nil && s.Kind == edit.Plain && last.Op == "call" && last.Callee == f.Symbol
}

// isAStep reports whether a statement may be a whole step of a slide: it is a loop, or calls one of the student's functions.
func isAStep(s *edit.Statement) bool {
	return s.Kind == edit.Loop || s.Kind == edit.Plain && s.Callee() != nil
}

func readsInput(s *edit.Statement) bool {
	if callee := s.Callee(); callee != nil {
		return slices.ContainsFunc(callee.Body.Statements, func(inner *edit.Statement) bool {
			return slices.ContainsFunc(inner.Code, (*edit.Instruction).Reads)
		})
	}
	return slices.ContainsFunc(s.Code, (*edit.Instruction).Reads)
}

// isInnermost reports whether a block holds no if and no loop.
func isInnermost(b *edit.Block) bool {
	return !slices.ContainsFunc(b.Statements, func(s *edit.Statement) bool { return len(s.Blocks) > 0 })
}

// placeSteppedBy returns the variable or the cell to which a statement adds a fixed number. The statement may be nil.
func placeSteppedBy(s *edit.Statement) (_ edit.Place, isStepped bool) {
	if !isAssignment(s) {
		return edit.Place{}, false
	}
	store, sum := s.Last(), s.Last().Source(0)
	if sum == nil || sum.Op != "add" && sum.Op != "sub" || sum.Source(1) != nil {
		return edit.Place{}, false
	}
	if v := store.Variable(); v != nil {
		return v.Place(), sum.Source(0).Variable() == v
	}
	stored, isACell := store.Cell()
	loaded, _ := sum.Source(0).Cell()
	return stored, isACell && stored.Is(loaded)
}

func kindOf(owner *edit.Statement) fact.Kind {
	if owner.Kind == edit.Loop {
		return "loop"
	}
	return "if"
}

func outermostLoop(s *edit.Statement) (outermost *edit.Statement) {
	for loop := s.Block.Loop(); loop != nil; loop = loop.Block.Loop() {
		outermost = loop
	}
	return outermost
}
