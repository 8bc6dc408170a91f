// Package diagnosis makes one diagnosis of all that is known of a program.
//
// It runs nothing. Each kind of evidence offers candidates and knows of no other,
// and Rank alone decides between them.
package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
)

// Evidence is what Rank goes by.
type Evidence struct {
	Tests      map[report.Stage]Test
	Candidates []Candidate            // of equal ones, the first wins
	Mends      []Mend                 // the likeliest first
	Roles      map[int][]report.Stage // the stages that a line may work on, where that is known
	Mistakes   []mistakes.Mistake     // that predict all of the program's outputs

	// These become asides, unless the sentence tells them.
	Remarks []source.Remark
	Errors  []report.Message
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
	Message *report.Message // of the compiler's, that it words
}

// A Scene is how a replay of the example shows a candidate.
type Scene struct {
	Time   int   // in the record
	Column int   // that goes wrong, from 1; or 0
	Cells  []int // that the facts speak of, row by row from 0
}

// A Mend is a line on which an experiment has found a small change that helps.
type Mend struct {
	Line    int
	IsWhole bool           // the change makes the program pass every case
	Stages  []report.Stage // that pass their tests with it, and did not before
	IsClean bool           // with it, the failing case stays inside its arrays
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

// helps reports whether a mend is about the same fault as a candidate.
func (m Mend) helps(c Candidate) bool {
	switch {
	case c.Is(fact.Stray) && !m.IsClean:
		return false
	case c.Is(fact.Remark, fact.NeverRan) && c.meaning().strength < stops: // It may be harmless.
		return c.names(m.Line)
	case m.IsWhole:
		return true
	}
	return slices.Contains(m.Stages, c.Test) || c.meaning().strength == stops && c.names(m.Line)
}
