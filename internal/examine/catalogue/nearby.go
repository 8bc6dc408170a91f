package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// This file finds what a missing statement is likely to be about: what the code around its gap works with.

// around returns the instructions near a gap, the nearest first: its neighbours', and then those of each
// statement that it is in, up to a loop.
func around(g *edit.Gap) (code []*edit.Instruction) {
	for _, s := range []*edit.Statement{g.Previous, g.Next} {
		if s != nil {
			code = append(code, s.Code...)
		}
	}
	for owner := g.Block.Owner; owner != nil; owner = owner.Block.Owner {
		code = append(code, owner.Code...)
		if owner.Kind == edit.Loop {
			break
		}
	}
	return code
}

// cellsNear returns a few that a statement in the gap could name.
func cellsNear(g *edit.Gap) []edit.Place {
	const most = 5
	cells := slices.DeleteFunc(edit.Cells(around(g)), func(p edit.Place) bool { return !p.IsInSight(g) })
	return cells[:min(len(cells), most)]
}

// numbersNear returns a few variables that a statement in the gap could change.
func numbersNear(g *edit.Gap) (numbers []*edit.Variable) {
	const most = 5
	inSight := g.Variables()
	var used []*edit.Variable
	for _, in := range around(g) {
		used = append(used, in.Variable())
	}
	if g.Block.Loop() != nil || g.Block.Function.Name != "main" { // One that is used only further out, as a flag or a count is.
		slices.Reverse(inSight)
		used = append(used, inSight...)
	}
	for _, v := range used {
		if v != nil && v.IsNumber() && slices.Contains(inSight, v) && !slices.Contains(numbers, v) && !isCounterAround(g, v) {
			numbers = append(numbers, v)
		}
	}
	return numbers[:min(len(numbers), most)]
}

// isCounterAround reports whether a for loop around the gap steps a variable.
func isCounterAround(g *edit.Gap, v *edit.Variable) bool {
	for loop := g.Block.Loop(); loop != nil; loop = loop.Block.Loop() {
		if stores(loop.Step, v) {
			return true
		}
	}
	return false
}

// countersAround returns those of the loops around a gap, the innermost first.
func countersAround(g *edit.Gap) (counters []*edit.Variable) {
	for loop := g.Block.Loop(); loop != nil; loop = loop.Block.Loop() {
		if h, _ := headOf(loop); h.counter != nil && slices.Contains(g.Variables(), h.counter) {
			counters = append(counters, h.counter)
		}
	}
	return counters
}
