package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// reversedCopy turns a = b into b = a.
var reversedCopy = Mistake{"reversed-copy", Rearranges, func(s *search) {
	for _, statement := range s.Statements() {
		store := statement.Last()
		if statement.Kind != edit.Plain || store.Op != "store" || !statement.IsMovable() || statement.After() == nil {
			continue
		}
		load := store.Source(0)
		if load == nil || load.Op != "load" || !slices.Contains(statement.Block.Gaps(), statement.Before()) {
			continue
		}
		left, namesLeft := placeOf(store)
		right, namesRight := placeOf(load)
		if namesLeft && namesRight {
			on := statement.Before().Act(edit.Action{Verb: edit.TakeInstead, Target: right, Source: left})
			s.offer(on, say("fix.reversed-copy", line(statement.Line)))
		}
	}
}}

// placeOf returns the number or the cell that a load or a store names.
func placeOf(access *edit.Instruction) (_ edit.Place, isOne bool) {
	if v := access.Variable(); v != nil && v.IsNumber() {
		return v.Place(), true
	}
	return access.Cell()
}
