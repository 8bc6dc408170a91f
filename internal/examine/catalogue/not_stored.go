package catalogue

import (
	"cmp"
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
		cells, near, actions := s.cellsAtHand(g), cellsNear(g), g.NewActions()
		for _, source := range s.tilesAt(g, cells) {
			for _, target := range cells {
				if !target.Is(source) && (source.Array != target.Array || slices.ContainsFunc(near, source.Is)) {
					tryStoring(s, g, actions, target, source)
				}
			}
		}
	}
}}

// lacksAStore reports whether a gap's block gives no cell a tile. The gap must be beside the step
// of an index, or at the top of a block that has no other in it and does not jump away.
func lacksAStore(g *edit.Gap) bool {
	b := g.Block
	if b.Owner == nil || slices.ContainsFunc(b.Statements, mayStoreATile) {
		return false
	}
	stepsAnIndex := func(step *edit.Statement) bool {
		stepped, isStepped := placeSteppedBy(step)
		return isStepped && (isInnermost(b) || !slices.Contains(countersAround(g), stepped.Variable))
	}
	startsAPlainBlock := g.Previous == nil && isInnermost(b) && !slices.ContainsFunc(b.Statements, onlyJumps)
	return stepsAnIndex(g.Previous) || stepsAnIndex(g.Next) || startsAPlainBlock
}

func mayStoreATile(s *edit.Statement) bool {
	if _, isStepped := placeSteppedBy(s); isStepped || s.Kind != edit.Plain {
		return false
	}
	return s.Callee() != nil || slices.ContainsFunc(s.Code, func(in *edit.Instruction) bool {
		return in.Op == "store" && in.Variable() == nil && in.Source(0) != nil || in.IsInputOrOutput()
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

// tryStoring doubles the tile under a test for a pair. It also tries a step of the target's index, if the block has none.
func tryStoring(s *search, g *edit.Gap, actions *edit.Actions, target, source edit.Place) {
	store := edit.Action{Verb: edit.Take, Target: target, Source: source}
	fix, stage := aboutCopy(cmp.Or(source.Variable, source.Array), target.Array), report.Falls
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
