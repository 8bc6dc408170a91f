package detect

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/record"
)

// This file finds a tile that a slide has lost, doubled, made up or misplaced.

// wrongBoard holds the board after the slide against the tiles that it should have.
func (s slide) wrongBoard(tiles []*record.Tile) *claim {
	for column := range engine.Size {
		for _, w := range s.board.Column(column, s.End) {
			hasLeftUs := slices.Contains(tiles, w.Tile) && !s.isOnBoard(w.Tile)
			if w.Tile != nil && w.Tile.Column != column && (column == s.column || hasLeftUs) {
				return s.movedSideways(w, column)
			}
		}
	}
	for _, t := range tiles {
		if !s.isOnBoard(t) {
			return s.lost(t)
		}
	}
	found := s.board.Column(s.column, s.End)
	for i, w := range found {
		twin := slices.IndexFunc(found[:i], func(other *record.Write) bool { return other.Tile == w.Tile })
		switch {
		case w.Tile == nil:
			return s.foreign(w)
		case twin >= 0:
			return s.leftOver(w, found[twin])
		case !slices.Contains(tiles, w.Tile):
			return s.leftOver(w, nil)
		}
	}
	for i, w := range found {
		if w.Value != tiles[i].Value {
			last := latest(found...)
			return s.blame(say("cause.order", s.number, s.column+1), earliestCopy(last, s.Start), last.Line())
		}
	}
	return nil
}

func (s slide) isOnBoard(t *record.Tile) bool { return slices.Contains(s.tilesAtEnd(), t) }

func latest(writes ...*record.Write) *record.Write {
	return slices.MaxFunc(writes, func(a, b *record.Write) int { return a.Time - b.Time })
}

// earliestCopy follows a write back through scratch arrays, but not to before a time.
func earliestCopy(w *record.Write, since int) *record.Write {
	for from := w; from.Copied != nil && from.Copied.Source != nil && from.Copied.Source.Time > since; from = from.Copied.Source {
		if source := from.Copied.Source; source.IsOfArray() && source.Object != w.Object {
			return source
		}
	}
	return w
}

// originOf follows a write back through all copies, but not to before a time. It returns the first that went into an array.
func originOf(w *record.Write, since int) *record.Write {
	for from := w; from.Copied != nil && from.Copied.Source != nil && from.Copied.Source.Time > since; from = from.Copied.Source {
		if source := from.Copied.Source; source.IsOfArray() {
			w = source
		}
	}
	return w
}

// scratch returns the read from an array other than the board that a write copies, or nil.
func (s slide) scratch(w *record.Write) *record.Read {
	r := w.FromArray()
	if r == nil || r.Name() == "" || r.Source == nil || s.board.IsRead(r) {
		return nil
	}
	return r
}

// movedSideways reports a tile that has come into another column than its own.
func (s slide) movedSideways(w *record.Write, column int) *claim {
	if found := s.stale(w); found != nil {
		return found
	}
	// It may have fallen in that column since.
	for from := w.Copied.Origin(s.board.IsRead); from != nil && from.Source != nil; from = w.Copied.Origin(s.board.IsRead) {
		if _, fromColumn, _ := s.board.Cell(from.Address); fromColumn != column {
			break
		}
		w = from.Source
	}
	// If rows and columns are mixed up, the reading is as likely at fault as the sliding.
	found := say("cause.sideways", s.number, line(w.Line()), w.Value, w.Tile.Column+1, column+1)
	return s.blame(found, w, earliestCopy(w, s.Start).Line(), s.Inputs[1].Line())
}

// stale reports a write that copies from a scratch array what an earlier run of its loop has copied already.
func (s slide) stale(w *record.Write) *claim {
	r := s.scratch(w)
	isEarlierCopy := func(earlier *record.Write) bool {
		from := earlier.FromArray()
		return earlier.Site == w.Site && earlier.Time < w.Time && earlier.In != w.In && from != nil && from.Source == r.Source
	}
	if r == nil || !slices.ContainsFunc(s.Writes, isEarlierCopy) {
		return nil
	}
	found := say("cause.stale", s.number, line(w.Line()), w.Value, r.Name())
	return s.about(found.on(w.Line(), r.Source.Line(), r.Object.Variable.Line).at(w.Time), w.Tile)
}

// leftOver reports a tile that is still there after it was merged, or that has a twin, which may be nil.
func (s slide) leftOver(w, twin *record.Write) *claim {
	if found := s.stale(w); found != nil {
		return found
	}
	for _, t := range s.merges() {
		if t.Parent == w.Tile || t.Partner == w.Tile {
			if found := s.copiedBefore(t.Made, w.Tile); found != nil {
				return found
			}
			found := say("cause.left.merged", s.number, line(t.Made.Line()), w.Value, s.column+1)
			return s.blame(found, t.Made, s.beside(t.Made), s.placer(w))
		}
	}
	if twin == nil {
		return nil
	}
	return s.inTwoPlaces(w, twin)
}

// foreign reports a number on the board that comes from no tile.
func (s slide) foreign(w *record.Write) *claim {
	first := originOf(w, s.Start)
	said := say("cause.value.foreign", s.number, line(first.Line()), w.Value, s.column+1)
	if w.IsUnset() {
		said = say("cause.value.unset", s.number, line(first.Line()), s.column+1)
	}
	return s.blame(said, first, w.Line())
}

// copiedBefore reports a tile that stood on the board twice already when a merge tested it. The merge is then not to blame.
func (s slide) copiedBefore(merge *record.Write, t *record.Tile) *claim {
	if s.board == nil || merge.Guard == nil {
		return nil
	}
	places := where(s.board.Column(s.column, merge.Guard.Time), func(w *record.Write) bool { return w.Tile == t })
	if len(places) < 2 {
		return nil
	}
	return s.inTwoPlaces(places...)
}

// inTwoPlaces blames the write that has copied a tile from a cell in which it still is, or else the one that has put it aside.
func (s slide) inTwoPlaces(places ...*record.Write) *claim {
	w := latest(places...)
	first := earliestCopy(w, s.Start)
	for from := w; from.Copied != nil && from.Copied.Source != nil && from.Time > s.Start; from = from.Copied.Source {
		if slices.Contains(places, from.Copied.Source) && from.IsOfArray() {
			first = from
		}
	}
	return s.blame(say("cause.left.moved", s.number, line(first.Line()), w.Value, s.column+1), first, s.beside(first), w.Line())
}

// placer returns the line of a write from a scratch array in this slide, or 0.
func (s slide) placer(w *record.Write) int {
	if s.Has(w.Time) && s.scratch(w) != nil {
		return w.Line()
	}
	return 0
}

// lost reports a tile that has left the board.
func (s slide) lost(t *record.Tile) *claim {
	var onBoard, inScratch, putAside *record.Write // the last write of each kind
	for _, w := range s.Writes {
		switch {
		case !s.Has(w.Time) || !w.IsOfArray():
		case w.Tile == t && !s.board.Has(w.Address):
			putAside = w
		case w.Tile == t: // Whatever became of its earlier copies, it is on the board again.
			onBoard, inScratch, putAside = nil, nil, nil
		case w.Old != t:
		case s.board.Has(w.Address):
			onBoard = w
		case w.Tile != nil && w.Tile.Column == s.column, inScratch == nil && putAside != nil && w.In == putAside.In:
			inScratch = w
		}
	}
	switch {
	case inScratch != nil:
		return s.overwritten(t, inScratch)
	case putAside != nil:
		return s.neverBack(t, putAside, onBoard)
	case onBoard != nil:
		return s.overwritten(t, onBoard)
	}
	return nil
}

func (s slide) overwritten(t *record.Tile, w *record.Write) *claim {
	guard := w.Guard
	wasToMerge := guard != nil && isOfAPair(guard) && slices.Contains(guard.Tiles, t)
	hasGrown := slices.ContainsFunc(s.Made, func(sum *record.Tile) bool { return sum.IsKept && sum.Made.Guard == guard })
	if wasToMerge && !hasGrown {
		return s.blame(say("cause.lost.not-doubled", s.number, line(w.Line()), t.Value, s.column+1), w, s.beside(w))
	}
	return s.blame(say("cause.lost.overwritten", s.number, line(w.Line()), t.Value, s.column+1, record.Show(w.Value)), w, s.beside(w))
}

// neverBack reports a tile that stays in a scratch array. The write that has cleared its cell may be nil.
func (s slide) neverBack(t *record.Tile, putAside, clearing *record.Write) *claim {
	found := say("cause.lost.aside", s.number, line(putAside.Line()), t.Value, s.column+1).at(s.End)
	if back := s.board.Column(s.column, s.End); len(back) > 0 && s.scratch(back[0]) != nil {
		clearing = back[0]
	}
	if clearing != nil {
		found.on(clearing.Line()).on(s.leadingTo(clearing)...)
	}
	return found.on(putAside.Line())
}

// beside returns the line of another write under the same test, or 0.
func (s slide) beside(w *record.Write) int {
	for _, other := range s.Writes {
		if w.Guard != nil && other.Guard == w.Guard && other.Line() != w.Line() && other.IsOfArray() {
			return other.Line()
		}
	}
	return 0
}
