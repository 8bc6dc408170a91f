package grade

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// Each group's cases need as little of the exercise as they can, so that one mistake costs few groups.
// No tile passes 16 before it merges: large tiles belong to "every other case". Columns read from the top.

type column = engine.Column

var casesOf = map[report.Group][]judge.Case{
	// No two tiles of a column are equal.
	report.Counting: inEachPlace(1,
		column{0, 0, 0, 2}, column{0, 0, 4, 8}, column{0, 0, 0, 0}, column{0, 2, 4, 8}, column{16, 8, 4, 2}, column{4, 0, 0, 0},
		column{2, 0, 8, 0}, column{8, 4, 0, 2}, column{0, 16, 0, 0}, column{2, 4, 8, 0}, column{0, 8, 0, 4},
	),

	// A pair has spaces between its tiles, and nothing above it. Its sum meets no equal tile.
	report.Pairs: inEachPlace(1,
		column{2, 0, 0, 2}, column{0, 4, 0, 4}, column{2, 0, 0, 4}, column{8, 0, 8, 0}, column{2, 0, 2, 8}, column{8, 0, 4, 2},
		column{0, 0, 0, 0}, column{4, 0, 4, 2}, column{0, 2, 0, 2}, column{0, 8, 0, 2}, column{4, 0, 0, 4}, column{2, 0, 2, 0},
	),

	// The tiles have fallen already.
	report.Merging: inEachPlace(1,
		column{0, 0, 2, 2}, column{0, 4, 2, 2}, column{0, 2, 2, 4}, column{0, 0, 8, 2}, column{0, 2, 2, 2}, column{4, 4, 4, 4},
		column{0, 8, 2, 8}, column{2, 2, 4, 8}, column{8, 4, 2, 2}, column{2, 8, 8, 4}, column{4, 4, 8, 8}, column{2, 2, 2, 4},
		column{4, 2, 2, 2}, column{2, 4, 8, 2}, column{8, 8, 4, 4}, column{4, 8, 4, 8}, column{4, 2, 2, 4}, column{8, 8, 2, 4},
	),

	// Each slide finds one pair at most. After N slides none is left, so a sum that merges too early does no harm here.
	report.SeveralSlides: slices.Concat(
		inEachPlace(
			2, column{0, 4, 2, 2}, column{0, 0, 4, 4}, column{0, 4, 4, 8},
			column{0, 2, 4, 8}, column{0, 8, 2, 2}, column{0, 8, 4, 4},
		),
		inEachPlace(
			3, column{8, 4, 2, 2}, column{0, 2, 2, 4}, column{16, 8, 4, 2},
			column{4, 2, 2, 8}, column{0, 0, 8, 8}, column{8, 2, 2, 4},
		),
	),
}

// inEachPlace returns a case for each column, with the three that follow it.
func inEachPlace(n int, columns ...column) (cases []judge.Case) {
	for i := range columns {
		cases = append(cases, judge.Case{N: n, Board: suite.BoardOf(slices.Concat(columns[i:], columns[:i])...)})
	}
	return cases
}
