// Package shrink finds the smallest case that still fails.
package shrink

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// BySize orders cases by their number of tiles, then N, then the tiles' sum,
// then how high the tiles stand.
func BySize(a, b judge.Case) int {
	size := func(c judge.Case) []int {
		var tiles, sum, height int
		for row := range engine.Size {
			for _, tile := range c.Board[row] {
				if tile != 0 {
					tiles, sum, height = tiles+1, sum+tile, height+engine.Size-1-row
				}
			}
		}
		return []int{tiles, c.N, sum, height}
	}
	return slices.Compare(size(a), size(b))
}

// Case returns a failing case of which no simplification fails. The case
// it starts from must fail.
func Case(c judge.Case, fails func(judge.Case) bool) judge.Case {
	for smaller := true; smaller; {
		smaller = false
		for _, candidate := range simplifications(c) {
			if BySize(candidate, c) < 0 && suite.IsFair(candidate) && fails(candidate) {
				c, smaller = candidate, true
				break
			}
		}
	}
	return c
}

// simplifications returns variations of c, the boldest first.
func simplifications(c judge.Case) []judge.Case {
	with := func(b engine.Board) judge.Case { return judge.Case{N: c.N, Board: b} }
	all := []judge.Case{{N: 1}}
	for col := range engine.Size {
		all = append(all, onlyColumn(c, col))
	}
	for col := range engine.Size {
		all = append(all, with(c.Board.WithColumn(col, engine.Column{})))
	}
	for n := 1; n < c.N; n++ {
		all = append(all, judge.Case{N: n, Board: c.Board})
	}
	for i := 1; i < judge.CaseNumbers; i++ {
		all = append(all, withNumber(c, i, 0))
	}
	for divisor := judge.MaxTile / 2; divisor > 1; divisor /= 2 {
		if b, ok := divided(c.Board, divisor); ok {
			all = append(all, with(b))
		}
	}
	for i := 1; i < judge.CaseNumbers; i++ {
		tile := *c.Number(i)
		for lower := 2; lower < tile; lower *= 2 {
			all = append(all, with(replaced(c.Board, tile, lower)), withNumber(c, i, lower))
		}
	}
	for col := range engine.Size {
		fallen, _ := engine.Fall(c.Board.Column(col))
		all = append(all, with(c.Board.WithColumn(col, fallen)))
	}
	return all
}

func onlyColumn(c judge.Case, col int) judge.Case {
	return judge.Case{N: c.N, Board: engine.Board{}.WithColumn(col, c.Board.Column(col))}
}

func withNumber(c judge.Case, i, value int) judge.Case {
	*c.Number(i) = value
	return c
}

// divided divides every tile, unless one would vanish.
func divided(b engine.Board, divisor int) (engine.Board, bool) {
	for row := range b {
		for col, tile := range b[row] {
			if tile != 0 && tile <= divisor {
				return b, false
			}
			b[row][col] /= divisor
		}
	}
	return b, true
}

// replaced changes every tile of one value, so that equal tiles stay equal.
func replaced(b engine.Board, from, to int) engine.Board {
	for row := range b {
		for col, tile := range b[row] {
			if tile == from {
				b[row][col] = to
			}
		}
	}
	return b
}

// Suspects returns a few small cases that are likely to fail: the
// columns that were answered wrongly, each alone on its board. Starting there
// keeps Case from settling for a case that is only locally the smallest.
func Suspects(seen []judge.Observation) []judge.Case {
	const few = 12
	var suspects []judge.Case
	for _, o := range seen {
		for col, right := range o.Solve() {
			if o.Printed[col] != right {
				suspects = append(suspects, onlyColumn(o.Case, col))
			}
		}
	}
	slices.SortStableFunc(suspects, BySize)
	suspects = slices.Compact(suspects)
	return suspects[:min(len(suspects), few)]
}
