package examine

import (
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file reads an unfinished program's output: its counts among other text, and its board.

// rowsIn returns the lines that hold four numbers.
func rowsIn(output string) (rows [][engine.Size]int) {
	for line := range strings.Lines(output) {
		digits := strings.FieldsFunc(line, func(r rune) bool { return r < '0' || r > '9' })
		if row, ok := judge.ParseCounts(strings.Join(digits, " ")); ok {
			rows = append(rows, row)
		}
	}
	return rows
}

// countsIn returns the last four numbers that stand alone, and are no row of a board.
func countsIn(output string) (engine.Counts, bool) {
	if counts, ok := judge.ParseCounts(output); ok {
		return counts, true
	}
	rows := rowsIn(output)
	if len(rows)%engine.Size == 0 {
		return engine.Counts{}, false
	}
	return rows[len(rows)-1], true
}

// boardIn returns the last board that was printed.
func boardIn(output string) (b engine.Board, ok bool) {
	rows := rowsIn(output)
	if rows = rows[:len(rows)-len(rows)%engine.Size]; len(rows) == 0 {
		return b, false
	}
	return engine.Board(rows[len(rows)-engine.Size:]), true
}

func fallen(b engine.Board) engine.Board {
	for column := range engine.Size {
		c, _ := engine.Fall(b.Column(column))
		b = b.WithColumn(column, c)
	}
	return b
}

// printsBoard reports whether each trial has printed the board that is wanted of its case.
func printsBoard(trials []report.Trial, want func(judge.Case) engine.Board) bool {
	return len(trials) > 0 && !slices.ContainsFunc(trials, func(t report.Trial) bool {
		b, ok := boardIn(t.Output)
		return !ok || b != want(t.Case)
	})
}

// aboutBoard says whether the board is right, if the program prints one.
func aboutBoard(trials []report.Trial) fact.Fact {
	hasTiles := func(t report.Trial) bool {
		b, _ := boardIn(t.Output)
		return slices.Max(slices.Concat(b[0][:], b[1][:], b[2][:], b[3][:])) > engine.Size // Counts are never that large.
	}
	slid := func(c judge.Case) engine.Board { return c.Board.Slide(c.N) }
	switch {
	case !slices.ContainsFunc(trials, hasTiles):
		return fact.Fact{}
	case printsBoard(trials, slid):
		return fact.Of("progress.board.right")
	case printsBoard(trials, func(c judge.Case) engine.Board { return c.Board }):
		return fact.Of("progress.board.as-read")
	case printsBoard(trials, func(c judge.Case) engine.Board { return fallen(c.Board) }):
		return fact.Of("progress.board.fallen")
	}
	wrong := trials[slices.IndexFunc(trials, func(t report.Trial) bool { return !printsBoard([]report.Trial{t}, slid) })]
	return fact.Of("progress.board.wrong", strings.ReplaceAll(strings.TrimSpace(wrong.String()), "\n", " / "))
}
