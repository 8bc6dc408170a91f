// Package suite makes the cases that programs are checked on.
package suite

import (
	"math/rand/v2"
	"slices"
	"sync"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
)

const bottom = engine.Size - 1

// Cases returns the suite, samples first. It is the same on every call, and
// callers must not change it.
var Cases = sync.OnceValue(func() []judge.Case {
	return append(judge.Samples(), Build(Seeded(2048))...)
})

// Seeded returns a source of chance that depends only on the seed.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Build returns the suite without its samples, as some source of chance deals it.
func Build(random *rand.Rand) []judge.Case {
	cases := slices.Concat(smallColumns(random), magnitudes(), neighbours())
	for _, n := range []int{4, 5, 10, 100} {
		cases = append(cases, judge.Case{N: n, Board: BoardOf(
			engine.Column{2, 2, 4, 8}, engine.Column{8, 4, 2, 2}, engine.Column{2, 0, 0, 2}, engine.Column{2, 4, 8, 16},
		)})
	}
	cases = append(cases, judge.Case{N: 1})
	for range 120 {
		cases = append(cases, Random(random))
	}
	return slices.DeleteFunc(cases, func(c judge.Case) bool { return !IsFair(c) })
}

// IsFair reports whether a program that trusts the statement can be held to
// the case: N is at least 1, no tile is 1, and no tile ever passes the limit.
func IsFair(c judge.Case) bool {
	settled := c.Board.Slide(judge.MaxN)
	for row := range engine.Size {
		if slices.Contains(c.Board[row][:], 1) || slices.Max(settled[row][:]) > judge.MaxTile {
			return false
		}
	}
	return c.N >= 1
}

// BoardOf returns a board of the columns, which are repeated if there are too few.
func BoardOf(columns ...engine.Column) (b engine.Board) {
	for col := range engine.Size {
		b = b.WithColumn(col, columns[col%len(columns)])
	}
	return b
}

// smallColumns puts each of the 256 columns over 0, 2, 4 and 8 in each
// position, for N = 1, 2 and 3. They show every way that tiles move and merge.
func smallColumns(random *rand.Rand) (cases []judge.Case) {
	values := [...]int{0, 2, 4, 8}
	for n := 1; n <= 3; n++ {
		var boards [256]engine.Board
		for col := range engine.Size {
			for i, code := range random.Perm(len(boards)) {
				for row := range engine.Size {
					boards[i][row][col] = values[code>>(2*row)&3]
				}
			}
		}
		for _, b := range boards {
			cases = append(cases, judge.Case{N: n, Board: b})
		}
	}
	return cases
}

// magnitudes shows each value, in each column, merging in each pair of rows,
// falling, merging on into the next value, and standing beside that value.
func magnitudes() (cases []judge.Case) {
	for v := 2; v <= judge.MaxTile; v *= 2 {
		a, b := v/2, v/4 // two other values
		if v < 8 {
			a, b = 16, 32
		}
		for _, c := range []engine.Column{{0, 0, v, v}, {a, v, v, b}, {v, v, a, b}, {v, 0, 0, v}, {v, a, v, a}, {v, 0, 0, 0}} {
			cases = append(cases, judge.Case{N: 1, Board: BoardOf(c)})
		}
		cases = append(cases, judge.Case{N: 2, Board: BoardOf(engine.Column{0, v, v, 2 * v})})
	}
	return cases
}

// neighbours returns full boards on which nothing may merge, though equal
// tiles touch across columns, or would if an index ran past an edge.
func neighbours() (cases []judge.Case) {
	patterns := []func(row, col int) int{
		func(row, _ int) int { return row },
		func(row, col int) int { return row + col },
		func(row, col int) int { return row + bottom - col },
		func(row, col int) int { return row + bottom*col },               // a column ends as the next starts
		func(row, col int) int { return row + bottom*(bottom-col) },      // or as the one before it starts
		func(row, col int) int { return bottom*row + col },               // a row ends as the next starts
		func(row, col int) int { return row%bottom + col%2*engine.Size }, // the top equals the bottom
	}
	for _, exponent := range patterns {
		c := judge.Case{N: 1}
		for row := range engine.Size {
			for col := range engine.Size {
				c.Board[row][col] = 2 << exponent(row, col)
			}
		}
		cases = append(cases, c)
	}
	return cases
}

// Random returns a fair case that is rich in merges: each column draws
// its tiles from three values that follow each other.
func Random(random *rand.Rand) judge.Case {
	for {
		c := judge.Case{N: 1 + random.IntN(3)}
		for col := range engine.Size {
			v := 2 << random.IntN(1+random.IntN(12))
			choices := [...]int{0, 0, v, v, v, v, 2 * v, 2 * v, 4 * v}
			for row := range engine.Size {
				c.Board[row][col] = choices[random.IntN(len(choices))]
			}
		}
		if IsFair(c) {
			return c
		}
	}
}

// Tricky returns a handful of cases that together expose every known mistake,
// each with an output of its own.
func Tricky() []judge.Case {
	type column = engine.Column
	return []judge.Case{
		{N: 1, Board: BoardOf(column{0, 4, 2, 2}, column{0, 2, 2, 4}, column{2, 2, 2, 2}, column{2, 0, 0, 2})},
		{N: 1, Board: BoardOf(column{0, 2, 4, 2}, column{0, 2, 2, 2}, column{0, 2, 2, 0}, column{2, 2, 4, 8})},
		{N: 1, Board: BoardOf(column{0, 2, 0, 2}, column{2, 0, 2, 4}, column{4, 4, 0, 0}, column{8, 0, 4, 8})},
		{N: 2, Board: BoardOf(column{2, 2, 2, 4}, column{0, 4, 4, 8}, column{0, 4, 4, 16}, column{0, 0, 2048, 2048})},
		{N: 3, Board: BoardOf(column{2, 2, 4, 8}, column{8, 4, 2, 2}, column{0, 2, 0, 2}, column{4, 2, 2, 0})},
	}
}
