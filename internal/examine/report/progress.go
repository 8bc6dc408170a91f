package report

import (
	"slices"

	"slide2048/internal/text/fact"
)

// Progress is what works so far.
type Progress struct {
	Stages [len(Stages)]State

	// These count cases of the suite.
	Total  int
	Ran    int // fewer than all, if one did not end
	Right  int // that get the right numbers, in any form
	Exact  int // that get four numbers in the judge's form, right or wrong
	Passed int

	Board fact.Fact // about a board that the program prints
}

// A Stage is a part of the exercise. Its value is its id in JSON and CSV.
type Stage string

// The stages.
const (
	Reads  Stage = "reads"
	Counts Stage = "counts"
	Falls  Stage = "falls"
	Merges Stage = "merges"
	Slides Stage = "slides"
	Prints Stage = "prints"
)

// Stages lists them in the order in which a program is best written.
var Stages = [...]Stage{Reads, Counts, Falls, Merges, Slides, Prints}

// Name returns what the page calls the stage.
func (s Stage) Name() fact.Fact { return fact.Of("progress.stage." + fact.Kind(s)) }

// Next says what to do for it.
func (s Stage) Next() fact.Fact { return fact.Of("progress.next." + fact.Kind(s)) }

// A State is whether a stage works. Its value is its id in JSON.
type State string

// The states.
const (
	Works   State = "works"
	Fails   State = "fails"
	Unknown State = "unknown"
	// Unwritten is a stage that fails and has no code. Only a record shows that, so the command never says it.
	Unwritten State = "unwritten"
)

// Name returns the state in words.
func (s State) Name() fact.Fact { return fact.Of("progress.state." + fact.Kind(s)) }

// Reached returns the last stage of those that work from the first on, or "". p may be nil.
func (p *Progress) Reached() (last Stage) {
	for i := 0; p != nil && i < len(Stages) && p.Stages[i] == Works; i++ {
		last = Stages[i]
	}
	return last
}

// Works reports whether a stage does. p may be nil.
func (p *Progress) Works(s Stage) bool {
	return p != nil && p.Stages[slices.Index(Stages[:], s)] == Works
}

// Score counts right numbers apart from the exact form, so that a missing newline hides no progress.
func (p *Progress) Score() []fact.Fact {
	score := []fact.Fact{fact.Of("progress.right", p.Right, p.Ran)}
	if p.Exact < p.Ran && p.Right > 0 {
		score = append(score, fact.Of("progress.exact", p.Exact, p.Ran))
	}
	if p.Ran < p.Total {
		score = append(score, fact.Of("progress.stopped"))
	}
	return score
}

// HasASoundBoard reports whether the program prints one that is right, as far as it has come.
func (p Progress) HasASoundBoard() bool {
	return p.Board.Is(fact.BoardAsRead, fact.FallenBoard, fact.RightBoard)
}
