package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// This file makes up cells that a missing statement may name, though no code near its gap does: such as list[length].

// cellsAtHand takes those that the function names anywhere, as they are or with one other index.
func (s *search) cellsAtHand(g *edit.Gap) []edit.Place {
	var written, cells []edit.Place
	for _, statement := range g.Block.Function.Body.Statements {
		written = append(written, slices.DeleteFunc(edit.Cells(statement.Code), isANeighbour)...)
	}
	indices := s.indicesAt(g)
	for _, cell := range written {
		for _, v := range cell.Variables() {
			for _, index := range indices {
				if v.Type == index.Type && index.Array != cell.Array {
					cells = append(cells, cell.Using(v, index))
				}
			}
		}
	}
	const most = 16
	cells = slices.DeleteFunc(namedAt(g, append(cells, written...)), func(cell edit.Place) bool { return !s.isIndexedAt(g, cell) })
	return cells[:min(len(cells), most)]
}

// isANeighbour reports a cell such as a[i - 1].
func isANeighbour(cell edit.Place) bool {
	return slices.ContainsFunc(cell.Address.Code, func(in *edit.Instruction) bool {
		return (in.Op == "add" || in.Op == "sub") && in.Source(1) == nil
	})
}

// indicesAt returns what the gap's block steps, and the numbers near it that are no tile, no flag and not N.
func (s *search) indicesAt(g *edit.Gap) (indices []edit.Place) {
	for _, statement := range g.Block.Statements {
		if stepped, isStepped := placeSteppedBy(statement); isStepped && stepped.IsInSight(g) {
			indices = append(indices, stepped)
		}
	}
	for _, v := range slices.Concat(countersAround(g), numbersNear(g)) {
		if !s.holdsATile(v) && !s.isInput(v) && !s.countsSlides(outermostLoopAround(g), v) && !slices.ContainsFunc(indices, v.Place().Is) {
			indices = append(indices, v.Place())
		}
	}
	return indices
}

func outermostLoopAround(g *edit.Gap) *edit.Statement {
	if loop := g.Block.Loop(); loop != nil && outermostLoop(loop) != nil {
		return outermostLoop(loop)
	}
	return g.Block.Loop()
}

// isIndexedAt leaves out a[i][i], and a cell whose counter is that of another loop.
func (s *search) isIndexedAt(g *edit.Gap, cell edit.Place) bool {
	variables := cell.Variables()
	for i, v := range variables {
		isOfAnotherLoop := slices.ContainsFunc(s.Loops(), func(loop *edit.Statement) bool { return stores(loop.Start, v) }) &&
			!slices.Contains(countersAround(g), v)
		if isOfAnotherLoop || slices.Contains(variables[:i], v) && !cell.IsIndexedByACell() {
			return false
		}
	}
	return true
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
