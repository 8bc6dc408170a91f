package detect

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/record"
)

// unfallen reports the lowest tile that has a space below it after the slide.
func (s slide) unfallen() *claim {
	after := s.board.Values(s.End).Column(s.column)
	for row := engine.Size - 2; row >= 0; row-- {
		w := s.Holder(s.board.Cells[row*engine.Size+s.column], s.End)
		if after[row] == 0 || after[row+1] != 0 || w.Tile == nil {
			continue
		}
		if found := s.hanging(w, row); found != nil {
			return s.about(found, w.Tile)
		}
	}
	return nil
}

// hanging explains the write that has put such a tile into its row.
func (s slide) hanging(w *record.Write, row int) *claim {
	if from := w.Copied.Origin(s.board.IsRead); from != nil && s.Has(w.Time) {
		if fromRow, _, _ := s.board.Cell(from.Address); fromRow > row {
			return s.blame(say("cause.fall.up", s.number, line(w.Line()), w.Value, s.column+1), w)
		}
	}
	tests := where(s.branchesOn(s.testLines(1)), s.isOfFalling)
	if ours := where(tests, s.concernsColumn); len(ours) > 0 {
		tests = ours
	}
	found := say("cause.fall.short", s.number, w.Value, s.column+1)
	if len(tests) == 0 {
		return found.at(s.End)
	}
	last := tests[len(tests)-1]
	return found.at(max(last.Time, s.lastChange())).on(s.loopsOf(last, s.concernsColumn(last))...).on(last.Line())
}

// lastChange returns when the slide last changes its column, or 0.
func (s slide) lastChange() (time int) {
	for _, w := range s.board.Changes {
		if _, column, _ := s.board.Cell(w.Address); column == s.column && s.Has(w.Time) {
			time = w.Time
		}
	}
	return time
}

// isOfFalling reports whether a test stands in a loop that copies tiles, in the busy run or in this one.
func (s slide) isOfFalling(b *record.Branch) bool {
	copiesHere := func(w *record.Write) bool {
		return w.Copied != nil && w.Tile != nil && w.IsOfArray() && b.In.IsLoop() && s.Encloses(b.In.Loop, *w.Site)
	}
	return slices.ContainsFunc(s.Writes, copiesHere) || slices.ContainsFunc(s.survey.Busy.Writes, copiesHere)
}
