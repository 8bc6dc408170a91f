package stage

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// This file tests that a program slides N times.

// paceBoards change in each of three slides, and fall as well as merge.
var paceBoards = []engine.Board{mergingBoards[4], meetingBoards[0]}

// slides works if N slides give what the program's own one slide gives, N times over.
func (t *Tester) slides() Result {
	if pace := t.pace(); pace.IsSuspect() {
		return pace
	}
	cases := slices.Concat(t.program.Hard, with(2, mergingBoards), with(3, paceBoards), with(4, paceBoards))
	if t.program.IsFollowed {
		return t.all((*Tester).repeatsItself, cases)
	}
	if t.oneMerge().State != report.Works {
		return unknown
	}
	if second := t.secondSlide(); second.State != report.Works {
		return second
	}
	if !t.Works(report.Falls) || !t.Works(report.Merges) {
		return unknown
	}
	return t.all((*Tester).answers, cases)
}

// pace fails if N = 1 is plainly not one slide. It does not matter whether a slide is right.
func (t *Tester) pace() Result {
	r := t.all((*Tester).slidesOnce, with(1, paceBoards))
	if r.Stopped && t.observe(1, r.Case.Board).Stopped { // The other tests will stop there too.
		return unknown
	}
	return r
}

func (t *Tester) slidesOnce(c judge.Case) outcome {
	if !t.program.IsFollowed && !hasFallen(c.Board) { // Counts cannot tell slow falling from no slide.
		return beside
	}
	after := func(n int, want engine.Board) outcome { return t.has(judge.Case{N: n, Board: c.Board}, want) }
	if right := after(1, c.Board.Slide(1)); right != failed && !hasNoPair(c.Board) {
		return right
	}
	if t.isIdle(1, c.Board) {
		for _, n := range []int{2, 3} {
			if t.observe(n, c.Board).Stopped {
				return stopped
			}
		}
		return passedIf(t.isIdle(2, c.Board) && t.isIdle(3, c.Board) && !t.hasMerged(0, c.Board))
	}
	if !t.hasMerged(0, c.Board) {
		return passed
	}
	// It merges although N is 0. A do-while loop does that too, but then N = 1 does no more.
	goesOn := t.tilesAfter(1, c.Board) < t.tilesAfter(0, c.Board)
	return passedIf(!goesOn && after(1, c.Board.Slide(engine.Size)) != passed)
}

// isIdle reports whether a run leaves a board as it is, for all that can be seen.
func (t *Tester) isIdle(n int, b engine.Board) bool {
	if t.program.IsFollowed {
		return t.observe(n, b).Board == b
	}
	return t.has(judge.Case{N: n, Board: b}, b) == passed
}

func (t *Tester) hasMerged(n int, b engine.Board) bool {
	return !t.observe(n, b).Stopped && t.tilesAfter(n, b) < tilesOf(b.Spaces())
}

func (t *Tester) tilesAfter(n int, b engine.Board) int {
	seen := t.observe(n, b)
	if t.program.IsFollowed {
		return tilesOf(seen.Board.Spaces())
	}
	printed, _ := judge.FindCounts(seen.Output)
	return tilesOf(printed)
}

func tilesOf(spaces engine.Counts) int {
	tiles := engine.Size * engine.Size
	for _, count := range spaces {
		tiles -= count
	}
	return tiles
}

// once returns the N for which the program makes one slide.
func (t *Tester) once() int {
	if t.pace().IsSuspect() {
		for _, n := range []int{0, 2, 3} {
			if t.joins(judge.Case{N: n, Board: paceBoards[0]}) == passed {
				return n
			}
		}
	}
	return 1
}

func (t *Tester) repeatsItself(c judge.Case) outcome {
	want, changes := c.Board, 0
	for range min(c.N, engine.Size) {
		if !isValid(want) {
			return beside
		}
		seen := t.observe(1, want)
		if seen.Stopped {
			return unclear
		}
		if !sameTiles(seen.Board, want) {
			changes++
		}
		want = seen.Board
	}
	if c.N > engine.Size && (!isValid(want) || !t.isIdle(1, want)) {
		return beside
	}
	found := t.has(c, want)
	if found == passed && changes < 2 { // One slide would have done as well.
		return beside
	}
	return found
}

// secondSlide tests by counts that there is one, whatever value a merge makes.
func (t *Tester) secondSlide() Result {
	return t.all((*Tester).slidesAgain, with(t.once()+1, uniformBoards))
}

func (t *Tester) slidesAgain(c judge.Case) outcome {
	if !slices.Contains(uniformBoards, c.Board) {
		return beside
	}
	return t.has(c, c.Board.Slide(2))
}

func (t *Tester) answers(c judge.Case) outcome { return t.has(c, c.Board.Slide(c.N)) }
