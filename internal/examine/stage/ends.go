package stage

import (
	"slices"
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// This file tests the two ends of a program: reading, and counting and printing.

func (t *Tester) reads() Result {
	switch reading := t.program.Reading; {
	case reading.State != "":
		return reading
	case t.Works(report.Counts):
		return works
	}
	return t.printsFallen(settledBoards)
}

// counts works if the numbers printed are those of the program's own last board.
func (t *Tester) counts() Result {
	cases := with(1, settledBoards)
	if t.program.IsFollowed {
		cases = slices.Concat(t.program.Hard, cases, with(1, mergingBoards[:2]))
	}
	if t.program.IsFollowed && t.program.IsEdited { // Among thousands of edits, one fits a few cases by chance.
		cases = append(cases, EveryPattern()...)
	}
	slid := t.all((*Tester).countsItsBoard, cases)
	if slid.State == report.Works && t.printsAlike(cases) { // Any case with other counts has been beside the point.
		slid = unknown
	}
	if slid.State == report.Works || t.program.IsFollowed && slid.State == report.Fails {
		return slid
	}
	// N = 0 is never judged, so it cannot fail. But it keeps a faulty slide out of the way.
	if unslid := with(0, settledBoards); t.all((*Tester).countsItsBoard, unslid).State == report.Works && !t.printsAlike(unslid) {
		return works
	}
	return slid
}

func (t *Tester) printsAlike(cases []judge.Case) bool {
	first := t.observe(cases[0].N, cases[0].Board).Output
	return !slices.ContainsFunc(cases, func(c judge.Case) bool { return t.observe(c.N, c.Board).Output != first })
}

func (t *Tester) countsItsBoard(c judge.Case) outcome {
	if !t.program.IsFollowed && !isSettled(c.Board) {
		return beside
	}
	seen := t.observe(c.N, c.Board)
	own := c.Board
	if t.program.IsFollowed {
		own = seen.Board
	}
	printed, hasCounts := judge.FindCounts(seen.Output)
	switch {
	case seen.Stopped:
		return stopped
	case !hasCounts && isLabelled(seen.Output):
		return unclear
	case !hasCounts && endsWith(seen.Output, own.Spaces()): // Four lines of counts look like a board.
		return beside
	case !hasCounts:
		return failed
	case printed == own.Spaces():
		return passed
	case printed == c.Solve():
		return beside
	case !isValid(own), !hasFallen(own) && (!t.program.IsEdited || stopsAtAGap(printed, own)):
		return beside
	}
	return failed
}

// stopsAtAGap allows for counting down to the first tile, or up to the first space. That is right once the tiles fall.
func stopsAtAGap(printed engine.Counts, b engine.Board) bool {
	for column, count := range printed {
		tiles := b.Column(column)
		above := slices.IndexFunc(append(tiles[:], 1), func(tile int) bool { return tile != 0 })
		lowest := engine.Size
		for lowest > 0 && tiles[lowest-1] != 0 {
			lowest--
		}
		if count != above && count != lowest {
			return false
		}
	}
	return true
}

func endsWith(output string, counts engine.Counts) bool {
	printed, hasBoard := judge.FindBoard(output)
	return hasBoard && printed[engine.Size-1] == counts
}

// isLabelled reports whether counts may stand among words in which they cannot be found.
func isLabelled(output string) bool {
	_, hasBoard := judge.FindBoard(output)
	return !hasBoard && len(judge.Numbers(output)) >= engine.Size && strings.ContainsFunc(output, unicode.IsLetter)
}

// prints works if whatever counts it prints are in the judge's form.
func (t *Tester) prints() Result {
	return t.all((*Tester).printsExactly, slices.Concat(t.program.Hard, with(1, settledBoards), with(2, settledBoards[:1])))
}

func (t *Tester) printsExactly(c judge.Case) outcome {
	seen := t.observe(c.N, c.Board)
	_, hasCounts := judge.FindCounts(seen.Output)
	switch {
	case seen.Stopped:
		return unclear
	case hasCounts:
		return passedIf(judge.IsExact(seen.Output) && len(judge.Numbers(seen.Output)) == engine.Size)
	case isLabelled(seen.Output):
		return failed
	}
	return unclear
}

// printsFallen works if boards are printed on which the tiles have fallen. It
// cannot fail, since the program may print its board before it slides.
func (t *Tester) printsFallen(boards []engine.Board) Result {
	for _, b := range boards {
		if printed, hasBoard := judge.FindBoard(t.observe(1, b).Output); !hasBoard || printed != Fallen(b) {
			return unknown
		}
	}
	return works
}

// withoutCounts tests a stage of a program of which neither the board nor the counts can be used.
func (t *Tester) withoutCounts(stage report.Stage) Result {
	if stage == report.Falls {
		return t.printsFallen(fallingBoards)
	}
	return unknown
}
