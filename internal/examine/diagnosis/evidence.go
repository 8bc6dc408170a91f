// Package diagnosis makes one diagnosis of all that is known of a program.
//
// It runs nothing. Each kind of evidence offers candidates and knows of no other,
// and Rank alone decides between them.
package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
)

// Evidence is what Rank goes by.
type Evidence struct {
	Tests       Tests
	Candidates  []Candidate            // of two that weigh the same, the first wins
	Proof       *Proof                 // nil if no edit has mended anything
	IsLucky     bool                   // its outputs are right, but it leaves an array
	HasNoBoard  bool                   // it was watched, and none could be followed; any fault then gives wrong counts
	Roles       map[int][]report.Stage // the stages that a line may work on, where that is known
	EmptyBlocks []source.Token         // the for or if of each
	Mistakes    []mistakes.Mistake     // that predict all of the program's outputs

	// These become asides, unless the sentence tells them.
	Remarks []source.Remark
	Errors  []report.Message
}

// Tests holds one for each stage.
type Tests map[report.Stage]Test

// TestsOf returns those with some results.
func TestsOf(results stage.Results) Tests {
	tests := Tests{}
	for s, result := range results {
		tests[s] = Test{State: result.State, WentWrong: result.IsSuspect()}
	}
	return tests
}

// A Test is what became of one stage's test.
type Test struct {
	State report.State
	// WentWrong may be true of an unknown stage, which another may have spoiled.
	WentWrong bool
}

// A Candidate is a true sentence that may be the one to say.
type Candidate struct {
	Facts  []fact.Fact // the kind of the first decides how much it weighs
	Lines  []int       // the likeliest to need an edit first
	Quoted []int       // the lines that the facts mention by number
	Place  int         // the line that the facts mean by "this line", or 0

	Test    report.Stage    // on whose case it was found, or ""
	Example *report.Example // nil if it needs no run
	Scene   Scene
	Message *report.Message // the compiler's message that it puts into plain words, or nil

	TooSmall Declaration // for a fact.SmallArray or a fact.CutValue, the variable to enlarge
}

// A Declaration is a variable's name, and the line that declares it.
type Declaration struct {
	Name string
	Line int
}

// A Scene is how a replay of the example shows a candidate.
type Scene struct {
	Time   int   // the moment to open at, as an index of the record's events
	Column int   // that goes wrong, from 1; or 0
	Cells  []int // that the facts speak of, row by row from 0
}

// StagesToMend returns those whose tests have gone wrong, though they have code. The form waits for the others.
func (e Evidence) StagesToMend() []report.Stage {
	wrong := narrow(e.wentWrong(), slices.Concat(reading, counting, moving, sliding))
	// A board that is only printed may show that the tiles fall, but never that they do not.
	if e.Tests[report.Counts].State == report.Unwritten && e.Tests[report.Falls] == (Test{State: report.Unknown}) {
		wrong = append(wrong, report.Falls)
	}
	return slices.DeleteFunc(wrong, func(s report.Stage) bool { return e.Tests[s].State == report.Unwritten })
}

// MayRead reports whether a line can have a part in the reading. A loop that reads up to N looks like the one that slides.
func (e Evidence) MayRead(line int) bool {
	return len(e.Roles[line]) == 0 || len(common(e.Roles[line], slices.Concat(reading, sliding))) > 0
}

// UnwrittenMoves returns the falling and the merging, as far as they seem to have no code.
func (e Evidence) UnwrittenMoves() []report.Stage {
	return common(moving, e.stagesWhere(func(t Test) bool { return t.State == report.Unwritten }))
}

// OfRemark returns the candidate that says what a remark does.
func OfRemark(r source.Remark) Candidate {
	c := Candidate{Facts: []fact.Fact{r.Fact}, Place: r.Line}
	if r.Line > 0 {
		c.Lines = []int{r.Line}
	}
	return c
}

// Is reports whether the main fact is of one of the kinds, or of its family.
func (c Candidate) Is(kinds ...fact.Kind) bool { return len(c.Facts) > 0 && c.Facts[0].Is(kinds...) }

func (c Candidate) names(line int) bool { return line > 0 && slices.Contains(c.Lines, line) }

// printsExtra reports whether the program has debug prints. All other evidence is of the program without them.
func (e Evidence) printsExtra() bool {
	return slices.ContainsFunc(e.Candidates, func(c Candidate) bool { return c.Is(fact.Extra) })
}

// leavesAnArray reports whether a run has done so. What it leaves there makes one slide differ from the next.
func (e Evidence) leavesAnArray() bool {
	return slices.ContainsFunc(e.Candidates, func(c Candidate) bool { return c.Is(fact.BadAccess) })
}

// isRemark reports whether a candidate is about the text, and not about a run.
func (c Candidate) isRemark() bool { return c.Is(fact.Remark) }
