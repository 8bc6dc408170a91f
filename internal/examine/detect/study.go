// Package detect holds a program's record against the rules, and offers a
// candidate for what it finds.
//
// A sentence takes its values from the events that prove it. Where the record
// does not show a fault, nothing is offered. Package diagnosis says what each
// sentence is worth.
package detect

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A study is a run, with what the survey knows of the program.
type study struct {
	*record.Run
	survey *record.Survey
	board  *record.Board // nil if it is not followed
}

func newStudy(survey *record.Survey, run *record.Run) study {
	return study{run, survey, survey.Board(run)}
}

// Stage explains a run on which a stage's test has gone wrong.
func Stage(survey *record.Survey, stage report.Stage, run *record.Run) []diagnosis.Candidate {
	s := newStudy(survey, run)
	if !s.IsWhole() {
		return nil
	}
	switch stage {
	case report.Counts:
		return offer(s.miscount(), cutShort(s.Writes))
	case report.Falls, report.Merges, report.Slides:
		return s.wrongSliding(stage)
	}
	return nil
}

// Remark adds its declaration to a remark on an unset variable that is stepped, and so needs a first value there.
// Any other may as well lack an assignment further on. The map may be nil.
func Remark(program *monitor.Map, r source.Remark) diagnosis.Candidate {
	c := &claim{diagnosis.OfRemark(r)}
	if program == nil || !r.Is(fact.UnsetVariable) {
		return c.Candidate
	}
	for _, site := range program.Sites {
		v := site.Named()
		readsIt := site.Line == r.Line && site.Kind == monitor.Load && v != monitor.None && program.Variables[v].Name == r.Identifier()
		if readsIt && program.IsStepped(v) {
			c.on(program.Variables[v].Line)
		}
	}
	return c.Candidate
}

// Scene returns where any run is first seen to go wrong, or else its start.
func Scene(survey *record.Survey, run *record.Run) diagnosis.Scene {
	s := newStudy(survey, run)
	if printed, _ := judge.FindCounts(s.Output); s.IsCut() || printed == s.Solve() && s.IsWhole() {
		return diagnosis.Scene{}
	}
	if found := slices.Concat(Stage(survey, report.Merges, run), Stage(survey, report.Counts, run)); len(found) > 0 {
		return found[0].Scene
	}
	if s.End.Fault > monitor.OutputFull { // It has crashed.
		return diagnosis.Scene{Time: len(s.Events)}
	}
	return diagnosis.Scene{}
}

// Unfollowed says why the record may name no line.
func Unfollowed(survey *record.Survey, run *record.Run) diagnosis.Candidate {
	switch {
	case run.IsCut():
		return say("cause.unfollowed.long").Candidate
	case survey.IsLeftTurned && survey.Layout == nil:
		return say("cause.unfollowed.left-turned").Candidate
	case survey.Layout == nil:
		return say("cause.unfollowed.no-board").Candidate
	case survey.IsTurned:
		return say("cause.unfollowed.turned").Candidate
	}
	return say("cause.unfollowed.unsure").Candidate
}

// wrongSliding explains the first column that goes wrong.
func (s study) wrongSliding(stage report.Stage) []diagnosis.Candidate {
	if len(s.Inputs) < judge.CaseNumbers {
		return nil
	}
	column := s.wrongColumn()
	found := offer(cutShort(s.Writes), s.wrongSlideCount(column, stage == report.Slides), s.unchanged(), s.wrongSlide(column))
	for i := range found {
		found[i].Scene.Column = column + 1
	}
	return found
}

// wrongColumn returns the first that has the wrong tiles, or else the wrong count, or else a space out of place.
func (s study) wrongColumn() int {
	right := s.Board.Slide(s.N)
	printed, hasCounts := judge.FindCounts(s.Output)
	for _, differs := range []func(column int) bool{
		func(column int) bool {
			return s.board != nil && !slices.Equal(tilesIn(s.board.Last().Column(column)), tilesIn(right.Column(column)))
		},
		func(column int) bool { return hasCounts && printed[column] != right.Spaces()[column] },
		func(column int) bool { return s.board != nil && s.board.Last().Column(column) != right.Column(column) },
	} {
		for column := range engine.Size {
			if differs(column) {
				return column
			}
		}
	}
	return 0
}

// tilesIn returns a column's tiles from the bottom, without its spaces.
func tilesIn(column engine.Column) (values []int) {
	for _, value := range slices.Backward(column[:]) {
		if value != 0 {
			values = append(values, value)
		}
	}
	return values
}

// A claim is a candidate in the making. A nil one has found nothing.
type claim struct{ diagnosis.Candidate }

// A line is the number of one, as an argument of a sentence. The diagnosis then names it.
type line int

// say returns a claim with one fact.
func say(kind fact.Kind, args ...any) *claim {
	c := &claim{diagnosis.Candidate{Facts: []fact.Fact{fact.Of(kind, args...)}}}
	for _, arg := range args {
		if number, isLine := arg.(line); isLine {
			c.Quoted = append(c.Quoted, int(number))
		}
	}
	return c
}

// and adds the sentence of another claim.
func (c *claim) and(other *claim) {
	c.Facts, c.Quoted = append(c.Facts, other.Facts...), append(c.Quoted, other.Quoted...)
}

// on adds the lines that may need an edit, the likeliest first. A 0 among them is none.
func (c *claim) on(lines ...int) *claim {
	for _, number := range lines {
		if number > 0 && !slices.Contains(c.Lines, number) {
			c.Lines = append(c.Lines, number)
		}
	}
	return c
}

// tooSmall blames a variable's declaration.
func (c *claim) tooSmall(v *monitor.Variable) *claim {
	c.TooSmall = diagnosis.Declaration{Name: v.Name, Line: v.Line}
	return c.on(v.Line)
}

// at sets when the claim shows best.
func (c *claim) at(time int) *claim {
	c.Scene.Time = time
	return c
}

func offer(claims ...*claim) (candidates []diagnosis.Candidate) {
	for _, c := range claims {
		if c != nil {
			candidates = append(candidates, c.Candidate)
		}
	}
	return candidates
}

// innermostLoop returns the line of the loop that a moment is in, or 0.
func innermostLoop(m record.Moment) int {
	if loops := m.Loops(); len(loops) > 0 {
		return loops[0].Line
	}
	return 0
}

// where returns the elements of a list that something holds for.
func where[T any](all []T, holds func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(element T) bool { return !holds(element) })
}
