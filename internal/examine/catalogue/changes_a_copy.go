package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// changesACopy is below = grid[r][c], followed by below *= 2 in the belief that this changes the cell.
// The edit stores the variable's new value in that cell too.
var changesACopy = Mistake{"changes-a-copy", Rearranges, func(s *search) {
	var inOneBlock groups[*edit.Block] // A merge changes two cells.
	for _, change := range s.Statements() {
		v := variableSetBy(change)
		if v == nil || cellCopiedBy(change) != nil || change.After() == nil {
			continue
		}
		copying := lastToSet(v, change)
		if cell := cellCopiedBy(copying); cell != nil && cell.IsInSight(change.After()) {
			on := change.After().Act(edit.Action{Verb: edit.Take, Target: *cell, Source: v.Place()})
			inOneBlock.add(change.Block, *s.offer(on, say("fix.changes-a-copy", line(change.Line), v.Name, line(copying.Line))))
		}
	}
	inOneBlock.offerEachTogether(s)
}}

// cellCopiedBy returns the right side of a statement such as below = grid[r][c], or nil.
func cellCopiedBy(s *edit.Statement) *edit.Place {
	if variableSetBy(s) == nil {
		return nil
	}
	if cell, isOne := s.Last().Source(0).Cell(); isOne {
		return &cell
	}
	return nil
}

// lastToSet returns the nearest statement that sets a variable on the way to another, or nil.
func lastToSet(v *edit.Variable, from *edit.Statement) *edit.Statement {
	for inner := from; inner != nil; inner = inner.Block.Owner {
		statements := inner.Block.Statements
		for _, earlier := range slices.Backward(statements[:slices.Index(statements, inner)]) {
			if variableSetBy(earlier) == v {
				return earlier
			}
		}
	}
	return nil
}
