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
	Diagnosis Diagnosis // has only Asides for an accepted program
	Hints     []Hint    // for the diagnosis, the slightest first
	Progress  *Progress // nil if the program did not run on the suite

	// These are the judge's view, in full. A student is shown the Diagnosis.
	Case     judge.Case      // the smallest that fails
	Outcome  Outcome         // of Case
	Advice   []fact.Fact     // about that outcome
	Messages []Message       // the compiler's, errors first, but for those that became remarks
	Remarks  []source.Remark // in plain words: a crash, and then the weightiest

	// These need a toolchain whose programs can be watched.
	Replay    *Replay
	Breakdown string // a fault of ours that has cost the program some evidence, with its stack
	Seeking   bool   // the Diagnosis is yet to come

	Tried *Outcome // of Try
}

// Refusal returns the finding for a file that is no source.
func Refusal(why fact.Fact) Finding {
	return Finding{Verdict: judge.CompileError, Diagnosis: Saying(why), Remarks: []source.Remark{{Fact: why}}}
}

// HasCase reports whether there is a failing case to show.
func (f Finding) HasCase() bool { return f.Case != judge.Case{} }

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
