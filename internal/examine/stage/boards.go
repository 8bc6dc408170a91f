package stage

import (
	"slices"
	"sync"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// These boards each need only a part of the exercise.
var (
	// settledBoards has boards on which nothing falls or merges.
	settledBoards = boards(
		engine.Column{0, 0, 0, 2}, engine.Column{0, 0, 4, 8}, engine.Column{0, 2, 4, 8},
		engine.Column{}, engine.Column{16, 8, 4, 2},
	)

	// fallingBoards has boards on which no two tiles of a column are equal, with every pattern of spaces.
	fallingBoards = boards(unequalColumns()...)

	// mergingBoards has boards whose tiles have fallen, with every pattern of equal neighbours and of sums.
	mergingBoards = boards(
		engine.Column{0, 0, 2, 2}, engine.Column{0, 4, 2, 2}, engine.Column{0, 2, 2, 4}, engine.Column{0, 0, 8, 2},
		engine.Column{0, 2, 2, 2}, engine.Column{4, 4, 4, 4}, engine.Column{0, 8, 2, 8}, engine.Column{2, 2, 4, 8},
		engine.Column{8, 4, 2, 2}, engine.Column{16, 8, 8, 2}, engine.Column{0, 0, 0, 4}, engine.Column{4, 4, 8, 8},
		engine.Column{2, 2, 2, 4}, engine.Column{4, 2, 2, 2}, engine.Column{2, 4, 8, 2}, engine.Column{8, 8, 4, 4},
		engine.Column{4, 8, 4, 8}, engine.Column{4, 2, 2, 4}, engine.Column{0, 0, 16, 16}, engine.Column{2, 4, 2, 2},
	)

	// meetingBoards has boards on which tiles must fall before they can merge.
	meetingBoards = boards(slices.DeleteFunc(columnsOver(0, 2, 8), func(c engine.Column) bool {
		fallen, _ := engine.Fall(c)
		return fallen == c || c.Slide(1) == fallen
	})...)

	// uniformBoards has boards whose second slide merges the sums of the first, whatever those are.
	uniformBoards = boards(engine.Column{2, 2, 2, 2}, engine.Column{}, engine.Column{}, engine.Column{})
)

// suiteBoards has every column that a case of the suite starts from or comes to, four to a board.
// So a stage that passes on them holds on the whole suite, however wrong another stage makes its outputs.
var suiteBoards = sync.OnceValues(func() (withoutPairs, fallen []engine.Board) {
	var single, dropped []engine.Column
	isKnown := map[engine.Column]bool{}
	for _, c := range suite.Cases() {
		for i := range engine.Size {
			for column := c.Board.Column(i); !isKnown[column]; column = column.Slide(1) {
				isKnown[column] = true
				switch after, _ := engine.Fall(column); {
				case after == column.Slide(1):
					single = append(single, column)
				case !slices.Contains(dropped, after):
					dropped = append(dropped, after)
				}
			}
		}
	}
	return packed(single), packed(dropped)
})

func packed(columns []engine.Column) (all []engine.Board) {
	for four := range slices.Chunk(columns, engine.Size) {
		all = append(all, suite.BoardOf(four...))
	}
	return all
}

// Showcase returns a few cases that come into all of a right program's code.
func Showcase() []judge.Case {
	return slices.Concat(judge.Samples()[:2], suite.Tricky()[:4], with(1, fallingBoards[5:6], fallingBoards[9:10]))
}

// EveryPattern returns cases with each pattern of spaces and of pairs, in each column.
func EveryPattern() []judge.Case { return with(1, fallingBoards, mergingBoards) }

// Sample returns a few cases that need little but one stage. It has none for reading, sliding N times and printing.
func Sample(s report.Stage) (cases []judge.Case) {
	all := map[report.Stage][]engine.Board{report.Counts: settledBoards, report.Falls: fallingBoards, report.Merges: mergingBoards}[s]
	for four := range slices.Chunk(all, engine.Size) { // They have each column once.
		cases = append(cases, judge.Case{N: 1, Board: four[0]})
	}
	return cases
}

// columnsOver returns every column of some values.
func columnsOver(values ...int) []engine.Column {
	columns := []engine.Column{{}}
	for row := range engine.Size {
		var longer []engine.Column
		for _, value := range values {
			for _, c := range columns {
				c[row] = value
				longer = append(longer, c)
			}
		}
		columns = longer
	}
	return columns
}

// unequalColumns has the larger of two tiles now above, and now below.
func unequalColumns() (columns []engine.Column) {
	const values = 6
	for i, c := range columnsOver(0, 1) {
		for row := range c {
			c[row] *= 2 << ((row + i) % values)
		}
		columns = append(columns, c)
	}
	return columns
}

// boards puts each column in each place.
func boards(columns ...engine.Column) (all []engine.Board) {
	for i := range columns {
		all = append(all, suite.BoardOf(slices.Concat(columns[i:], columns[:i])...))
	}
	return all
}

// with returns the cases of some boards for one N.
func with(n int, boards ...[]engine.Board) (cases []judge.Case) {
	for _, b := range slices.Concat(boards...) {
		cases = append(cases, judge.Case{N: n, Board: b})
	}
	return cases
}

// Settled returns a case with tiles, none of which falls or merges.
func Settled() judge.Case { return judge.Case{N: 1, Board: settledBoards[0]} }

// FourAlike returns a case with a column of equal tiles.
func FourAlike(n int) judge.Case { return judge.Case{N: n, Board: uniformBoards[0]} }

// Fallen returns a board on which every tile has dropped, and none has merged.
func Fallen(b engine.Board) engine.Board {
	for column := range engine.Size {
		c, _ := engine.Fall(b.Column(column))
		b = b.WithColumn(column, c)
	}
	return b
}

// SameColumns counts the columns in which two boards agree.
func SameColumns(a, b engine.Board) (same int) {
	for column := range engine.Size {
		if a.Column(column) == b.Column(column) {
			same++
		}
	}
	return same
}

func hasFallen(b engine.Board) bool { return Fallen(b) == b }

// sameTiles reports whether two boards differ only in where their spaces are.
func sameTiles(a, b engine.Board) bool { return Fallen(a) == Fallen(b) }

func hasNoPair(b engine.Board) bool { return b.Slide(1) == Fallen(b) }

func isSettled(b engine.Board) bool { return b.Slide(1) == b }
