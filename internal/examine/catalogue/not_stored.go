package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// notStored is a tile that does not get into its list or out of it, or a sum that does not get to the board.
// No code near the gap need name that cell, so it is tried only where a block seems to lack a store.
var notStored = Mistake{notAssigned.ID, Adds, func(s *search) {
	for _, g := range s.Gaps() {
		if !lacksAStore(g) {
			continue
		}
		cells, actions := s.cellsAtHand(g), g.NewActions()
		for _, source := range s.tilesAt(g, cells) {
			for _, target := range cells {
				isNear := slices.ContainsFunc(cellsNear(g), source.Is)
				if !target.Is(source) && (source.Array != target.Array || isNear) {
					tryStoring(s, g, actions, target, source)
				}
			}
		}
	}
}}

// lacksAStore reports whether a gap's block gives no cell a tile, and either steps something beside the gap or is empty.
// Under a test for a pair, it need do neither.
func lacksAStore(g *edit.Gap) bool {
	b := g.Block
	if b.Owner == nil || slices.ContainsFunc(b.Statements, mayStoreATile) {
		return false
	}
	stepsAnIndex := func(step *edit.Statement) bool {
		stepped, isStepped := placeSteppedBy(step)
		return isStepped && (isInnermost(b) || !slices.Contains(countersAround(g), stepped.Variable))
	}
	return stepsAnIndex(g.Previous) || stepsAnIndex(g.Next) || g.Previous == nil && isInnermost(b) && !slices.ContainsFunc(b.Statements, onlyJumps)
}

func mayStoreATile(s *edit.Statement) bool {
	if _, isAStep := placeSteppedBy(s); isAStep || s.Kind != edit.Plain {
		return false
	}
	return slices.ContainsFunc(s.Code, func(in *edit.Instruction) bool {
		return in.Op == "store" && in.Variable() == nil && in.Source(0) != nil || in.IsInputOrOutput() || s.Callee() != nil
	})
}

// tilesAt returns the places that may hold the tile which a statement in a gap is about.
func (s *search) tilesAt(g *edit.Gap, atHand []edit.Place) []edit.Place {
	tiles := cellsNear(g)
	for _, v := range numbersNear(g) {
		if s.holdsATile(v) {
			tiles = append(tiles, v.Place())
		}
	}
	if len(tiles) == 0 {
		return atHand
	}
	return tiles
}

// tryStoring steps the target's index too, if the block does not.
func tryStoring(s *search, g *edit.Gap, actions *edit.Actions, target, source edit.Place) {
	from := source.Array
	if source.Variable != nil {
		from = source.Variable
	}
	store, fix, stage := edit.Action{Verb: edit.Take, Target: target, Source: source}, aboutCopy(from, target.Array), report.Falls
	if owner := g.Block.Owner; g.Block == owner.Blocks[0] && slices.ContainsFunc(owner.Test, s.looksForAPair) {
		store.Verb, fix, stage = edit.TakeTwice, say("fix.sum-not-stored", target.Array.Name), report.Merges
	}
	s.offerAt(g, actions.Act(store), fix).Stage = stage
	for _, index := range target.Variables() {
		if !index.IsNumber() || isAnIndexAt(g, index) || isSteppedIn(g.Block, index) {
			continue
		}
		for _, by := range []int{1, -1} {
			e := s.offerAt(g, actions.Act(store), then(fix, say("fix.index-not-stepped", target.Array.Name)))
			e.Stage, e.Switches = stage, e.With(actions.Act(edit.Action{Verb: edit.Add, Target: index.Place(), Number: by}))
		}
	}
}

func isSteppedIn(b *edit.Block, v *edit.Variable) bool {
	return slices.ContainsFunc(b.Statements, func(s *edit.Statement) bool { return stepOf(s.Own(), v) != 0 })
}
