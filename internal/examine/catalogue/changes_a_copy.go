package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// changesACopy takes a variable that was set from a cell for another name of that cell.
// The edit stores each later value in the cell too.
var changesACopy = Mistake{"changes-a-copy", Rearranges, func(s *search) {
	for _, copying := range s.Statements() {
		copied, cell, isACopy := copyOfACell(copying)
		if !isACopy {
			continue
		}
		for _, change := range lostChanges(copied, copying) {
			if after := change.After(); after != nil && cell.IsInSight(after) {
				on := after.Act(edit.Action{Verb: edit.Take, Target: cell, Source: copied.Place()})
				s.offer(on, say("fix.changes-a-copy", line(change.Line), copied.Name, line(copying.Line))).IsInTheText = true
			}
		}
	}
}}

// copyOfACell returns both sides of a statement such as below = grid[r][c].
func copyOfACell(statement *edit.Statement) (copied *edit.Variable, cell edit.Place, isACopy bool) {
	store := statement.Code[len(statement.Code)-1]
	if statement.Kind != edit.Plain || store.Op != "store" || store.Variable() == nil || !loadsACell(store.Source(0)) {
		return nil, cell, false
	}
	cells := edit.Cells([]*edit.Instruction{store.Source(0)})
	if len(cells) == 0 {
		return nil, cell, false
	}
	return store.Variable(), cells[0], true
}

// lostChanges returns the statements that set a variable after its last use in a block, from one of that block's statements on.
func lostChanges(v *edit.Variable, from *edit.Statement) (changes []*edit.Statement) {
	for _, s := range slices.Backward(from.Block.All()) {
		if s == from {
			break
		}
		if s.Kind == edit.Plain && stores(s.Code, v) {
			changes = append(changes, s)
		} else if reads(s.Own(), v) {
			break
		}
	}
	return changes
}
