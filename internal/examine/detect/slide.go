package detect

import (
	"cmp"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/record"
)

// This file tells a run's slides apart, and finds the first that goes wrong.

// A slide is one of the program's, in one column.
type slide struct {
	study
	record.Span
	loop           *record.Pass // that counts the slides; may be nil
	number, column int
	before         []*record.Tile // the column's tiles as the slide starts, from the bottom
	isShown        bool           // the board shows this slide's end
}

// wrongSlide returns the fault in the first slide that has one. Without a board, it goes by the merges alone.
func (s study) wrongSlide(column int) *claim {
	if !s.followsTiles() {
		return nil
	}
	slides := s.slidesOf(column)
	tiles := s.inputTiles(column)
	var undone *claim
	for _, sl := range slides {
		sl.before = tiles
		if sl.endsRight() {
			tiles = sl.tilesAtEnd()
			if slices.Contains(tiles, nil) { // The program has written a constant, which cannot be followed.
				return nil
			}
			continue
		}
		var wrong *claim
		tiles, wrong = sl.wrongTurn()
		if wrong != nil && undone == nil {
			return wrong
		}
		undone = cmp.Or(undone, sl.undone())
		if undone != nil && s.board != nil {
			return undone
		}
	}
	if s.board != nil && len(slides) > 0 {
		return slides[len(slides)-1].unfallen()
	}
	// Merges that were not seen may have been made in some way that leaves no trace.
	var left engine.Column
	for i, t := range tiles {
		left[i] = t.Value
	}
	if !s.endsAs(engine.Board{}.WithColumn(column, left), column) {
		return nil
	}
	return undone
}

// followsTiles reports whether the record shows what becomes of each tile.
func (s study) followsTiles() bool {
	busy := s.survey.Busy
	if slices.ContainsFunc(busy.Made, endsMark) {
		return false
	}
	if s.board == nil {
		return busy.HasMerged()
	}
	return s.board.Code == nil
}

// endsMark reports whether a tile is a sum that was kept in disguise, say as a
// negative number, to mark it as merged. Such merges cannot be judged.
func endsMark(t *record.Tile) bool {
	marked := t.Parent
	return t.Partner == nil && marked.Partner != nil && marked.Value != t.Value && t.Value == 2*marked.Parent.Value
}

func (s study) inputTiles(column int) (tiles []*record.Tile) {
	for row := engine.Size - 1; row >= 0; row-- {
		if t := s.Inputs[1+row*engine.Size+column].Tile; t != nil {
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// slidesOf returns a column's slides, or none if they cannot be told apart.
func (s study) slidesOf(column int) (slides []slide) {
	loop := s.SlideLoop(column)
	starts := []int{s.Inputs[len(s.Inputs)-1].Time}
	switch {
	case loop != nil && loop.Rounds() <= s.N:
		starts = append(starts, loop.Starts[1:max(1, loop.Rounds())]...)
	case s.N != 1:
		return nil
	}
	// Some programs take a column out, slide it N times, and then put it back.
	isInTheLoop := func(w *record.Write) bool { return w.IsIn(loop) }
	keepsUp := s.board != nil && !s.survey.IsTurned &&
		(loop == nil || len(s.board.Changes) == 0 || slices.ContainsFunc(s.board.Changes, isInTheLoop))
	for i, start := range starts {
		sl := slide{
			study: s, Span: record.Span{Start: start, End: s.Finish()}, loop: loop,
			number: i + 1, column: column, isShown: s.board != nil,
		}
		if i+1 < len(starts) {
			sl.End, sl.isShown = starts[i+1], keepsUp
		}
		slides = append(slides, sl)
	}
	return slides
}

// fallen returns the column as it is before any merge.
func (s slide) fallen() (c engine.Column) {
	for i, t := range s.before[:min(len(s.before), engine.Size)] {
		c[engine.Size-1-i] = t.Value
	}
	return c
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

// endsRight reports whether the board shows the right tiles after the slide, wherever its spaces are.
func (s slide) endsRight() bool {
	return s.isShown && slices.Equal(tilesIn(s.board.Values(s.End).Column(s.column)), tilesIn(s.fallen().Slide(1)))
}

func (s slide) tilesAtEnd() (tiles []*record.Tile) {
	for _, w := range s.board.Column(s.column, s.End) {
		tiles = append(tiles, w.Tile)
	}
	return tiles
}

// blame makes a claim about a write: its line comes first, and the test and the loop that led to it last.
func (s slide) blame(c *claim, w *record.Write, more ...int) *claim {
	c.on(w.Line()).on(more...)
	return s.about(c.on(s.leadingTo(w)...).at(w.Time), w.Tile)
}

// leadingTo returns the lines of the test and the loop that led to a write.
func (s slide) leadingTo(w *record.Write) (lines []int) {
	if w.Guard != nil {
		lines = append(lines, w.Guard.Line())
	}
	if loops := w.Loops(); len(loops) > 0 && loops[0] != s.loop {
		lines = append(lines, loops[0].Line)
	}
	return lines
}

// about marks some tiles in a claim's scene.
func (s slide) about(c *claim, tiles ...*record.Tile) *claim {
	if s.board != nil {
		c.Scene.Cells = s.board.CellsOf(c.Scene.Time, tiles...)
	}
	return c
}
