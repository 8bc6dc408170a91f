package suite

import (
	"slide2048/engine"
	"slide2048/internal/exercise/judge"
)

// These boards each need only a part of the exercise. The first of each is the plainest.

// Settled returns boards on which nothing falls or merges.
func Settled() []engine.Board {
	return boards([]engine.Column{{0, 0, 0, 2}, {0, 0, 4, 8}, {0, 2, 4, 8}, {0, 0, 0, 0}, {16, 8, 4, 2}, {0, 0, 32, 2}, {0, 8, 2, 8}})
}

// Falling returns boards on which tiles fall, and none merge.
func Falling() []engine.Board {
	return boards([]engine.Column{{2, 0, 0, 0}, {4, 0, 8, 0}, {2, 4, 0, 8}, {8, 2, 0, 0}, {0, 4, 0, 2}, {2, 4, 8, 0}, {16, 0, 0, 2}})
}

// Merging returns boards whose tiles have fallen, and merge.
func Merging() []engine.Board {
	return boards([]engine.Column{{0, 0, 2, 2}, {0, 2, 2, 2}, {0, 4, 2, 2}, {2, 2, 2, 2}, {0, 2, 2, 4}, {4, 4, 2, 8}, {8, 2, 2, 16}, {4, 2, 2, 2}, {2, 2, 4, 8}})
}

// Meeting returns boards on which one pair merges, once it has fallen.
func Meeting() []engine.Board {
	return boards([]engine.Column{{2, 0, 0, 2}, {0, 4, 0, 4}, {8, 0, 8, 0}, {2, 0, 2, 8}, {16, 2, 0, 2}})
}

// boards puts each column in each place.
func boards(columns []engine.Column) (all []engine.Board) {
	for i := range columns {
		all = append(all, BoardOf(append(columns[i:len(columns):len(columns)], columns[:i]...)...))
	}
	return all
}

// With returns the cases of some boards for one N.
func With(n int, boards []engine.Board) (cases []judge.Case) {
	for _, b := range boards {
		cases = append(cases, judge.Case{N: n, Board: b})
	}
	return cases
}
