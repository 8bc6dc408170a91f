package trace

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// This file finds work left undone: a pair that should have merged, and the
// test or the loop that passed it by.

// undone returns nil if every pair has merged.
func (s slide) undone() *claim {
	for _, i := range s.pairs() {
		pair := s.before[i : i+2]
		if !slices.ContainsFunc(s.merges(), func(t *tile) bool { return slices.Contains(pair, t.parent) }) {
			c := s.passedBy(pair[0], pair[1])
			if c.about = pair; c.Is(fact.TestedTooEarly, fact.TileHanging) {
				return s.apart(c, pair[0], pair[1])
			}
			return c
		}
	}
	return nil
}

// testLines returns the lines on which, in the probe, so many tiles are tested at once.
func (s *study) testLines(tiles int) (lines []int) {
	for _, b := range s.probe.branches {
		if len(b.tiles()) == tiles && !slices.Contains(lines, b.site.Line) {
			lines = append(lines, b.site.Line)
		}
	}
	return lines
}

// branchesOn returns the slide's branches on some lines.
func (s slide) branchesOn(lines []int) []*branch {
	return slices.DeleteFunc(slices.Clone(s.branches), func(b *branch) bool {
		return !s.has(b.time) || !slices.Contains(lines, b.site.Line) || s.loop != nil && !b.isIn(s.loop)
	})
}

func (s slide) passedBy(lower, upper *tile) *claim {
	value, column := lower.value, s.column+1
	tests := s.branchesOn(s.testLines(2))
	if found := s.staleFlag(tests, value); found != nil {
		return found
	}
	for _, b := range slices.Backward(s.branches) {
		if tiles := b.tiles(); s.has(b.time) && slices.Contains(tiles, lower) && slices.Contains(tiles, upper) {
			last := s.lastOfRound(b)
			return s.claim(b.time, fact.Of(fact.PairRefused, s.number, value, column, b.site.Line), last.site.Line, b.site.Line, flagLine(last))
		}
	}
	if len(tests) == 0 {
		lines := s.testLines(2)
		if len(lines) == 0 { // That none ever does would take the whole suite to show.
			return s.unfollowed()
		}
		return s.claim(s.end, fact.Of(fact.NoPairTested, s.number, value, column), s.lastDecision(), lines[0])
	}
	ours := slices.DeleteFunc(slices.Clone(tests), func(b *branch) bool { return !s.concernsColumn(b) })
	if len(ours) == 0 || slices.ContainsFunc(ours, func(b *branch) bool { return s.touch(lower, upper, b.time) }) {
		test := slices.Concat(tests, ours)[len(tests)+len(ours)-1]
		return s.claim(test.time, fact.Of(fact.PairSkipped, s.number, value, column, test.site.Line), s.loopsOf(test, len(ours) > 0)...)
	}

	first := ours[0]
	falls := slices.DeleteFunc(s.branchesOn(s.testLines(1)), func(b *branch) bool {
		return b.site.Line == first.site.Line || b.site.Loop == first.site.Loop || first.isIn(b.in)
	})
	// What falls in another column is beside the point, unless this one is left out.
	if slices.ContainsFunc(falls, s.concernsColumn) {
		falls = slices.DeleteFunc(falls, func(b *branch) bool { return !s.concernsColumn(b) })
	}
	falls = slices.DeleteFunc(falls, func(b *branch) bool { return b.time > first.time })
	if len(falls) == 0 {
		return s.claim(first.time, fact.Of(fact.TestedTooEarly, s.number, value, column, first.site.Line), s.loopsOf(ours[len(ours)-1], true)...)
	}
	fall := falls[len(falls)-1]
	return s.claim(first.time, fact.Of(fact.TileHanging, s.number, value, column, fall.site.Line), s.loopsOf(fall, s.concernsColumn(fall))...)
}

// staleFlag reports a test of merging that reads a flag from an earlier slide.
func (s slide) staleFlag(tests []*branch, value int) *claim {
	for _, b := range s.branches {
		if !s.has(b.time) || s.loop == nil || b.site.IsLoopTest || !slices.ContainsFunc(tests, func(test *branch) bool { return test.in == b.in }) {
			continue
		}
		for _, r := range b.operands {
			if w := r.source; w != nil && r.tile == nil && r.value != 0 && len(w.operands) == 0 && w.guard != nil && w.time < s.start && w.isIn(s.loop) && r.name() != "" {
				return s.claim(b.time, fact.Of(fact.StaleFlag, s.number, value, s.column+1, b.site.Line, r.name(), r.value), b.site.Line, w.site.Line)
			}
		}
	}
	return nil
}

// lastOfRound returns the last test from a branch on, before its loop goes on.
func (s slide) lastOfRound(b *branch) *branch {
	for _, next := range s.branches[slices.Index(s.branches, b)+1:] {
		if next.in != b.in || next.site.Repeats || next.site.IsLoopTest || len(next.operands) == 0 {
			break
		}
		b = next
	}
	return b
}

// flagLine returns the line that set a flag which a branch tests, or 0.
func flagLine(b *branch) int {
	for _, r := range b.operands {
		if w := r.source; w != nil && r.tile == nil && len(w.operands) == 0 && w.guard != nil {
			return w.site.Line
		}
	}
	return 0
}

// lastDecision returns the line of the slide's last test that is not a loop's, or 0.
func (s slide) lastDecision() int {
	for _, b := range slices.Backward(s.branches) {
		if s.has(b.time) && s.loop != nil && b.isIn(s.loop) && !b.site.IsLoopTest && !b.site.Repeats {
			return b.site.Line
		}
	}
	return 0
}

// columnOf returns the column of the board that a branch looks at.
func (s slide) columnOf(b *branch) (column int, ok bool) {
	if tiles := b.tiles(); len(tiles) > 0 {
		return tiles[0].column, true
	}
	for _, r := range b.tested() {
		cell := r.origin(s.study.board.isRead)
		if cell != nil {
			_, column, _ = s.study.board.cell(cell.address)
			return column, true
		}
	}
	return 0, false
}

func (s slide) concernsColumn(b *branch) bool {
	column, ok := s.columnOf(b)
	return ok && column == s.column
}

// touch reports whether two tiles are neighbours at a time, on the board or in another array.
func (s slide) touch(lower, upper *tile, time int) bool {
	for _, w := range s.placesOf(lower, time) {
		for _, step := range s.stepsIn(w.object) {
			if other := s.holder(w.address+step, time); other != nil && other.tile == upper {
				return true
			}
		}
	}
	return false
}

// loopsOf returns the line of a test, and those that decide where it is made.
// The loop over the columns matters only if the test never came to this one.
func (s slide) loopsOf(test *branch, visited bool) []int {
	lines := []int{test.site.Line}
	for _, loop := range test.loops() {
		if loop == s.loop {
			break
		}
		if s.goesOverColumns(loop, test.site) != visited {
			lines = slices.Concat(lines, s.meddlers(loop), []int{loop.line})
		}
	}
	if len(lines) > report.MaxLines && !slices.Contains(lines[:report.MaxLines], lines[len(lines)-1]) {
		return slices.Concat(lines[:report.MaxLines-1], lines[len(lines)-1:])
	}
	return lines
}

// goesOverColumns reports whether each round of a loop takes a test to one column, and not always the same.
func (s slide) goesOverColumns(loop *pass, site *monitor.Site) bool {
	if loop.rounds() > engine.Size {
		return false
	}
	columns := map[int]int{} // by round
	differ := false
	for _, b := range s.branches {
		if b.site.Line != site.Line || !b.isIn(loop) {
			continue
		}
		column, ok := s.columnOf(b)
		if known, seen := columns[loop.round(b.time)]; ok && seen && known != column {
			return false
		}
		for _, known := range columns {
			differ = differ || ok && known != column
		}
		if ok {
			columns[loop.round(b.time)] = column
		}
	}
	return differ || len(columns) == 1 && loop.rounds() == engine.Size && loop != s.innermost(site)
}

func (s slide) innermost(site *monitor.Site) *pass {
	for _, b := range s.branches {
		if b.site == site && s.has(b.time) && s.concernsColumn(b) && len(b.loops()) > 0 {
			return b.loops()[0]
		}
	}
	return nil
}
