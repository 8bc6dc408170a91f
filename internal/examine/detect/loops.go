package detect

import (
	"maps"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
)

// This file finds the lines that decide where a loop goes.

// meddlers returns the lines in a loop's body that end it, or change what its test reads.
func (s study) meddlers(loop *record.Pass) (lines []int) {
	tested := map[int]bool{}
	for _, b := range s.Branches {
		if b.In == loop && b.Site.IsLoopTest {
			for _, o := range b.Operands {
				tested[o.Address] = true
			}
		}
	}
	if exit := loop.Exit; loop.End > 0 && exit != nil && !exit.Site.IsLoopTest && !exit.Site.Repeats {
		lines = append(lines, exit.Line())
	}
	for _, w := range s.Writes {
		if tested[w.Address] && w.IsIn(loop) && w.Line() != loop.Line && !slices.Contains(lines, w.Line()) {
			lines = append(lines, w.Line())
		}
	}
	return lines
}

// secondStepOf returns the first write by one of a loop's meddlers to the counter that its head steps, or nil.
func (s study) secondStepOf(loop *record.Pass, meddlers []int) *record.Write {
	isStepped := map[int]bool{}
	for _, w := range s.Writes {
		isStepped[w.Address] = isStepped[w.Address] || w.In == loop && w.Line() == loop.Line && w.Time > loop.Starts[0]
	}
	for _, w := range s.Writes {
		if isStepped[w.Address] && w.IsIn(loop) && w.Line() != loop.Line && !w.IsOfArray() && slices.Contains(meddlers, w.Line()) {
			return w
		}
	}
	return nil
}

// loopsOf returns the lines that decide where a test is made. The loop over the
// columns matters only if the test never came to this one.
func (s slide) loopsOf(test *record.Branch, isOfOurColumn bool) (lines []int) {
	for _, loop := range test.Loops() {
		if loop == s.loop {
			break
		}
		if s.goesOverColumns(loop, test.Site) != isOfOurColumn {
			lines = slices.Concat(lines, s.meddlers(loop), []int{loop.Line})
		}
	}
	return lines
}

// goesOverColumns reports whether each round of a loop takes a test to one column, and not always the same.
func (s slide) goesOverColumns(loop *record.Pass, test *monitor.Site) bool {
	if loop.Rounds() > engine.Size {
		return false
	}
	byRound := map[int]int{}
	for _, b := range s.Branches {
		column, isKnown := s.columnOf(b)
		if b.Line() != test.Line || !b.IsIn(loop) || !isKnown {
			continue
		}
		round := loop.Round(b.Time)
		if earlier, isSeen := byRound[round]; isSeen && earlier != column {
			return false
		}
		byRound[round] = column
	}
	columns := slices.Compact(slices.Sorted(maps.Values(byRound)))
	// Without a board, the column of a space is not known.
	showsOnlyOne := len(byRound) == 1 && loop.Rounds() == engine.Size && loop.Loop != test.Loop
	return len(columns) > 1 || showsOnlyOne
}

// columnOf returns the column of the board that a branch looks at.
func (s slide) columnOf(b *record.Branch) (column int, isKnown bool) {
	if len(b.Tiles) > 0 {
		return b.Tiles[0].Column, true
	}
	for _, r := range b.Tested {
		if cell := r.Origin(s.board.IsRead); cell != nil {
			_, column, _ = s.board.Cell(cell.Address)
			return column, true
		}
	}
	return 0, false
}

func (s slide) concernsColumn(b *record.Branch) bool {
	column, isKnown := s.columnOf(b)
	return isKnown && column == s.column
}
