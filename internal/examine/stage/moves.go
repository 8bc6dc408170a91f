package stage

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// This file tests the two parts of one slide: falling and merging.

// falls works if the tiles drop. Once merging works that is held to what matters:
// a program may leave spaces below its tiles, if it merges and counts across them.
func (t *Tester) falls() Result {
	withoutPairs, _ := t.boardsOfTheSuite()
	if !t.program.NeedOnlyDrop && t.oneMerge().State == report.Works {
		return t.ofOneSlide((*Tester).lands, t.hardBoards(), meetingBoards, fallingBoards, mergingBoards, withoutPairs)
	}
	if kept := t.Keeping(); kept.IsSuspect() {
		return kept.doubtful()
	}
	if !t.program.IsFollowed {
		return t.printsFallen(fallingBoards)
	}
	return t.ofOneSlide((*Tester).drops, fallingBoards, withoutPairs)
}

// merges works if the tiles and their values are right after one slide of a board that has fallen.
func (t *Tester) merges() Result {
	merging := t.oneMerge()
	switch {
	case merging.State == report.Fails && t.Keeping().IsSuspect():
		return merging.doubtful()
	case merging.State != report.Works || t.program.IsFollowed:
		return merging
	case t.secondSlide().State != report.Works: // Without it, counts cannot show a sum's value.
		return unknown
	}
	cases := with(t.once()+1, mergingBoards)
	if t.once() == 1 {
		cases = slices.Concat(t.program.Hard, cases)
	}
	return t.unlessOffPace(t.all((*Tester).showsItsSums, cases))
}

func (t *Tester) oneMerge() Result {
	var fallen []engine.Board
	for _, b := range t.hardBoards() {
		fallen = append(fallen, Fallen(b))
	}
	_, ofTheSuite := t.boardsOfTheSuite()
	return t.ofOneSlide((*Tester).joins, fallen, mergingBoards, ofTheSuite)
}

// boardsOfTheSuite returns none where counts decide: the suite itself has then tried them all.
func (t *Tester) boardsOfTheSuite() (withoutPairs, fallen []engine.Board) {
	if !t.program.IsFollowed && !t.program.IsEdited {
		return nil, nil
	}
	return suiteBoards()
}

// Keeping fails if tiles are damaged where none should merge. Either part may do that.
func (t *Tester) Keeping() Result {
	return t.ofOneSlide((*Tester).keeps, t.hardBoards(), fallingBoards)
}

// ofOneSlide checks boards with the N for which the program slides once.
func (t *Tester) ofOneSlide(check check, boards ...[]engine.Board) Result {
	return t.unlessOffPace(t.all(check, with(t.once(), boards...)))
}

// unlessOffPace withdraws a failure of a program that slides too often or too seldom, since that may be all.
func (t *Tester) unlessOffPace(r Result) Result {
	if r.State != report.Works && t.pace().IsSuspect() {
		return unknown
	}
	return r
}

// has checks that the program ends with the tiles of a board, wherever its spaces are.
func (t *Tester) has(c judge.Case, want engine.Board) outcome {
	seen := t.observe(c.N, c.Board)
	printed, hasCounts := judge.FindCounts(seen.Output)
	switch {
	case seen.Stopped:
		return stopped
	case t.program.IsFollowed:
		return passedIf(sameTiles(seen.Board, want))
	case !hasCounts:
		return unclear
	}
	return passedIf(printed == want.Spaces())
}

func (t *Tester) keeps(c judge.Case) outcome {
	if !hasNoPair(c.Board) {
		return beside
	}
	return t.has(c, c.Board)
}

func (t *Tester) drops(c judge.Case) outcome {
	if kept := t.keeps(c); kept != passed {
		return kept
	}
	return passedIf(hasFallen(t.observe(c.N, c.Board).Board))
}

func (t *Tester) joins(c judge.Case) outcome {
	if !hasFallen(c.Board) {
		return beside
	}
	return t.has(c, c.Board.Slide(1))
}

// lands checks that tiles merge across spaces, and that no space which is left below a tile is missed.
func (t *Tester) lands(c judge.Case) outcome {
	if merged := t.has(c, c.Board.Slide(1)); merged != passed || !t.program.IsFollowed {
		return merged
	}
	seen := t.observe(c.N, c.Board)
	printed, _ := judge.FindCounts(seen.Output)
	return passedIf(hasFallen(seen.Board) || printed == seen.Board.Spaces() || !t.Works(report.Counts))
}

// showsItsSums checks by a second slide that a merge has made the right tile, in the right place.
func (t *Tester) showsItsSums(c judge.Case) outcome {
	if c.N > max(2, t.once()+1) || !hasFallen(c.Board) {
		return beside
	}
	return t.has(c, c.Board.Slide(c.N-t.once()+1))
}
