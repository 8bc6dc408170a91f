package detect

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
)

// This file finds a merge that a slide makes, and must not.

// wrongTurn returns the column's tiles as the slide's merges leave them, and the
// first thing that the slide does and must not.
func (s slide) wrongTurn() (tiles []*record.Tile, _ *claim) {
	tiles = slices.Clone(s.before)
	for _, t := range s.merges() {
		if found := cmp.Or(s.wrongMerge(t), s.usedAgain(t)); found != nil {
			return tiles, found
		}
		if i := slices.Index(tiles, t.Parent); i >= 0 {
			tiles[i] = t
			tiles = slices.DeleteFunc(tiles, func(other *record.Tile) bool { return other == t.Partner })
		}
	}
	if !s.isShown {
		return tiles, nil
	}
	return tiles, s.wrongBoard(tiles)
}

// merges returns the tiles that the slide computes for its column. A number that
// is only on its way, as in a helper or in a swap by arithmetic, is no tile.
func (s slide) merges() []*record.Tile {
	return where(s.Made, func(t *record.Tile) bool {
		isOurs := t.Column == s.column || t.Partner != nil && t.Partner.Column == s.column
		return isOurs && s.Has(t.Made.Time) && (isDoubling(t) || s.lasts(t))
	})
}

func isDoubling(t *record.Tile) bool {
	return t.IsMerge() && t.Partner.Value == t.Parent.Value && t.Value == 2*t.Parent.Value
}

// lasts reports whether a computed tile is still there when the slide ends.
func (s slide) lasts(t *record.Tile) bool {
	if s.isShown {
		return len(s.board.CellsOf(s.End, t)) > 0
	}
	isMadeOfIt := func(later *record.Tile) bool {
		return s.Has(later.Made.Time) && (later.Parent == t || later.Partner == t)
	}
	return t.IsMerge() && !slices.ContainsFunc(s.Made, isMadeOfIt)
}

func (s slide) wrongMerge(t *record.Tile) *claim {
	w, parent, partner := t.Made, t.Parent, t.Partner
	merging, column := line(w.Line()), s.column+1
	for _, used := range []*record.Tile{parent, partner} {
		if slices.Contains(s.merges(), used) && partner != nil && t.Value == 2*parent.Value {
			return s.mergedTwice(used, w)
		}
	}
	a, b := slices.Index(s.before, parent), slices.Index(s.before, partner)
	lower, upper := min(a, b), max(a, b)
	switch {
	case partner == nil && testsAGuess(w.Guard, parent.Value):
		return nil
	case partner == nil && t.Value == 2*parent.Value:
		return cmp.Or(s.copiedBefore(w, parent), s.blameTest(say("cause.merge.alone", s.number, merging, parent.Value, column), w))
	case partner == nil:
		return s.blame(say("cause.value.changed", s.number, merging, parent.Value, t.Value), w)
	case partner.Column != parent.Column && !s.survey.IsTurned:
		return s.blameTest(say("cause.merge.across", s.number, merging, parent.Column+1, partner.Column+1), w)
	case partner.Value != parent.Value:
		return s.blameTest(say("cause.merge.unequal", s.number, merging, parent.Value, partner.Value), w)
	case t.Value != 2*parent.Value:
		return s.blame(say("cause.value.sum", s.number, merging, parent.Value, t.Value), w)
	case lower < 0:
		return nil
	case upper-lower > 1 && s.before[lower+1].Value != parent.Value:
		return s.blame(say("cause.merge.past", s.number, merging, parent.Value, s.before[lower+1].Value, column), w)
	case upper-lower == 1 && !slices.Contains(s.pairs(), lower) && len(s.merges()) == 1:
		return s.blame(say("cause.merge.from-top", s.number, merging, parent.Value, column), w, innermostLoop(w.Moment))
	}
	return nil
}

// testsAGuess reports whether a branch, which may be nil, has read a value that the record has not followed from the input.
// That is so after a push_back, say. Which of the tiles with that value it is, is then only a guess.
func testsAGuess(b *record.Branch, value int) bool {
	return b != nil && slices.ContainsFunc(b.Tested, func(r *record.Read) bool {
		w := r.Source
		return r.Value == value && (w == nil || w.Site.IsLibrary && w.Site.Kind != monitor.InputCall && w.Copied == nil)
	})
}

// blameTest is blame for a merge that its test should not have let happen.
func (s slide) blameTest(c *claim, w *record.Write) *claim {
	if w.Guard != nil && !isOfAPair(w.Guard) {
		c.on(w.Guard.Line())
	}
	return s.blame(c, w)
}

// isOfAPair reports whether a test is of two equal tiles in one column.
func isOfAPair(b *record.Branch) bool {
	return len(b.Tiles) == 2 && b.Tiles[0].Value == b.Tiles[1].Value && b.Tiles[0].Column == b.Tiles[1].Column
}

// usedAgain reports a tile that a merge has used up, and that then goes the same way as its sum.
func (s slide) usedAgain(sum *record.Tile) *claim {
	merge := sum.Made
	isUsedUp := func(t *record.Tile) bool { return t != nil && (t == sum.Parent || t == sum.Partner) }
	for _, w := range s.Writes {
		if w.Time <= merge.Time || !s.Has(w.Time) || w.Tile == nil || w.Tile == sum || !w.IsOfArray() {
			continue
		}
		mergesIt := w.Tile.Made == w && isDoubling(w.Tile) && (isUsedUp(w.Tile.Parent) || isUsedUp(w.Tile.Partner))
		copiesIt := isUsedUp(w.Tile) && w.Line() != merge.Line() && w.In == merge.In && s.passesOn(w, merge)
		if mergesIt || copiesIt {
			found := say("cause.merge.used-again", s.number, line(merge.Line()), sum.Parent.Value, s.column+1, line(w.Line()))
			return s.about(found.on(merge.Line(), w.Line(), innermostLoop(w.Moment)).at(w.Time), sum, w.Tile)
		}
	}
	return nil
}

// passesOn reports whether a write puts a tile for good into another array than a merge has taken it from.
func (s slide) passesOn(w, merge *record.Write) bool {
	// Which tile the library has copied is only a guess, if there is a third of that value.
	couldBeMeant := where(s.before, func(t *record.Tile) bool { return t.Value == w.Value || 2*t.Value == w.Value })
	isCertain := w.Copied != nil || len(couldBeMeant) == 2
	isInPlace := slices.ContainsFunc(merge.Operands, func(o record.Operand) bool {
		from := o.Origin((*record.Read).IsOfArray)
		return from != nil && from.Object == w.Object
	})
	return isCertain && !isInPlace && w.In.End > 0 && s.Holder(w.Address, w.In.End) == w
}

// mergedTwice reports a write that merges a new tile again, and what has brought the loop back to that.
func (s slide) mergedTwice(sum *record.Tile, w *record.Write) *claim {
	twice := say("cause.merge.twice", s.number, line(w.Line()), sum.Value, s.column+1)
	if loops := w.Loops(); len(loops) > 0 && sum.Made.IsIn(loops[0]) {
		for _, back := range s.stepsBack(loops[0]) {
			if sum.Made.Time < back.Time && back.Time < w.Time {
				twice.and(say("cause.turned-back", line(back.Line()), back.Name(), back.Value))
				return s.blame(twice.on(back.Line()), w)
			}
		}
	}
	return s.blame(twice, w, s.repeater(sum.Made, w))
}

// stepsBack returns the writes in a loop's body that move its counter against the loop's own step.
func (s study) stepsBack(loop *record.Pass) []*record.Write {
	direction := func(w *record.Write) int {
		if before := s.Holder(w.Address, w.Time-1); before != nil {
			return cmp.Compare(w.Value, before.Value)
		}
		return 0
	}
	i := slices.IndexFunc(s.Writes, func(w *record.Write) bool { return w.In == loop && w.Line() == loop.Line && w.Tile == nil })
	if i < 0 {
		return nil
	}
	step := s.Writes[i]
	return where(s.WritesTo(step.Address), func(w *record.Write) bool {
		return w.IsIn(loop) && w.Line() != loop.Line && direction(w) == -direction(step) && w.Name() != ""
	})
}

// repeater returns the line that led from one write to a later one: their
// closest common loop, or else the call or the loop that the later is in.
func (s slide) repeater(first, second *record.Write) int {
	inner := 0
	for p := second.In; p != nil; p = p.Parent {
		switch {
		case !first.IsIn(p):
			inner = p.Line
		case p.IsLoop() && p != s.loop && p.Round(first.Time) != p.Round(second.Time):
			return p.Line
		default:
			return inner
		}
	}
	return 0
}
