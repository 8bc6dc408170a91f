package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

var notStepped = Mistake{"not-stepped", Adds, func(s *search) {
	for _, g := range s.Gaps() {
		if g.Block.Owner == nil {
			continue
		}
		numbers := numbersNear(g)
		if loop := g.Block.Loop(); loop != nil && g.Block.Owner.Kind == edit.If { // A second step skips the other tile of a pair.
			if h, counts := headOf(loop); counts && !slices.Contains(numbers, h.counter) {
				numbers = append(numbers, h.counter)
			}
		}
		for _, v := range slices.DeleteFunc(numbers, func(v *edit.Variable) bool { return s.isFlag(v) || s.holdsATile(v) }) {
			steps := []int{1, -1}
			if s.isInput(v) { // More slides would only make up for a faulty one.
				steps = []int{-1}
			}
			for _, by := range steps {
				on := g.Act(edit.Action{Verb: edit.Add, Target: v.Place(), Number: by})
				e := s.offerAt(g, on, aboutStep(v.Name, by))
				goesBack := g.Block.Loop() != nil && stepOf(g.Block.Loop().Step, v) == -by
				e.IsUsual, e.IsInTheText = g.Next == nil && !goesBack, g.Next == nil && waitsInVain(g.Block.Owner, v)
				if s.countsSlides(g.Block.Loop(), v) {
					e.Stage = report.Slides
				}
			}
		}
		tryLengths(s, g)
		if g.Block.Owner.Kind == edit.If && g.Next == nil {
			tryCountsInAnArray(s, g)
		}
	}
}}

func aboutStep(name string, by int) report.Fix {
	way := say("fix.goes-up")
	if by < 0 {
		way = say("fix.goes-down")
	}
	return then(say("fix.not-stepped", name), way)
}

// waitsInVain reports whether a loop's test starts with a variable, and nothing in the loop sets any variable of that test.
func waitsInVain(loop *edit.Statement, v *edit.Variable) bool {
	if loop.Kind != edit.Loop || firstVariableIn(loop.Test) != v {
		return false
	}
	return !slices.ContainsFunc(loop.Code, func(in *edit.Instruction) bool {
		return in.Op == "store" && in.Variable() != nil && reads(loop.Test, in.Variable()) && !slices.Contains(loop.Start, in)
	})
}

// tryLengths steps a cell or a member that serves as an index near a gap, such as height[c] or list.length.
func tryLengths(s *search, g *edit.Gap) {
	for _, cell := range cellsNear(g) {
		if cell.Array == nil {
			continue
		}
		for _, index := range edit.Cells(cell.Address.Code) {
			on := g.Act(edit.Action{Verb: edit.Add, Target: index, Number: 1})
			s.offerAt(g, on, say("fix.index-not-stepped", cell.Array.Name)).IsUsual = g.Next == nil
		}
	}
}

// tryCountsInAnArray steps a cell such as count[c]: one that the function steps elsewhere, or any for an empty if.
func tryCountsInAnArray(s *search, g *edit.Gap) {
	var counts []edit.Place
	for _, statement := range g.Block.Function.Body.All() {
		if g.Previous == nil {
			counts = append(counts, edit.Cells(statement.Own())...)
		} else if stepped, isStepped := placeSteppedBy(statement); isStepped {
			counts = append(counts, stepped)
		}
	}
	actions := g.NewActions()
	for _, cell := range namedAt(g, counts) {
		s.offerAt(g, actions.Act(edit.Action{Verb: edit.Add, Target: cell, Number: 1}), aboutStep(cell.Array.Name, 1))
	}
}
