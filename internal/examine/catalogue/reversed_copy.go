package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// reversedCopy turns a = b into b = a.
var reversedCopy = Mistake{"reversed-copy", Rearranges, func(s *search) {
	for _, statement := range s.Statements() {
		store := statement.Code[len(statement.Code)-1]
		if statement.Kind != edit.Plain || store.Op != "store" || !statement.IsMovable() || statement.After() == nil {
			continue
		}
		load := store.Source(0)
		if load == nil || load.Op != "load" || !slices.Contains(statement.Block.Gaps(), statement.Before()) {
			continue
		}
		if left, right := placesOf(store), placesOf(load); len(left) == 1 && len(right) == 1 {
			on := statement.Before().Act(edit.Action{Verb: edit.TakeInstead, Target: right[0], Source: left[0]})
			s.offer(on, say("fix.reversed-copy", line(statement.Line)))
		}
	}
}}

// placesOf returns the one that a load or a store names, or none.
func placesOf(access *edit.Instruction) []edit.Place {
	if v := access.Variable(); v != nil && v.IsNumber() {
		return []edit.Place{v.Place()}
	}
	return edit.Cells([]*edit.Instruction{access})
}
