package mistakes

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
)

// This file holds the wrong rules. Each uses the engine for whatever the
// mistaken program gets right.

const bottom = engine.Size - 1

// A Rule gives the counts that a mistaken program prints.
type Rule func(judge.Case) engine.Counts

// A phase is one pass over a column.
type phase func(engine.Column) engine.Column

func fall(c engine.Column) engine.Column {
	c, _ = engine.Fall(c)
	return c
}

func merge(c engine.Column) engine.Column {
	c, _ = engine.Merge(c)
	return c
}

// byColumn makes a rule of a wrong way to slide one column n times.
func byColumn(slide func(c engine.Column, n int) engine.Column) Rule {
	return func(c judge.Case) engine.Counts {
		for col := range engine.Size {
			c.Board = c.Board.WithColumn(col, slide(c.Board.Column(col), c.N))
		}
		return c.Board.Spaces()
	}
}

// repeat runs the phases n times, or until they change nothing.
func repeat(c engine.Column, n int, phases ...phase) engine.Column {
	for range n {
		before := c
		for _, next := range phases {
			c = next(c)
		}
		if c == before {
			break
		}
	}
	return c
}

func sliding(phases ...phase) Rule {
	return byColumn(func(c engine.Column, n int) engine.Column { return repeat(c, n, phases...) })
}

func merging(wrongMerge phase) Rule { return sliding(fall, wrongMerge, fall) }

func falling(wrongFall phase) Rule { return sliding(wrongFall, merge, wrongFall) }

// times slides rightly, but the wrong number of times.
func times(slides func(n int) int) Rule {
	return byColumn(func(c engine.Column, n int) engine.Column { return c.Slide(slides(n)) })
}

// mergeWhere merges the pairs that allow accepts, from the bottom, into what
// sum returns. Both functions get the lower tile's row or value.
func mergeWhere(allow func(row, tile int) bool, sum func(tile int) int) phase {
	return func(c engine.Column) engine.Column {
		for row := bottom; row > 0; row-- {
			if c[row] != 0 && c[row] == c[row-1] && allow(row, c[row]) {
				c[row], c[row-1] = sum(c[row]), 0
			}
		}
		return c
	}
}

func double(tile int) int { return 2 * tile }

func mergeInto(sum func(tile int) int) phase {
	return mergeWhere(func(int, int) bool { return true }, sum)
}

// mergeRows compares only the cells from row first to row last.
func mergeRows(first, last int) phase {
	return mergeWhere(func(row, _ int) bool { return first < row && row <= last }, double)
}

var mergeBelow2048 = mergeWhere(func(_, tile int) bool { return tile < 2048 }, double)

func mergeFirstPair(c engine.Column) engine.Column {
	pairs := 0
	return mergeWhere(func(int, int) bool { pairs++; return pairs == 1 }, double)(c)
}

func slideWithStaleFlags(c engine.Column, n int) engine.Column {
	var merged [engine.Size]bool
	unflagged := func(row, _ int) bool {
		if merged[row] || merged[row-1] {
			return false
		}
		merged[row] = true
		return true
	}
	return repeat(c, n, fall, mergeWhere(unflagged, double), fall)
}

func mergeFromTop(c engine.Column) engine.Column {
	slices.Reverse(c[:])
	c = merge(c)
	slices.Reverse(c[:])
	return c
}

func mergeOnDownward(c engine.Column) engine.Column {
	for row := range bottom {
		if c[row] == c[row+1] {
			c[row], c[row+1] = 0, 2*c[row]
		}
	}
	return c
}

func mergeOnUpward(c engine.Column) engine.Column {
	slices.Reverse(c[:])
	c = mergeOnDownward(c)
	slices.Reverse(c[:])
	return c
}

func mergePastOthers(c engine.Column) engine.Column {
	for lower := bottom; lower > 0; lower-- {
		for upper := lower - 1; upper >= 0; upper-- {
			if c[upper] == c[lower] {
				c[upper], c[lower] = 0, 2*c[lower]
				break
			}
		}
	}
	return c
}

// mergeRuns turns each run of equal tiles into the one tile that sum returns.
func mergeRuns(sum func(tile, length int) int) phase {
	return func(c engine.Column) engine.Column {
		for lower := bottom; lower > 0; lower-- {
			length := 1
			for ; lower-length >= 0 && c[lower-length] == c[lower]; length++ {
				c[lower-length] = 0
			}
			if length > 1 {
				c[lower] = sum(c[lower], length)
			}
		}
		return c
	}
}

func fallBelowTop(c engine.Column) engine.Column {
	top := c[0]
	c[0] = 0
	c = fall(c)
	c[0] = top
	return c
}

// swapPass visits the rows in order and drops each tile one row, if it can.
func swapPass(rows ...int) phase {
	return func(c engine.Column) engine.Column {
		for _, row := range rows {
			if c[row+1] == 0 {
				c[row], c[row+1] = 0, c[row]
			}
		}
		return c
	}
}

func countLeadingSpaces(c judge.Case) (counts engine.Counts) {
	for col := range counts {
		slid := repeat(c.Board.Column(col), c.N, fall, merge)
		for counts[col] < engine.Size && slid[counts[col]] == 0 {
			counts[col]++
		}
	}
	return counts
}

func transpose(b engine.Board) (flipped engine.Board) {
	for row := range flipped {
		flipped[row] = b.Column(row)
	}
	return flipped
}

func slideSideways(c judge.Case) engine.Counts { return transpose(c.Board).Slide(c.N).Spaces() }

func slideSidewaysCountColumns(c judge.Case) engine.Counts {
	return transpose(transpose(c.Board).Slide(c.N)).Spaces()
}

func countRows(c judge.Case) engine.Counts { return transpose(c.Board.Slide(c.N)).Spaces() }

func countTiles(c judge.Case) engine.Counts {
	counts := c.Solve()
	for col, spaces := range counts {
		counts[col] = engine.Size - spaces
	}
	return counts
}
