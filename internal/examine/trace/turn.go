package trace

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/text/fact"
)

// This file finds a wrong turn: something that a slide does, and must not.

// wrongTurn returns the column's tiles as the slide's merges leave them, and
// the first wrong turn, if there is one.
func (s slide) wrongTurn() (tiles []*tile, _ *claim) {
	tiles = slices.Clone(s.before)
	if found := s.unclearedShift(); found != nil {
		return tiles, found
	}
	for _, t := range s.merges() {
		if found := s.wrongMerge(t); found != nil {
			return tiles, found
		}
		if i := slices.Index(tiles, t.parent); i >= 0 {
			tiles[i] = t
			tiles = slices.DeleteFunc(tiles, func(other *tile) bool { return other == t.partner })
		}
	}
	if s.board == nil {
		return tiles, nil
	}
	return tiles, s.wrongBoard(tiles)
}

// merges returns the tiles that the slide computes for its column.
func (s slide) merges() []*tile {
	return slices.DeleteFunc(slices.Clone(s.made), func(t *tile) bool {
		isOurs := t.column == s.column || t.partner != nil && t.partner.column == s.column
		return !s.has(t.made.time) || !isOurs || !t.isMerge() && !s.reachesBoard(t)
	})
}

func (s slide) reachesBoard(t *tile) bool {
	return s.board != nil && (t.value == 0 || slices.ContainsFunc(s.board.changes, func(w *write) bool { return w.tile == t }))
}

func (s slide) wrongMerge(t *tile) *claim {
	w, parent, partner := t.made, t.parent, t.partner
	line, column := w.site.Line, s.column+1
	for _, used := range []*tile{parent, partner} {
		if used != nil && used.made != nil && s.has(used.made.time) && t.value == 2*parent.value {
			return s.mergedTwice(used, w)
		}
	}
	a, b := slices.Index(s.before, parent), slices.Index(s.before, partner)
	switch {
	case partner == nil && t.value == 2*parent.value:
		return s.blame(w, fact.Of("cause.merge.alone", s.number, line, parent.value, column))
	case partner == nil:
		return s.blame(w, fact.Of("cause.value.changed", s.number, line, parent.value, t.value))
	case partner.column != parent.column && (s.board != nil || !s.isTurned):
		return s.blame(w, fact.Of("cause.merge.across", s.number, line, parent.column+1, partner.column+1))
	case partner.value != parent.value:
		return s.blame(w, fact.Of("cause.merge.unequal", s.number, line, parent.value, partner.value))
	case t.value != 2*parent.value:
		return s.claim(w.time, fact.Of(fact.WrongSum, s.number, line, parent.value, t.value), line).wrote(w)
	case a < 0 || b < 0:
		return nil
	case max(a, b)-min(a, b) > 1 && s.before[min(a, b)+1].value != parent.value:
		return s.blame(w, fact.Of(fact.MergedPast, s.number, line, parent.value, s.before[min(a, b)+1].value, column))
	case max(a, b)-min(a, b) == 1 && !slices.Contains(s.pairs(), min(a, b)) && len(s.merges()) == 1:
		return s.blame(w, fact.Of(fact.MergedFromTop, s.number, line, parent.value, column))
	}
	return nil
}

// mergedTwice reports a write that merges a new tile again, and what has brought the loop back to that.
func (s slide) mergedTwice(sum *tile, w *write) *claim {
	twice := fact.Of(fact.MergedTwice, s.number, w.site.Line, sum.value, s.column+1)
	if loops := w.loops(); len(loops) > 0 && sum.made.isIn(loops[0]) {
		for _, back := range s.stepsBack(loops[0]) {
			if sum.made.time < back.time && back.time < w.time {
				c := s.blame(w, twice, back.site.Line)
				c.Facts = append(c.Facts, fact.Of("cause.turned-back", back.site.Line, back.name(), back.value))
				c.Lines[0], c.Lines[slices.Index(c.Lines, back.site.Line)] = back.site.Line, c.Lines[0]
				return c
			}
		}
	}
	return s.blame(w, twice, s.repeater(sum.made, w))
}

// stepsBack returns the writes in a loop's body that move its counter against the loop's own step.
func (h *history) stepsBack(loop *pass) []*write {
	direction := func(w *write) int {
		if before := h.holder(w.address, w.time-1); before != nil {
			return cmp.Compare(w.value, before.value)
		}
		return 0
	}
	i := slices.IndexFunc(h.writes, func(w *write) bool { return w.in == loop && w.site.Line == loop.line && w.tile == nil })
	if i < 0 {
		return nil
	}
	step := h.writes[i]
	return slices.DeleteFunc(slices.Clone(h.memory[step.address]), func(w *write) bool {
		return !w.isIn(loop) || w.site.Line == loop.line || direction(w) != -direction(step) || w.name() == ""
	})
}

// repeater returns the line that led from one write to a later one: their
// closest common loop, or else the call or the loop that the later is in.
func (s slide) repeater(first, second *write) int {
	var inner *pass
	for p := second.in; p != nil; inner, p = p, p.parent {
		for other := first.in; other != nil; other = other.parent {
			switch {
			case other != p:
			case p.loop != monitor.None && p != s.loop && p.round(first.time) != p.round(second.time):
				return p.line
			case inner != nil:
				return inner.line
			default:
				return 0
			}
		}
	}
	return 0
}

// wrongBoard holds the board after the slide against the tiles that it should have.
func (s slide) wrongBoard(tiles []*tile) *claim {
	for column := range len(s.Board) {
		for _, w := range s.board.column(column, s.end) {
			if w.tile != nil && w.tile.column != column && (column == s.column || slices.Contains(tiles, w.tile) && !s.isOnBoard(w.tile)) {
				return s.strayed(w, column)
			}
		}
	}
	for _, t := range tiles {
		if !s.isOnBoard(t) {
			return s.lost(t)
		}
	}
	found := s.board.column(s.column, s.end)
	for i, w := range found {
		twin := slices.IndexFunc(found[:i], func(other *write) bool { return other.tile == w.tile })
		switch {
		case w.tile == nil:
			first := earliestCopy(w, s.start)
			return s.blame(first, fact.Of("cause.value.foreign", s.number, first.site.Line, w.value, s.column+1), w.site.Line)
		case twin >= 0 || !slices.Contains(tiles, w.tile):
			return s.leftOver(w, found[max(twin, 0)])
		}
	}
	for i, w := range found {
		if w.tile != tiles[i] && w.value != tiles[i].value {
			w = slices.MaxFunc(found, func(a, b *write) int { return a.time - b.time })
			first := earliestCopy(w, s.start)
			return s.blame(first, fact.Of("cause.order", s.number, s.column+1), w.site.Line)
		}
	}
	return nil
}

func (s slide) isOnBoard(t *tile) bool {
	return slices.ContainsFunc(s.board.column(s.column, s.end), func(w *write) bool { return w.tile == t })
}

// earliestCopy follows a write back through scratch arrays, but not to before a time.
func earliestCopy(w *write, since int) *write {
	for from := w; from.copied != nil && from.copied.source != nil && from.copied.source.time > since; from = from.copied.source {
		if source := from.copied.source; source.object.isArray() && source.object != w.object {
			return source
		}
	}
	return w
}

// scratch returns the read from an array other than the board that a write copies, or nil.
func (s slide) scratch(w *write) *read {
	r := w.copied.origin((*read).isOfArray)
	if r == nil || r.object.variable == nil || r.source == nil || s.board.isRead(r) {
		return nil
	}
	return r
}

// strayed reports a tile that has come into another column than its own.
func (s slide) strayed(w *write, column int) *claim {
	if r := s.scratch(w); r != nil && slices.ContainsFunc(s.board.column(w.tile.column, s.end), func(home *write) bool { return home.tile == w.tile }) {
		return s.stale(w, r)
	}
	// If rows and columns are mixed up, the reading is as likely at fault as the sliding.
	return s.blame(w, fact.Of(fact.Sideways, s.number, w.site.Line, w.value, w.tile.column+1, column+1), s.inputs[1].site.Line)
}

func (s slide) stale(w *write, r *read) *claim {
	return s.claim(w.time, fact.Of("cause.stale", s.number, w.site.Line, w.value, r.name()), w.site.Line, r.source.site.Line)
}

// leftOver reports a tile that is still there after it was moved or merged.
func (s slide) leftOver(w, twin *write) *claim {
	r := s.scratch(w)
	if r != nil && r.source.time < s.start {
		return s.stale(w, r)
	}
	for _, t := range s.merges() {
		switch {
		case t.parent != w.tile && t.partner != w.tile:
		case r != nil && r.source.time < t.made.time && r.object != t.made.object: // The merge never saw that copy.
			return s.stale(w, r)
		default:
			return s.blame(t.made, fact.Of("cause.left.merged", s.number, t.made.site.Line, w.value, s.column+1), s.placer(w))
		}
	}
	if twin.time > w.time {
		w, twin = twin, w
	}
	first := earliestCopy(w, s.start)
	lines := []int{first.site.Line, w.site.Line}
	if first.guard != nil {
		lines = append(lines, first.guard.site.Line)
	}
	return s.claim(first.time, fact.Of("cause.left.moved", s.number, first.site.Line, w.value, s.column+1), lines...)
}

func (r *read) isOfArray() bool { return r.object.isArray() }

// unclearedShift reports a tile that moves within another array, while the place
// that it came from goes on to count as a tile too.
func (s slide) unclearedShift() *claim {
	for i, w := range s.writes {
		from := w.copied.origin((*read).isOfArray)
		if !s.has(w.time) || w.tile == nil || w.tile.column != s.column || from == nil || from.object != w.object || from.address == w.address || s.board.isRead(from) {
			continue
		}
		usesLeftOver := func(later *write) bool {
			_, _, isCell := s.board.cell(later.address)
			r := later.copied.origin((*read).isOfArray)
			return s.has(later.time) && isCell && r != nil && r.source == from.source
		}
		if slices.ContainsFunc(s.writes[i+1:], usesLeftOver) && from.name() != "" {
			return s.blame(w, fact.Of("cause.left.shifted", s.number, w.site.Line, w.value, from.name()))
		}
	}
	return nil
}

// placer returns the line of a write from a scratch array in this slide, or 0.
func (s slide) placer(w *write) int {
	if s.has(w.time) && s.scratch(w) != nil {
		return w.site.Line
	}
	return 0
}

// lost reports a tile that has left the board.
func (s slide) lost(t *tile) *claim {
	var onBoard, inScratch, putAside *write // the last write of each kind
	for _, w := range s.writes {
		_, _, isCell := s.board.cell(w.address)
		switch {
		case !s.has(w.time) || !w.object.isArray():
		case w.tile == t && !isCell:
			putAside = w
		case w.old != t || w.tile == t:
		case isCell:
			onBoard = w
		case w.tile != nil && w.tile.column == s.column || inScratch == nil && w.in == putAside.pass():
			inScratch = w
		}
	}
	w := onBoard
	switch {
	case inScratch != nil:
		w = inScratch
	case putAside != nil:
		var lines []int
		if back := s.board.column(s.column, s.end); len(back) > 0 && s.scratch(back[0]) != nil {
			onBoard = back[0]
		}
		if onBoard != nil {
			lines = append([]int{onBoard.site.Line}, s.around(onBoard)...)
		}
		return s.claim(s.end, fact.Of("cause.lost.aside", s.number, putAside.site.Line, t.value, s.column+1), slices.Insert(lines, min(2, len(lines)), putAside.site.Line)...)
	case w == nil:
		return nil
	}
	if guard := w.guard; guard != nil && len(guard.tiles()) == 2 && guard.tiles()[0].value == guard.tiles()[1].value && t.made == nil {
		return s.blame(w, fact.Of(fact.NotDoubled, s.number, w.site.Line, t.value, s.column+1), s.beside(w))
	}
	return s.blame(w, fact.Of("cause.lost.overwritten", s.number, w.site.Line, t.value, s.column+1, w.value), s.beside(w))
}

// pass returns the pass that a write, which may be nil, is in.
func (w *write) pass() *pass {
	if w == nil {
		return nil
	}
	return w.in
}

// beside returns the line of another write to an array under the same test, or 0.
func (s slide) beside(w *write) int {
	for _, other := range s.writes {
		if other.guard == w.guard && w.guard != nil && other.site.Line != w.site.Line && other.object.isArray() {
			return other.site.Line
		}
	}
	return 0
}
