package report

import (
	"cmp"

	"slide2048/engine"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// Limits of a run, in bytes.
const (
	MaxInput  = 1 << 10
	MaxOutput = 64 << 10
)

// ErrInputTooLarge refuses more than MaxInput.
var ErrInputTooLarge = fact.NewError("run.too-large", MaxInput>>10)

// An Outcome is how one run of a program ended.
type Outcome struct {
	Output      string
	Stderr      string
	Fault       judge.Verdict   // RuntimeError, TimeLimit or OutputLimit; empty after a normal exit
	Crash       source.Remark   // the cause of a RuntimeError
	BadAccesses []source.Remark // accesses outside an array that the program survived
	Unset       source.Remark   // the read of an unset variable that the result depends on, if it is known
	Clean       bool            // it is known that no variant would change anything

	// These are for a toolchain that counts steps.
	Steps   int
	Reached []byte `json:"-"` // a monitor.Coverage
	Busiest int    // the line that took most of them
	Stopped bool   // by a limit that is tighter than a judge's, so the Fault needs a proof

	LastBoard engine.Board `json:"-"` // as the program leaves it, if the run was asked to look
}

// Ending tells how a run has ended, unless that was normal. Of one that was stopped, it claims no more than that.
func (o Outcome) Ending() source.Remark {
	switch {
	case o.Stopped:
		return source.Remark{Line: cmp.Or(o.Crash.Line, o.Busiest), Fact: fact.Of("run.stopped")}
	case o.Fault == judge.OutputLimit:
		return source.Remark{Fact: fact.Of("advice.output-limit", MaxOutput>>10)}
	}
	return o.Crash
}

// A Trial is a case and what the program made of it.
type Trial struct {
	judge.Case
	Outcome
	Verdict judge.Verdict
	RanOut  bool // of the time of a hurried run, which proves nothing
}

// Advice says what a failed trial means.
func (t Trial) Advice() []fact.Fact {
	switch t.Verdict {
	case judge.PresentationError:
		return []fact.Fact{fact.Of("advice.numbers-right"), judge.SpacingAdvice(t.Output), fact.Of("advice.format")}
	case judge.RuntimeError:
		return []fact.Fact{t.Crash.Fact}
	case judge.TimeLimit:
		return []fact.Fact{fact.Of("advice.time-limit")}
	case judge.OutputLimit:
		return []fact.Fact{fact.Of("advice.output-limit", MaxOutput>>10)}
	}
	return judge.Advice(t.Solve(), t.Output)
}

// Passes reports whether the numbers are right.
func (t Trial) Passes() bool {
	return t.Verdict == judge.Accepted || t.Verdict == judge.PresentationError
}
