package trace

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/text/fact"
)

// This file tells a run's slides apart, and finds the first that goes wrong.

func (b *branch) testsN() bool {
	return slices.ContainsFunc(b.tested(), func(r *read) bool { return r.fromN })
}

// slideLoops returns the passes of the loop that counts the slides: one, or one
// for each column.
func (h *history) slideLoops() []*pass {
	i := slices.IndexFunc(h.branches, func(b *branch) bool {
		return b.in.loop != monitor.None && (b.site.IsLoopTest || b.site.Line == b.in.line) && b.testsN() &&
			!h.inputs[0].isIn(b.in) // That one goes over the cases.
	})
	if i < 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(h.passes), func(p *pass) bool { return p.loop != h.branches[i].in.loop })
}

// slideLoop returns the pass that slides a column, or nil.
func (h *history) slideLoop(column int) *pass {
	passes := h.slideLoops()
	for _, b := range h.branches {
		if slices.ContainsFunc(b.tiles(), func(t *tile) bool { return t.column == column }) {
			if i := slices.IndexFunc(passes, b.isIn); i >= 0 {
				return passes[i]
			}
		}
	}
	if len(passes) == 0 {
		return nil
	}
	return passes[min(column, len(passes)-1)]
}

// wrongSlideCount reports a column that is right for another N.
func (s *study) wrongSlideCount(column, printed int) *claim {
	isRightAfter := func(n int) bool { return s.Board.Slide(n).Spaces()[column] == printed }
	loop := s.slideLoop(column)
	if loop != nil && s.busy.slidesOutsideTheLoop() {
		if s.N == 1 || !isRightAfter(1) { // It has some other fault too.
			return s.unfollowed()
		}
		return s.claim(loop.end, fact.Of("cause.slides.outside", loop.line), loop.line)
	}
	if changed := s.changeOfN(); changed != nil && changed.value != s.N && isRightAfter(changed.value) && (loop == nil || loop.rounds() == changed.value) {
		return s.claim(changed.time, fact.Of("cause.slides.n-changed", changed.site.Line, s.N, changed.value), changed.site.Line).wrote(changed)
	}
	if loop != nil && loop.rounds() != s.N && isRightAfter(loop.rounds()) && s.isOneSlideARound(loop) {
		return s.claim(loop.end, fact.Of("cause.slides.count", loop.line, loop.rounds(), s.N), slices.Concat([]int{loop.line}, s.meddlers(loop))...)
	}
	if calls := s.slidingCalls(); loop == nil && len(calls) > 0 && len(calls) != s.N && isRightAfter(len(calls)) && slices.ContainsFunc(s.branches, (*branch).testsN) {
		last := calls[len(calls)-1]
		decisions := slices.DeleteFunc(slices.Clone(s.branches), func(b *branch) bool { return !b.testsN() })
		return s.claim(last.starts[0], fact.Of("cause.slides.calls", last.line, len(calls), s.N), last.line, decisions[len(decisions)-1].site.Line, calls[0].line)
	}
	if slices.ContainsFunc(s.branches, (*branch).testsN) || !slices.ContainsFunc(s.made, (*tile).isMerge) || !isRightAfter(1) && !isRightAfter(engine.Size) {
		return nil
	}
	// What stands in the place of that loop is the outermost call or loop that merges.
	first := s.made[slices.IndexFunc(s.made, (*tile).isMerge)].made
	outermost := first.in
	for outermost.parent != nil && outermost.parent.line > 0 {
		outermost = outermost.parent
	}
	return s.claim(s.finish(), fact.Of("cause.slides.n-unused", s.inputs[0].site.Line, s.N), outermost.line, s.inputs[0].site.Line)
}

// slidingCalls returns the calls in which a pair is looked for, if main makes them outside any loop.
func (s *study) slidingCalls() (calls []*pass) {
	pairTests := s.testLines(2)
	for _, b := range s.branches {
		call := b.in
		for call.parent != nil && call.parent.line > 0 {
			call = call.parent
		}
		switch {
		case !slices.Contains(pairTests, b.site.Line) || slices.Contains(calls, call):
		case call.loop != monitor.None || call.line == 0:
			return nil
		default:
			calls = append(calls, call)
		}
	}
	return calls
}

// changeOfN returns the last write to N before any tile is tested, or nil.
func (h *history) changeOfN() (last *write) {
	first := slices.IndexFunc(h.branches, func(b *branch) bool { return len(b.tiles()) > 0 })
	for _, w := range h.memory[h.inputs[0].address] {
		if first >= 0 && h.inputs[0].time < w.time && w.time < h.branches[first].time && len(w.loops()) == len(h.inputs[0].loops()) && w.site.Callee == "" {
			last = w
		}
	}
	return last
}

// slidesOutsideTheLoop reports whether tiles merge, although the loop over N never tests one.
func (h *history) slidesOutsideTheLoop() bool {
	loops := h.slideLoops()
	return slices.ContainsFunc(h.made, (*tile).isMerge) &&
		!slices.ContainsFunc(h.branches, func(b *branch) bool { return len(b.tiles()) > 0 && slices.ContainsFunc(loops, b.isIn) })
}

// isOneSlideARound rules out a loop that is meant to run another number of
// times than N: one slide is done before it, or its last round only tidies up.
func (s *study) isOneSlideARound(loop *pass) bool {
	if loop.rounds() > s.N {
		return slices.ContainsFunc(s.made, func(t *tile) bool { return t.made.isIn(loop) && loop.round(t.made.time) > s.N })
	}
	loops := s.slideLoops()
	return !slices.ContainsFunc(s.branches, func(b *branch) bool { return len(b.tiles()) > 1 && !slices.ContainsFunc(loops, b.isIn) })
}

// meddlers returns the lines in a loop's body that end it, or change what its test reads.
func (h *history) meddlers(loop *pass) (lines []int) {
	var tested []int
	for _, b := range h.branches {
		if b.in == loop && b.site.IsLoopTest {
			for _, r := range b.operands {
				tested = append(tested, r.address)
			}
		}
	}
	if exit := loop.exit; loop.end > 0 && exit != nil && !exit.site.IsLoopTest && !exit.site.Repeats {
		lines = append(lines, exit.site.Line)
	}
	for _, w := range h.writes {
		if slices.Contains(tested, w.address) && w.isIn(loop) && w.site.Line != loop.line && !slices.Contains(lines, w.site.Line) {
			lines = append(lines, w.site.Line)
		}
	}
	return lines
}

// A slide is one of the program's, in one column.
type slide struct {
	*study
	span
	board          *board // nil if it does not show the end of this slide
	loop           *pass  // that counts the slides; may be nil
	number, column int
	before         []*tile // from the bottom
}

// wrongSlide returns the fault in the first slide that has one, or nil. Without
// a board, it goes by the merges alone.
func (s *study) wrongSlide(b *board, column, printed int) *claim {
	loop := s.slideLoop(column)
	starts := []int{s.inputs[len(s.inputs)-1].time}
	switch {
	case loop != nil && loop.rounds() <= s.N:
		starts = append(starts, loop.starts[1:max(1, loop.rounds())]...)
	case s.N != 1:
		return nil
	}
	var tiles []*tile
	for row := engine.Size - 1; row >= 0; row-- {
		if t := s.inputs[1+row*engine.Size+column].tile; t != nil {
			tiles = append(tiles, t)
		}
	}
	// Some programs take a column out, slide it N times, and then put it back.
	keepsUp := b != nil && (loop == nil || len(b.changes) == 0 || slices.ContainsFunc(b.changes, func(w *write) bool { return w.isIn(loop) }))
	var undone *claim
	for i, start := range starts {
		sl := slide{s, span{start, s.finish()}, b, loop, i + 1, column, tiles}
		if i+1 < len(starts) {
			if sl.end = starts[i+1]; !keepsUp {
				sl.board = nil
			}
		}
		if after, ok := sl.rightEnd(); ok {
			tiles = after
			continue
		}
		var found *claim
		if tiles, found = sl.wrongTurn(); found != nil && undone == nil {
			return found
		} else if undone == nil {
			undone = sl.undone()
		}
		if undone != nil && b != nil {
			return undone
		}
	}
	// Merges that were not seen may have been made in some way that leaves no trace.
	if engine.Size-len(tiles) != printed {
		return nil
	}
	return undone
}

// pairs returns the index in before of the lower tile of each pair that should merge.
func (s slide) pairs() (lower []int) {
	_, moves := engine.Merge(s.fallen())
	for row := engine.Size - 2; row >= 0; row-- {
		if moves[row] > 0 {
			lower = append(lower, engine.Size-2-row)
		}
	}
	return lower
}

func (s slide) fallen() (c engine.Column) {
	for i, t := range s.before[:min(len(s.before), engine.Size)] {
		c[engine.Size-1-i] = t.value
	}
	return c
}

// rightEnd returns the column's tiles after the slide, if the board shows the right ones.
func (s slide) rightEnd() (tiles []*tile, ok bool) {
	if s.board == nil || !slices.Equal(tilesIn(s.board.values(s.end).Column(s.column)), tilesIn(s.fallen().Slide(1))) {
		return nil, false
	}
	for _, w := range s.board.column(s.column, s.end) {
		if w.tile == nil { // The program has written a constant.
			w.tile = &tile{value: w.value, column: s.column}
		}
		tiles = append(tiles, w.tile)
	}
	return tiles, true
}

// around returns the lines of the test and the loop that led to a write.
func (s slide) around(w *write) (lines []int) {
	if w.guard != nil {
		lines = append(lines, w.guard.site.Line)
	}
	if loops := w.loops(); len(loops) > 0 && loops[0] != s.loop {
		lines = append(lines, loops[0].line)
	}
	return lines
}

// blame returns a cause that is about a write.
func (s slide) blame(w *write, f fact.Fact, more ...int) *claim {
	return s.claim(w.time, f, slices.Concat([]int{w.site.Line}, more, s.around(w))...).wrote(w)
}

// unchanged reports a board that stays as it was read, while a copy of it slides.
func (s *study) unchanged() *claim {
	input := s.inputs[1]
	if i := slices.IndexFunc(s.busy.made, (*tile).isMerge); i >= 0 {
		line := s.copyingLine(s.busy.made[i].made)
		return s.claim(s.finish(), fact.Of("cause.unchanged.copy", input.site.Line, line), line)
	}
	return s.unfollowed()
}

// copyingLine returns the line on which the tile that a write merges left the
// board. A struct that is passed by value leaves it in the outermost call.
func (s *study) copyingLine(merge *write) int {
	for _, o := range merge.operands {
		if r := o.origin(s.board.isRead); r != nil && o.tile != nil {
			return r.site.Line
		}
	}
	line := merge.site.Line
	for p := merge.in; p != nil; p = p.parent {
		if p.loop == monitor.None && p.line > 0 {
			line = p.line
		}
	}
	return line
}
