package report

import (
	"slide2048/internal/text/fact"
)

// Progress is what works so far.
type Progress struct {
	Stages [len(Stages)]State

	Passed, Ran, Total int // cases of the suite; fewer have run if one did not end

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

// Score says how many cases pass.
func (p *Progress) Score() fact.Fact {
	if p.Ran < p.Total {
		return fact.Of("progress.stopped", p.Passed, p.Ran)
	}
	return fact.Of("progress.passed", p.Passed, p.Total)
}
