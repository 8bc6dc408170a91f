package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// This file makes up cells that a missing statement may name, though no code near its gap does: such as list[length].

// cellsAtHand takes those that the function names anywhere, as they are or with one other index.
func (s *search) cellsAtHand(g *edit.Gap) []edit.Place {
	const most = 16
	var written, cells []edit.Place
	for _, statement := range g.Block.Function.Body.Statements {
		written = append(written, slices.DeleteFunc(edit.Cells(statement.Code), isANeighbour)...)
	}
	indices := s.indicesAt(g)
	for _, cell := range written {
		for _, index := range indices {
			cells = append(cells, indexedBy(cell, index)...)
		}
	}
	cells = slices.DeleteFunc(namedAt(g, append(cells, written...)), func(cell edit.Place) bool {
		return slices.ContainsFunc(cell.Variables(), func(v *edit.Variable) bool { return s.countsAnotherLoop(g, v) })
	})
	return cells[:min(len(cells), most)]
}

// isANeighbour reports a cell such as a[i - 1].
func isANeighbour(cell edit.Place) bool {
	return slices.ContainsFunc(cell.Address.Code, func(in *edit.Instruction) bool {
		return (in.Op == "add" || in.Op == "sub") && in.Source(1) == nil
	})
}

// indicesAt returns what the gap's block steps, and the numbers near it that hold no tile and count no slides.
func (s *search) indicesAt(g *edit.Gap) (indices []edit.Place) {
	for _, statement := range g.Block.Statements {
		if stepped, isStepped := placeSteppedBy(statement); isStepped && stepped.IsInSight(g) {
			indices = append(indices, stepped)
		}
	}
	for _, v := range slices.Concat(countersAround(g), numbersNear(g)) {
		if !s.holdsATile(v) && !s.isInput(v) && !s.countsSlidesAround(g, v) && !slices.ContainsFunc(indices, v.Place().Is) {
			indices = append(indices, v.Place())
		}
	}
	return indices
}

func (s *search) countsSlidesAround(g *edit.Gap, v *edit.Variable) bool {
	for loop := g.Block.Loop(); loop != nil; loop = loop.Block.Loop() {
		if s.countsSlides(loop, v) {
			return true
		}
	}
	return false
}

// indexedBy returns a cell with an index in the place of each of its numbers in turn. It makes no a[i][i].
func indexedBy(cell, index edit.Place) (cells []edit.Place) {
	isTheIndex := func(v *edit.Variable) bool { return index.Variable != nil && v.Name == index.Variable.Name }
	if index.Array == cell.Array || slices.ContainsFunc(cell.Variables(), isTheIndex) {
		return nil
	}
	for _, v := range cell.Variables() {
		if v.Type == index.Type {
			cells = append(cells, cell.Using(v, index))
		}
	}
	return cells
}

// countsAnotherLoop reports a variable that holds at a gap only what a for has left in it.
func (s *search) countsAnotherLoop(g *edit.Gap, v *edit.Variable) bool {
	startsIt := func(loop *edit.Statement) bool { return stores(loop.Start, v) }
	return slices.ContainsFunc(s.Loops(), startsIt) && !slices.Contains(countersAround(g), v)
}

// namedAt returns the cells that the same words would name in a gap, each once. A loop there may have its own counter of the same name.
func namedAt(g *edit.Gap, cells []edit.Place) (named []edit.Place) {
	inSight := g.Variables()
	for _, cell := range cells {
		for _, v := range cell.Variables() {
			i := slices.IndexFunc(inSight, func(other *edit.Variable) bool { return other.Name == v.Name && other.Type == v.Type })
			if i >= 0 && inSight[i] != v && v.IsNumber() {
				cell = cell.Using(v, inSight[i].Place())
			}
		}
		if cell.Array != nil && cell.IsInSight(g) && !slices.ContainsFunc(named, cell.Is) {
			named = append(named, cell)
		}
	}
	return named
}
