// Package hint helps a student who knows what is wrong, but not how to write it.
//
// Each hint gives more than the one before: a question, then the failing column as it should slide,
// and last what to do about the mistake. Sliding that has code already gets no plan of ours: the student's own way may be another.
package hint

import (
	"cmp"
	"slices"
	"strconv"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/explain"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A subject is what the hints are about.
type subject struct {
	report.Example
	stage  report.Stage
	column int // from 0
}

// For returns the hints for a diagnosis. shown is the column that its sentence speaks of, from 1; or 0.
func For(d report.Diagnosis, shown int, isUnwritten bool) []report.Hint {
	mistake := topicOf(d)
	switch {
	case mistake == "" && d.HasFix() && !d.Is(fact.Extra): // The stage's hints would lead away from that line.
		return nil
	case mistake == "" && d.Is(fact.Endless): // No column can be followed until the loop ends.
		return []report.Hint{
			{Facts: []fact.Fact{fact.Of("progress.endless.question")}}, {Facts: []fact.Fact{fact.Of("progress.endless.advice")}},
		}
	case d.Example == nil, mistake != "" && d.Is(fact.Endless):
		return aroundSteps(mistake)
	}
	s := subject{Example: *d.Example, stage: d.Stage, column: shown - 1}
	if shown == 0 {
		s.column = failingColumn(*d.Example)
	}
	if s.stage == report.Falls || s.stage == report.Merges { // A tile may stray into an empty column, which has no steps to show.
		s.column = orOneWithTiles(s.Board, s.column)
	}
	if mistake != "" {
		return aroundSteps(mistake, s.stepByStep())
	}
	question := report.Hint{Facts: []fact.Fact{s.question()}}
	if len(d.Mistakes) == 1 && !isUnwritten { // Of several, any may be the wrong story.
		question.Facts = append(question.Facts, d.Mistakes[0].Hint())
	}
	last := s
	movesNoTile := slices.Contains([]report.Stage{report.Reads, report.Counts, report.Prints}, s.stage)
	if !isUnwritten && !movesNoTile {
		last.stage = "" // That plan is a way to find a fault in the sliding.
	}
	return []report.Hint{question, s.stepByStep(), last.plan()}
}

// aroundSteps puts some hints between a mistake's question and its advice.
func aroundSteps(m report.Mistake, steps ...report.Hint) []report.Hint {
	if m == "" {
		return nil
	}
	return slices.Concat([]report.Hint{{Facts: []fact.Fact{m.Question()}}}, steps, []report.Hint{{Facts: []fact.Fact{m.Advice()}}})
}

// failingColumn returns the first column that goes wrong, or else the first that has most to show.
func failingColumn(e report.Example) int {
	right := e.Board.Slide(e.N)
	printed, hasCounts := judge.FindCounts(e.Output)
	own, hasBoard := judge.FindBoard(e.Output)
	if e.LastBoard != nil {
		own, hasBoard, hasCounts = *e.LastBoard, true, false
	}
	isWrong := func(column int) bool {
		if hasBoard && !hasCounts {
			return own.Column(column) != right.Column(column)
		}
		return hasCounts && printed[column] != right.Spaces()[column]
	}
	changes := func(column int) bool { return e.Board.Column(column) != right.Column(column) }
	hasTiles := func(column int) bool { return e.Board.Column(column) != engine.Column{} }
	for _, holds := range []func(int) bool{isWrong, changes, hasTiles} {
		for column := range engine.Size {
			if holds(column) {
				return column
			}
		}
	}
	return 0
}

func orOneWithTiles(b engine.Board, column int) int {
	for _, c := range []int{column, 0, 1, 2, 3} {
		if b.Column(c) != (engine.Column{}) {
			return c
		}
	}
	return column
}

// topic ends the kinds of a stage's sentences.
func (s subject) topic() fact.Kind { return fact.Kind(cmp.Or(s.stage, "any")) }

func (s subject) question() fact.Fact {
	tiles := s.Board.Column(s.column)
	return fact.Of("progress.question."+s.topic(), s.column+1, fact.List(tiles[:], ", "), s.N)
}

// stepByStep shows no sliding for the two stages that have nothing to do with it.
func (s subject) stepByStep() report.Hint {
	counts := s.Solve()
	start := []report.ColumnStep{{Title: fact.Of("step.start"), Tiles: s.Board.Column(s.column)}}
	switch s.stage {
	case report.Prints:
		return report.Hint{Facts: []fact.Fact{fact.Of("progress.steps.prints", counts[0], counts[1], counts[2], counts[3])}}
	case report.Reads:
		place := func(row int) int { return 2 + row*engine.Size + s.column } // N is the first.
		places := fact.Of("progress.steps.reads", s.column+1, place(0), place(1), place(2), place(3))
		return report.Hint{Facts: []fact.Fact{places}, Steps: start}
	}
	moves := s.moves()
	summary := fact.Of("progress.steps.moves", s.column+1, counts[s.column])
	if len(moves) == 0 {
		summary = fact.Of("progress.steps.still", s.column+1, counts[s.column])
	}
	return report.Hint{Facts: []fact.Fact{summary}, Steps: slices.Concat(start, moves)}
}

// moves returns the parts of the slides that change the column.
func (s subject) moves() (steps []report.ColumnStep) {
	for _, step := range engine.Trace(s.Board, s.N) {
		if after := step.After.Column(s.column); after != step.Before.Column(s.column) {
			steps = append(steps, report.ColumnStep{Title: explain.Title(step), Tiles: after})
		}
	}
	return steps
}

func (s subject) plan() report.Hint {
	const length = 3
	h := report.Hint{Facts: []fact.Fact{fact.Of("progress.one-way")}}
	for i := range length {
		h.Plan = append(h.Plan, fact.Of("progress.plan."+s.topic()+"."+fact.Kind(strconv.Itoa(i+1))))
	}
	return h
}
