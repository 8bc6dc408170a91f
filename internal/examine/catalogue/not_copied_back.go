package catalogue

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
)

// notCopiedBack is a column or a board that is worked on in an array of its own, and stays there.
var notCopiedBack = Mistake{"not-copied-back", Adds, func(s *search) {
	for _, loop := range s.Loops() {
		showsTheResult := slices.ContainsFunc(loop.Code, (*edit.Instruction).Prints) && !s.countsToN(loop)
		if loop.Block.Loop() == nil && loop.Blocks[0].ComesToItsEnd() && !showsTheResult {
			tryWholeBoards(s, loop.Blocks[0].End(), loop)
		}
		if isWholeSlide := loop.Block.Owner == nil && len(loop.Block.Function.Parameters) == 0; isWholeSlide && endsItsFunction(loop) {
			tryWholeBoards(s, loop.After(), loop)
		}
		h, counts := headOf(loop)
		for _, store := range loop.Code {
			if array := columnFilledBy(store); counts && array != nil && loop.Block.End() != nil {
				tryCopyingBack(s, loop, h.counter, array, store.Line())
			}
		}
	}
}}

// endsItsFunction reports whether nothing follows a loop but the bare return that Clang adds.
func endsItsFunction(loop *edit.Statement) bool {
	return loop.After() != nil && (loop.Next() == nil || loop.Next().Code[0].Op == "ret")
}

// tryWholeBoards copies one grid to another of its type, at the end of a round or of a whole loop that uses both.
func tryWholeBoards(s *search, end *edit.Gap, loop *edit.Statement) {
	grids := slices.DeleteFunc(end.Variables(), func(v *edit.Variable) bool {
		isNamed := slices.ContainsFunc(loop.Code, func(in *edit.Instruction) bool { return in.Names(v) })
		return strings.Count(v.Type, "[") != 2 || !v.IsGlobal() && !isNamed // A call may use a global.
	})
	for _, to := range grids {
		for _, from := range grids {
			if from != to && from.Type == to.Type {
				on := s.NewSwitch()
				copyWhole(end.When(on), from.Type, from.Address, to.Address)
				s.offerAt(end, on, say("fix.board-not-copied-back", to.Name, from.Name))
			}
		}
	}
}

// columnFilledBy returns the array of one dimension that an instruction stores into, or nil.
func columnFilledBy(store *edit.Instruction) *edit.Variable {
	if cell, isOne := store.Cell(); isOne && store.Op == "store" && cell.Array != nil && cell.Array.Type == fourInts {
		return cell.Array
	}
	return nil
}

func tryCopyingBack(s *search, loop *edit.Statement, counter, array *edit.Variable, filled int) {
	end := loop.Block.End()
	for _, cell := range edit.Cells(loop.Code) {
		if cell.Array == array || cell.Type != "i32" ||
			!slices.Contains(cell.Variables(), counter) || !cell.With(counter, "0").IsInSight(end) {
			continue
		}
		on := s.NewSwitch()
		code := end.When(on)
		for row := range engine.Size {
			tile := code.LoadInt(code.Compute("getelementptr i32, ptr %s, i32 %d", array.Address, row))
			code.Store(tile, cell.With(counter, strconv.Itoa(row)))
		}
		s.offerAt(end, on, say("fix.not-copied-back", array.Name, line(filled)))
		return
	}
}
