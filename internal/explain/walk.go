// Package explain puts the engine's trace of a case into words.
package explain

import (
	"fmt"
	"strings"

	"slide2048/engine"
	"slide2048/internal/judge"
)

// A Mark tells why a cell matters in a step.
type Mark string

// The marks. A cell that plays no part has the empty one.
const (
	Fell    Mark = "fell"
	Merged  Mark = "merged"
	Held    Mark = "held" // a student might expect it to merge, but it does not
	Counted Mark = "counted"
)

// Marks is indexed like a board.
type Marks [engine.Size][engine.Size]Mark

// A Step is one stop on the walk through a case.
type Step struct {
	Title     string
	Board     engine.Board
	Marks     Marks
	Sentences []string
	Motion    []engine.Step // what led to Board; empty if nothing moved
}

// Walk returns the start, each phase of each slide that changes the board,
// and the counting of spaces.
func Walk(c judge.Case) []Step {
	steps := []Step{{
		Title:     "Start",
		Board:     c.Board,
		Sentences: []string{fmt.Sprintf("This is the board as given. N is %d, so it gets %s.", c.N, judge.Plural(c.N, "slide"))},
	}}
	slides := 0
	for _, traced := range engine.Trace(c.Board, c.N) {
		steps = append(steps, describe(traced))
		slides = traced.Slide
	}
	return append(steps, count(steps[len(steps)-1].Board, slides, c.N))
}

var phases = [...]struct{ name, idle string }{
	engine.FirstFall:  {"fall", "No tile has a space below it, so nothing falls."},
	engine.Merging:    {"merge", "No two equal tiles touch, so nothing merges."},
	engine.SecondFall: {"fall again", "No merge left a hole, so nothing falls."},
}

func describe(traced engine.Step) Step {
	step := Step{
		Title: fmt.Sprintf("Slide %d: %s", traced.Slide, phases[traced.Phase].name),
		Board: traced.After,
	}
	if traced.Before == traced.After {
		step.Sentences = []string{phases[traced.Phase].idle}
	} else {
		step.Motion = []engine.Step{traced}
	}
	for col, moves := range traced.Moves {
		c := column{step: &step, index: col, before: traced.Before.Column(col), moves: moves}
		if traced.Phase == engine.Merging {
			c.describeMerges()
		} else {
			c.describeFall(traced.Phase)
		}
	}
	return step
}

// count describes the end, after the given number of slides changed the board.
func count(b engine.Board, slides, n int) Step {
	step := Step{Title: "Count the spaces", Board: b}
	var ending string
	switch {
	case slides+1 == n:
		ending = fmt.Sprintf("The board has settled: slide %d changes nothing.", n)
	case slides < n:
		ending = fmt.Sprintf("The board has settled: the remaining slides, %d to %d, change nothing.", slides+1, n)
	case b.Slide(1) != b:
		ending = fmt.Sprintf("Another slide would change the board, but N is %d, so it stays as it is.", n)
	default:
		ending = "That was the last slide."
	}
	spaces := b.Spaces()
	step.Sentences = []string{
		ending,
		fmt.Sprintf("From left to right, the columns have %d, %d, %d and %d spaces.", spaces[0], spaces[1], spaces[2], spaces[3]),
	}
	for row := range b {
		for col, tile := range b[row] {
			if tile == 0 {
				step.Marks[row][col] = Counted
			}
		}
	}
	return step
}

// String returns the step as plain text: its title, board and sentences.
func (s Step) String() string {
	var text strings.Builder
	text.WriteString(s.Title + "\n")
	for _, row := range s.Board {
		fmt.Fprintf(&text, "%6d%6d%6d%6d\n", row[0], row[1], row[2], row[3])
	}
	for _, sentence := range s.Sentences {
		text.WriteString("  " + sentence + "\n")
	}
	return text.String()
}
