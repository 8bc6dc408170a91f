// Package report is what an examination finds, as plain data. The page shows it,
// and needs none of the code that finds it.
package report

import (
	"slices"

	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Finding is all that was learned about a program.
type Finding struct {
	Language  source.Language
	Verdict   judge.Verdict
	Diagnosis Diagnosis `json:",omitzero"` // has only Asides for an accepted program
	Hints     []Hint    `json:",omitzero"` // for the diagnosis, the slightest first
	Progress  *Progress `json:",omitzero"` // nil if the program did not run on the suite
	Grade     *Grade    `json:",omitzero"` // nil then too, and if a limit of ours was in the way

	// These are the judge's view, in full. A student is shown the Diagnosis.
	Case     judge.Case      `json:",omitzero"` // the smallest that fails
	Outcome  Outcome         `json:",omitzero"` // what the program did with Case
	Advice   []fact.Fact     `json:",omitzero"` // about that outcome
	Messages []Message       `json:",omitzero"` // the compiler's, errors first, but for those that became remarks
	Remarks  []source.Remark `json:",omitzero"` // in plain words: a crash, and then the weightiest

	// These need a toolchain whose programs can be watched.
	Replay    *Replay `json:",omitzero"`
	Breakdown string  `json:",omitzero"` // a fault of ours that has cost the program some evidence, with its stack
	Seeking   bool    `json:",omitzero"` // the Diagnosis is yet to come

	Tried *Outcome `json:",omitzero"` // what it did with the input that Try was given
}

// Refusal returns the finding for a file that is no source.
func Refusal(why fact.Fact) Finding {
	return Finding{Verdict: judge.CompileError, Diagnosis: Saying(why), Remarks: []source.Remark{{Fact: why}}}
}

// Brief leaves out what only the workspace shows, which keeps a class's findings small.
func (f Finding) Brief() Finding {
	errors := f.Errors()
	f.Messages = errors[:min(len(errors), 1)]
	f.Hints, f.Outcome, f.Advice, f.Remarks, f.Replay = nil, Outcome{}, nil, nil, nil
	return f
}

// HasCase reports whether there is a failing case to show.
func (f Finding) HasCase() bool { return f.Case != judge.Case{} }

// LineToEdit returns the only line that may be underlined, or 0.
func (f Finding) LineToEdit() int {
	if f.Progress != nil && !f.Diagnosis.HasFix() {
		return 0
	}
	return f.Diagnosis.FirstLine()
}

// IsLucky reports whether every output is right, though the program leaves an array or uses memory that is gone.
func (f Finding) IsLucky() bool { return f.Verdict == judge.NoVerdict && f.Grade != nil }

// Errors returns the compiler's.
func (f Finding) Errors() []Message {
	return slices.DeleteFunc(slices.Clone(f.Messages), func(m Message) bool { return !m.IsError })
}

// Warnings returns the compiler's messages that are no errors.
func (f Finding) Warnings() []Message {
	return slices.DeleteFunc(slices.Clone(f.Messages), func(m Message) bool { return m.IsError })
}

// ExampleTitle says what the diagnosis's example is.
func (f Finding) ExampleTitle() fact.Fact {
	switch {
	case f.Diagnosis.Is(fact.Unwritten):
		return fact.Of("progress.try")
	case f.Diagnosis.Example.Case == f.Case:
		return fact.Of("finding.input")
	}
	return fact.Of("finding.example")
}
