package record_test

import (
	"fmt"
	"testing"

	"slide2048/engine"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/record/recordtest"
	"slide2048/internal/exercise/judge"
)

type (
	machine = recordtest.Machine
	place   = recordtest.Place
)

var (
	zero = recordtest.Number(0)
	// aCase has a pair in its first column, and a lone tile in its second.
	aCase = judge.Case{N: 2, Board: engine.Board{{}, {0, 8}, {2}, {2}}}
)

// read takes N on line 1, and each tile on line 4 into the cell that is given for it.
func read(m *machine, cell func(row, column int) place) (n place) {
	n = m.Declare(1, recordtest.Int, "n")
	m.Scan(1, n)
	m.For(2, 0, 3, func(row int) {
		m.For(3, 0, 3, func(column int) { m.Scan(4, cell(row, column)) })
	})
	return n
}

// follow runs a program on aCase. It has read N and the board before its own statements begin.
func follow(t *testing.T, statements func(m *machine, n, board place)) (*record.Survey, *record.Run) {
	return surveyed(t, func(m *machine) {
		board := m.Declare(1, recordtest.Int, "map", 4, 4)
		statements(m, read(m, func(row, column int) place { return board.At(row, column) }), board)
	})
}

func surveyed(t *testing.T, main func(*machine)) (*record.Survey, *record.Run) {
	survey, err := recordtest.Survey(main)
	if err != nil {
		t.Fatal(err)
	}
	run, err := survey.Run(aCase)
	if err != nil {
		t.Fatal(err)
	}
	return survey, run
}

func TestTheBoardIsFoundHoweverItIsKept(t *testing.T) {
	for name, test := range map[string]struct {
		lengths []int
		indices func(row, column int) []int
		want    string // the name of the cell in the last row and the first column
	}{
		"by rows":       {[]int{4, 4}, func(row, column int) []int { return []int{row, column} }, "a[3][0]"},
		"by columns":    {[]int{4, 4}, func(row, column int) []int { return []int{column, row} }, "a[0][3]"},
		"upside down":   {[]int{4, 4}, func(row, column int) []int { return []int{3 - row, column} }, "a[0][0]"},
		"with a border": {[]int{6, 6}, func(row, column int) []int { return []int{row + 1, column + 1} }, "a[4][1]"},
		"flat":          {[]int{16}, func(row, column int) []int { return []int{4*row + column} }, "a[12]"},
	} {
		survey, run := surveyed(t, func(m *machine) {
			a := m.Declare(1, recordtest.Int, "a", test.lengths...)
			read(m, func(row, column int) place { return a.At(test.indices(row, column)...) })
		})
		board := survey.Board(run)
		if board == nil {
			t.Fatalf("%s: no board was found", name)
		}
		if got := board.Column(0, run.Finish())[0].Name(); got != test.want || board.Last() != aCase.Board {
			t.Errorf("%s: the lowest tile is in %s, on the board %v", name, got, board.Last())
		}
	}
}

func TestAProgramThatKeepsOneRowHasNoBoard(t *testing.T) {
	survey, _ := surveyed(t, func(m *machine) {
		a := m.Declare(1, recordtest.Int, "row", 4)
		read(m, func(_, column int) place { return a.At(column) })
	})
	if survey.Layout != nil {
		t.Errorf("found the layout %v", survey.Layout)
	}
}

func TestAValueIsFollowedBackToItsTiles(t *testing.T) {
	for want, statements := range map[string]func(m *machine, n, board place){
		"8 is the input's number 6": func(m *machine, _, board place) {
			kept := m.Declare(5, recordtest.Int, "kept")
			m.Write(6, kept, m.Read(6, board.At(1, 1)))
			m.Write(7, board.At(3, 1), m.Read(7, kept))
		},
		"4 is made of the numbers 13 and 9": func(m *machine, _, board place) {
			m.Write(6, board.At(3, 0), m.Read(6, board.At(3, 0)).Plus(m.Read(6, board.At(2, 0))))
		},
		"4 is made of the numbers 9 and 13": func(m *machine, _, board place) {
			// Only the test tells what the doubled tile has merged with.
			if m.If(5, m.Read(5, board.At(3, 0)).Equals(m.Read(5, board.At(2, 0)))) {
				upper := m.Read(6, board.At(2, 0))
				m.Write(6, board.At(2, 0), upper.Plus(upper))
			}
		},
		"0 is no tile":         func(m *machine, _, board place) { m.Write(6, board.At(3, 0), zero) },
		"3 is computed from N": func(m *machine, n, _ place) { m.Write(6, n, m.Read(6, n).Plus(recordtest.Number(1))) },
	} {
		_, run := follow(t, statements)
		if got := describe(run.Writes[len(run.Writes)-1]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func describe(w *record.Write) string {
	switch {
	case w.FromN:
		return fmt.Sprint(w.Value, " is computed from N")
	case w.Tile == nil:
		return fmt.Sprint(w.Value, " is no tile")
	case w.Tile.IsMerge():
		return fmt.Sprint(w.Value, " is made of the numbers ", w.Tile.Parent.Input, " and ", w.Tile.Partner.Input)
	}
	return fmt.Sprint(w.Value, " is the input's number ", w.Tile.Input)
}

func TestTheLoopThatCountsTheSlidesIsTheOneThatTestsN(t *testing.T) {
	_, run := follow(t, func(m *machine, n, _ place) {
		m.For(5, 0, 1, func(int) {})
		m.While(6, func() recordtest.Value { return m.Read(6, n).Exceeds(zero) }, func() {
			m.Write(7, n, m.Read(7, n).Plus(recordtest.Number(-1)))
		})
	})
	if loop := run.SlideLoop(0); loop == nil || loop.Line != 6 || loop.Rounds() != aCase.N {
		t.Errorf("got the loop %+v", loop)
	}
}

func TestTheBoardIsKnownAtEveryTime(t *testing.T) {
	survey, run := follow(t, func(m *machine, _, board place) {
		m.Write(5, board.At(3, 1), m.Read(5, board.At(1, 1)))
		m.Write(6, board.At(1, 1), zero)
		m.Write(7, board.At(0, 0), zero) // It changes nothing.
	})
	board := survey.Board(run)
	var got []engine.Column
	for _, change := range board.Changes {
		got = append(got, board.Values(change.Time).Column(1))
	}
	if want := "[[0 8 0 8] [0 0 0 8]]"; fmt.Sprint(got) != want {
		t.Errorf("the second column goes through %v, want %s", got, want)
	}
}
