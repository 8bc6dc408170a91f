package stage

import (
	"fmt"
	"strings"
	"testing"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// A model is a student's program, part by part.
type model struct {
	fall, merge func(engine.Column) engine.Column
	slides      func(n int) int
	count       func(engine.Board) engine.Counts
	print       func(engine.Counts) string
}

func fall(c engine.Column) engine.Column {
	c, _ = engine.Fall(c)
	return c
}

func merge(c engine.Column) engine.Column {
	c, _ = engine.Merge(c)
	return c
}

func nothing(c engine.Column) engine.Column { return c }

func fallOneRow(c engine.Column) engine.Column {
	for row := engine.Size - 1; row > 0; row-- {
		if c[row] == 0 {
			c[row], c[row-1] = c[row-1], 0
		}
	}
	return c
}

func mergeWithoutDoubling(c engine.Column) engine.Column {
	for row := engine.Size - 1; row > 0; row-- {
		if c[row] == c[row-1] {
			c[row-1] = 0
		}
	}
	return c
}

func countTiles(b engine.Board) engine.Counts {
	counts := b.Spaces()
	for i := range counts {
		counts[i] = engine.Size - counts[i]
	}
	return counts
}

func (m model) observe(c judge.Case) Observation {
	b := c.Board
	for range m.slides(c.N) {
		for column := range engine.Size {
			b = b.WithColumn(column, m.fall(m.merge(m.fall(b.Column(column)))))
		}
	}
	return Observation{Output: m.print(m.count(b)), Board: b}
}

// describe leaves out the stages that work.
func describe(tester *Tester) string {
	var parts []string
	for _, stage := range report.Stages {
		if !tester.Works(stage) {
			parts = append(parts, fmt.Sprint(stage, " ", tester.Test(stage).State))
		}
	}
	return strings.Join(parts, ", ")
}

func TestAFaultFailsOnlyItsOwnStage(t *testing.T) {
	for name, c := range map[string]struct {
		spoil              func(*model)
		withBoard, without string
	}{
		"right":         {func(*model) {}, "", ""},
		"falls one row": {func(m *model) { m.fall = fallOneRow }, "falls fails", "falls fails, slides unknown"},
		"never doubles": {func(m *model) { m.merge = mergeWithoutDoubling }, "merges fails", "merges fails, slides unknown"},
		"never merges": {
			func(m *model) { m.merge = nothing }, "merges fails, slides unknown", "falls unknown, merges fails, slides unknown",
		},
		"slides once":    {func(m *model) { m.slides = func(int) int { return 1 } }, "slides fails", "merges unknown, slides fails"},
		"one slide more": {func(m *model) { m.slides = func(n int) int { return n + 1 } }, "slides fails", "slides fails"},
		"one slide less": {func(m *model) { m.slides = func(n int) int { return n - 1 } }, "slides fails", "slides fails"},
		"counts tiles": {
			func(m *model) { m.count = countTiles },
			"counts fails", "reads unknown, counts fails, falls unknown, merges unknown, slides unknown",
		},
		"no newline": {
			func(m *model) {
				m.print = func(c engine.Counts) string { return strings.TrimSpace(judge.FormatAnswer(c)) }
			},
			"prints fails", "prints fails",
		},
		"two faults": {
			func(m *model) { m.count, m.merge = countTiles, mergeWithoutDoubling },
			"counts fails, merges fails", "reads unknown, counts fails, falls unknown, merges unknown, slides unknown",
		},
	} {
		m := model{fall, merge, func(n int) int { return n }, engine.Board.Spaces, judge.FormatAnswer}
		c.spoil(&m)
		if got := describe(NewTester(Subject{Observe: m.observe, IsFollowed: true, Reading: works})); got != c.withBoard {
			t.Errorf("%s, with its board: got %q, want %q", name, got, c.withBoard)
		}
		if got := describe(NewTester(Subject{Observe: m.observe})); got != c.without {
			t.Errorf("%s, by counts alone: got %q, want %q", name, got, c.without)
		}
	}
}

func TestAStageIsShownOnItsSmallestCase(t *testing.T) {
	m := model{fallOneRow, nothing, func(n int) int { return n }, engine.Board.Spaces, judge.FormatAnswer}
	tester := NewTester(Subject{Observe: m.observe, IsFollowed: true})
	got := tester.Smallest(tester.Test(report.Falls)).Case
	if tiles := tilesOf(got.Board.Spaces()); tiles != 1 || hasFallen(m.observe(got).Board) {
		t.Errorf("got\n%s", got)
	}
}
