// Package explain tells what happens in each step of a case, and why.
package explain

import (
	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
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
	Title  fact.Fact
	Board  engine.Board
	Marks  Marks
	Facts  []fact.Fact
	Motion []engine.Step // what led to Board; empty if nothing moved
}

// Walk returns the start, each phase of each slide that changes the board,
// and the counting of spaces.
func Walk(c judge.Case) []Step {
	steps := []Step{{
		Title: fact.Of("step.start"),
		Board: c.Board,
		Facts: []fact.Fact{fact.Of("step.given", c.N)},
	}}
	slides := 0
	for _, traced := range engine.Trace(c.Board, c.N) {
		steps = append(steps, describe(traced))
		slides = traced.Slide
	}
	return append(steps, count(steps[len(steps)-1].Board, slides, c.N))
}

var phases = [...]fact.Kind{engine.FirstFall: "fall", engine.Merging: "merge", engine.SecondFall: "fall-again"}

// Title names one phase of one slide.
func Title(traced engine.Step) fact.Fact {
	return fact.Of("step.title."+phases[traced.Phase], traced.Slide)
}

func describe(traced engine.Step) Step {
	step := Step{Title: Title(traced), Board: traced.After}
	if traced.Before == traced.After {
		step.Facts = []fact.Fact{fact.Of("step.idle." + phases[traced.Phase])}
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
	step := Step{Title: fact.Of("step.count"), Board: b}
	var ending fact.Fact
	switch {
	case n == 0:
		ending = fact.Of("step.no-slide")
	case slides+1 == n:
		ending = fact.Of("step.settled", n)
	case slides < n:
		ending = fact.Of("step.settled-early", slides+1, n)
	case b.Slide(1) != b:
		ending = fact.Of("step.unsettled", n)
	default:
		ending = fact.Of("step.last")
	}
	spaces := b.Spaces()
	step.Facts = []fact.Fact{ending, fact.Of("step.spaces", spaces[0], spaces[1], spaces[2], spaces[3])}
	for row := range b {
		for col, tile := range b[row] {
			if tile == 0 {
				step.Marks[row][col] = Counted
			}
		}
	}
	return step
}
