package detect

import (
	"fmt"
	"slices"
	"testing"

	"slide2048/engine"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/record/recordtest"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// A student is a program that is right but for the slips which are set.
type student struct {
	keepsChars, readsThreeRows       bool
	fallsOnce, leavesACopy           bool
	doesNotDouble, keepsTheUpperTile bool
	slidesOnceMore, neverCountsDown  bool
	countsTiles, keepsTheCount       bool
	printsTheBoard, printsNoSpaces   bool
}

var zero, one = recordtest.Number(0), recordtest.Number(1)

func (s student) main(m *recordtest.Machine) {
	size, lastRow := recordtest.Int, 3
	if s.keepsChars {
		size = recordtest.Char
	}
	if s.readsThreeRows {
		lastRow = 2
	}
	board, n := m.Declare(1, size, "map", 4, 4), m.Declare(2, recordtest.Int, "n")
	m.Scan(3, n)
	m.For(4, 0, lastRow, func(row int) {
		m.For(5, 0, 3, func(column int) { m.Scan(6, board.At(row, column)) })
	})
	last := zero
	if s.slidesOnceMore {
		last = recordtest.Number(-1)
	}
	m.While(7, func() recordtest.Value { return m.Read(7, n).Exceeds(last) }, func() {
		m.For(8, 0, 3, func(column int) {
			s.fall(m, board, column)
			s.merge(m, board, column)
			s.fall(m, board, column)
		})
		if !s.neverCountsDown {
			m.Write(9, n, m.Read(9, n).Plus(recordtest.Number(-1)))
		}
	})
	s.count(m, board)
}

func (s student) fall(m *recordtest.Machine, board recordtest.Place, column int) {
	passes := 3
	if s.fallsOnce {
		passes = 1
	}
	m.For(20, 1, passes, func(int) {
		m.For(21, 3, 1, func(row int) {
			lower, upper := board.At(row, column), board.At(row-1, column)
			if m.If(22, m.Read(22, lower).Equals(zero)) {
				m.Write(23, lower, m.Read(23, upper))
				if !s.leavesACopy {
					m.Write(24, upper, zero)
				}
			}
		})
	})
}

func (s student) merge(m *recordtest.Machine, board recordtest.Place, column int) {
	m.For(30, 3, 1, func(row int) {
		lower, upper := board.At(row, column), board.At(row-1, column)
		if !m.If(31, m.Read(31, lower).Equals(m.Read(31, upper))) {
			return
		}
		if !s.doesNotDouble {
			m.Write(32, lower, m.Read(32, lower).Plus(m.Read(32, upper)))
		}
		if !s.keepsTheUpperTile {
			m.Write(33, upper, zero)
		}
	})
}

func (s student) count(m *recordtest.Machine, board recordtest.Place) {
	spaces := m.Declare(40, recordtest.Int, "spaces")
	m.For(41, 0, 3, func(column int) {
		if !s.keepsTheCount {
			m.Write(42, spaces, zero)
		}
		m.For(43, 0, 3, func(row int) {
			if s.printsTheBoard {
				m.Print(44, "%d\n", m.Read(44, board.At(row, column)))
			}
			if m.If(45, m.Read(45, board.At(row, column)).Equals(zero)) != s.countsTiles {
				m.Write(46, spaces, m.Read(46, spaces).Plus(one))
			}
		})
		format := "%d "
		if s.printsNoSpaces {
			format = "%d"
		}
		m.Print(47, format, m.Read(47, spaces))
	})
	m.Print(48, "\n")
}

// run surveys the program, and has it slide once a board with tiles in its first column only.
func (s student) run(t *testing.T, tiles engine.Column) (*record.Survey, *record.Run) {
	survey, err := recordtest.Survey(s.main)
	if err != nil {
		t.Fatal(err)
	}
	run, err := survey.Run(judge.Case{N: 1, Board: engine.Board{}.WithColumn(0, tiles)})
	if err != nil {
		t.Fatal(err)
	}
	return survey, run
}

// describe gives the first candidate's sentence, and the lines that it blames.
func describe(candidates []diagnosis.Candidate) string {
	if len(candidates) == 0 {
		return "nothing"
	}
	return fmt.Sprint(candidates[0].Facts[0], " on ", candidates[0].Lines)
}

func TestStage(t *testing.T) {
	for _, test := range []struct {
		student student
		stage   report.Stage
		tiles   engine.Column
		want    string
	}{
		{student{}, report.Merges, engine.Column{2, 2, 0, 4}, "nothing"},
		{student{}, report.Counts, engine.Column{0, 0, 0, 4}, "nothing"},
		{student{fallsOnce: true}, report.Falls, engine.Column{2, 0, 0, 0}, "cause.fall.short(1, 2, 1) on [21 20 22]"},
		{student{leavesACopy: true}, report.Falls, engine.Column{0, 0, 2, 0}, "cause.left.moved(1, 23, 2, 1) on [23 22 21]"},
		{
			student{leavesACopy: true, fallsOnce: true}, report.Falls, engine.Column{0, 2, 0, 2},
			"cause.left.moved(1, 23, 2, 1) on [23 22 21]",
		},
		{student{doesNotDouble: true}, report.Merges, engine.Column{0, 0, 2, 2}, "cause.lost.not-doubled(1, 33, 2, 1) on [33 31 30]"},
		{student{keepsTheUpperTile: true}, report.Merges, engine.Column{0, 0, 2, 2}, "cause.left.merged(1, 32, 2, 1) on [32 31 30]"},
		{student{slidesOnceMore: true}, report.Slides, engine.Column{0, 4, 2, 2}, "cause.slides.count(7, 2, 1) on [7 9]"},
		{student{countsTiles: true}, report.Counts, engine.Column{0, 0, 0, 2}, "cause.count.wrong(1, 3, 1) on [45 43 46 42 47]"},
		{student{keepsTheCount: true}, report.Counts, engine.Column{0, 0, 0, 2}, "cause.count.not-reset(2, 4, 7, spaces) on [46 47]"},
	} {
		survey, run := test.student.run(t, test.tiles)
		if got := describe(Stage(survey, test.stage, run)); got != test.want {
			t.Errorf("%+v on %v:\ngot  %s\nwant %s", test.student, test.tiles, got, test.want)
		}
	}
}

func TestReading(t *testing.T) {
	for s, want := range map[student]string{
		{}:                     "works: nothing",
		{keepsChars: true}:     "fails: cause.value.cut(6, 4096, 0, map, 1) on [1 6]",
		{readsThreeRows: true}: "fails: cause.input.short(13) on [4 5 6]",
	} {
		survey, _ := s.run(t, engine.Column{})
		result, candidates := Reading(survey)
		if got := fmt.Sprint(result.State, ": ", describe(candidates)); got != want {
			t.Errorf("%+v:\ngot  %s\nwant %s", s, got, want)
		}
	}
}

func TestEndless(t *testing.T) {
	_, run := student{neverCountsDown: true}.run(t, engine.Column{})
	if got, want := describe(Endless(run)), "cause.endless.with(7, 84, n = 1) on [7]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestExtraPrints(t *testing.T) {
	for s, want := range map[student][]int{{}: nil, {printsTheBoard: true}: {44}} {
		_, run := s.run(t, engine.Column{2})
		if got := ExtraPrints(run); !slices.Equal(got, want) {
			t.Errorf("%+v: got the lines %v, want %v", s, got, want)
		}
	}
}

func TestMisprintSeesFourNumbersInOne(t *testing.T) {
	_, run := student{keepsTheCount: true, printsNoSpaces: true}.run(t, engine.Column{})
	found := Misprint(report.Counts, run, judge.Advice(run.Solve(), run.Output))
	if got, want := describe([]diagnosis.Candidate{found}), "advice.run-together() on [47]"; got != want {
		t.Errorf("of the output %q it says %s, want %s", run.Output, got, want)
	}
}

func TestNeverRanNamesOnlyTheOutermostPart(t *testing.T) {
	entered, outer, inner := monitor.Way{Site: 0, Taken: true}, monitor.Way{Site: 1, Taken: true}, monitor.Way{Site: 2, Taken: true}
	program := &monitor.Map{Bodies: []monitor.Body{
		{Kind: monitor.OfLoop, Line: 5, Function: "main", Entries: []monitor.Way{outer}, Before: []monitor.Way{entered}},
		{Kind: monitor.OfIf, Line: 6, Function: "main", Entries: []monitor.Way{inner}, Before: []monitor.Way{outer}, Works: true},
	}}
	const notTaken, taken = 1, 2
	for want, reached := range map[string]monitor.Coverage{
		"cause.never.loop(5, main) on [5]": {taken, notTaken, 0},
		"cause.never.test(6, main) on [6]": {taken, taken, notTaken},
		"nothing":                          {taken, taken, taken},
	} {
		if got := describe(NeverRan(program, reached)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
