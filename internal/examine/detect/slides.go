package detect

import (
	"cmp"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/record"
	"slide2048/internal/exercise/judge"
)

// This file finds a program that does not slide N times, or slides another array.

// wrongSlideCount reports a column that has slid too often or too seldom. Unless a
// test has shown that, the column must be right for the slides that it did get.
func (s study) wrongSlideCount(column int, isShown bool) *claim {
	isRightAfter := func(n int) bool { return isShown || s.endsAs(s.Board.Slide(n), column) }
	loop := s.SlideLoop(column)
	if loop != nil && s.slidesOutsideTheLoop() {
		if s.N == 1 || !isRightAfter(1) {
			return nil
		}
		return say("cause.slides.outside", line(loop.Line)).on(loop.Line).at(loop.End)
	}
	if loop == nil {
		if s.endsAs(s.Board.Slide(s.N), column) { // N slides would leave the same tiles.
			return nil
		}
		return cmp.Or(s.wrongCalls(isRightAfter), s.unusedN(isRightAfter))
	}
	if loop.Rounds() == s.N || !isRightAfter(loop.Rounds()) || !s.isOneSlideARound(loop) {
		return nil
	}
	count, meddlers := say("cause.slides.count", line(loop.Line), loop.Rounds(), s.N), s.meddlers(loop)
	if w := s.secondStepOf(loop, meddlers); w != nil {
		count.and(say("cause.counter-changed", line(w.Line()), w.Name()))
	}
	return count.on(loop.Line).on(meddlers...).at(loop.End)
}

// endsAs reports whether a column ends as on a board, for all that can be seen.
func (s study) endsAs(b engine.Board, column int) bool {
	if s.board != nil {
		return slices.Equal(tilesIn(s.board.Last().Column(column)), tilesIn(b.Column(column)))
	}
	printed, hasCounts := judge.FindCounts(s.Output)
	return hasCounts && printed[column] == b.Spaces()[column]
}

// wrongCalls reports a program that calls its slide so many times over, with no loop.
func (s study) wrongCalls(isRightAfter func(int) bool) *claim {
	calls, decisions := s.slidingCalls(), where(s.Branches, (*record.Branch).TestsN)
	if len(calls) == 0 || len(calls) == s.N || len(decisions) == 0 || !isRightAfter(len(calls)) {
		return nil
	}
	if isRecursion := slices.ContainsFunc(calls, decisions[len(decisions)-1].IsIn); isRecursion { // One call then makes many slides.
		return nil
	}
	last := calls[len(calls)-1]
	found := say("cause.slides.calls", line(last.Line), len(calls), s.N)
	return found.on(last.Line, decisions[len(decisions)-1].Line(), calls[0].Line).at(last.Starts[0])
}

// slidingCalls returns the calls in which a pair is looked for, if main makes them outside any loop.
func (s study) slidingCalls() (calls []*record.Pass) {
	pairTests := s.testLines(2)
	for _, b := range s.Branches {
		if !slices.Contains(pairTests, b.Line()) {
			continue
		}
		call := outermost(b.Moment)
		if call == nil || call.IsLoop() {
			return nil
		}
		if !slices.Contains(calls, call) {
			calls = append(calls, call)
		}
	}
	return calls
}

// outermost returns the call or the loop of main's that a moment is in, or nil.
func outermost(m record.Moment) *record.Pass {
	if around := m.Around(); len(around) > 0 {
		return around[len(around)-1]
	}
	return nil
}

// unusedN reports a program that merges, whatever N is.
func (s study) unusedN(isRightAfter func(int) bool) *claim {
	merges := where(s.Made, (*record.Tile).IsMerge)
	if len(merges) == 0 || slices.ContainsFunc(s.Branches, (*record.Branch).TestsN) || !isRightAfter(1) && !isRightAfter(engine.Size) {
		return nil
	}
	input := s.Inputs[0].Line()
	found := say("cause.slides.n-unused", line(input), s.N).at(s.Finish())
	if instead := outermost(merges[0].Made.Moment); instead != nil { // It stands in the place of a loop over N.
		found.on(instead.Line)
	}
	return found.on(input)
}

func testsATile(b *record.Branch) bool { return len(b.Tiles) > 0 }

// slidesOutsideTheLoop reports whether the busy run merges, although its loop over N never tests a tile.
func (s study) slidesOutsideTheLoop() bool {
	busy := s.survey.Busy
	loops := busy.SlideLoops()
	testsInside := func(b *record.Branch) bool { return testsATile(b) && slices.ContainsFunc(loops, b.IsIn) }
	return busy.HasMerged() && !slices.ContainsFunc(busy.Branches, testsInside)
}

// isOneSlideARound rules out a loop that is meant to run another number of
// times than N: one slide is done before it, or its last round only tidies up.
func (s study) isOneSlideARound(loop *record.Pass) bool {
	if loop.Rounds() > s.N {
		return slices.ContainsFunc(s.Made, func(t *record.Tile) bool { return t.Made.IsIn(loop) && loop.Round(t.Made.Time) > s.N })
	}
	loops := s.SlideLoops()
	return !slices.ContainsFunc(s.Branches, func(b *record.Branch) bool { return len(b.Tiles) > 1 && !slices.ContainsFunc(loops, b.IsIn) })
}

// unchanged reports a board that stays as it was read, even in the busy run, while another array is worked on.
func (s study) unchanged() *claim {
	busy := newStudy(s.survey, s.survey.Busy)
	if s.board == nil || busy.board == nil || !busy.IsWhole() || len(busy.board.Changes) > 0 {
		return nil
	}
	input := s.Inputs[1].Line()
	if merges := where(busy.Made, (*record.Tile).IsMerge); len(merges) > 0 {
		copying := busy.copyingLine(merges[0].Made)
		return say("cause.unchanged.copy", line(input), line(copying)).on(copying).at(s.Finish())
	}
	loops := busy.SlideLoops()
	sliding := where(busy.Reads, func(r *record.Read) bool { return slices.ContainsFunc(loops, r.IsIn) })
	elsewhere := slices.IndexFunc(sliding, busy.isOfAnUnusedArray)
	if elsewhere < 0 || slices.ContainsFunc(sliding, busy.board.IsRead) {
		return nil
	}
	look := sliding[elsewhere]
	other := look.Object.Variable
	found := say("cause.unchanged.other-array", line(input), line(look.Line()), other.Name, other.Line)
	return found.on(look.Line(), input, s.declarationOfBoard())
}

func (s study) isOfAnUnusedArray(r *record.Read) bool {
	getsTiles := slices.ContainsFunc(s.survey.Busy.Writes, func(w *record.Write) bool {
		return w.Tile != nil && w.Object != nil && r.Object != nil && w.Object.Index == r.Object.Index
	})
	return r.IsOfArray() && r.Name() != "" && r.Object != s.board.Object && r.Source == nil && !getsTiles
}

func (s study) declarationOfBoard() int {
	if own := s.board.Object.Variable; own != nil {
		return own.Line
	}
	return 0
}

// copyingLine returns the line on which the tile that a write merges left the
// board. A struct that is passed by value leaves it in the outermost call.
func (s study) copyingLine(merge *record.Write) int {
	for _, o := range merge.Operands {
		if r := o.Origin(s.board.IsRead); r != nil && o.Tile != nil {
			return r.Line()
		}
	}
	for _, p := range slices.Backward(merge.Around()) {
		if !p.IsLoop() {
			return p.Line
		}
	}
	return merge.Line()
}
