// Package stage tests each stage of the exercise by itself.
//
// A stage is held against what the program itself had reached, and not against
// the final answer. So a fault in one stage hides no other, and is not taken for
// one. Where the program's board is not followed, counts decide what they can.
package stage

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/shrink"
	"slide2048/internal/exercise/suite"
)

// An Observation is what one run has shown.
type Observation struct {
	Output  string
	Board   engine.Board // as the program leaves it, if it is followed
	Stopped bool         // it crashed or did not end
}

// Observed returns what a trial shows. A crash after the counts are out has not stopped any stage.
func Observed(t report.Trial) Observation {
	_, hasCounts := judge.FindCounts(t.Output)
	isDone := t.Fault == "" || t.Fault == judge.RuntimeError && hasCounts
	return Observation{Output: t.Output, Board: t.LastBoard, Stopped: !isDone}
}

// A Subject is a program, as the stage tests see it.
type Subject struct {
	Observe    func(judge.Case) Observation
	IsFollowed bool         // its board
	Reading    Result       // what its record shows of the first stage; the zero one for nothing
	Hard       []judge.Case // on which it is known to be wrong, the smallest first
	IsEdited   bool         // since the suite was run on it

	NeedOnlyDrop bool // its tiles pass as falling without pairs that meet across spaces, even if its merging works
}

// A Result is what became of a stage's test.
type Result struct {
	State report.State
	// Case is where the test went wrong, or the zero one. If the State is unknown
	// all the same, another stage may be to blame.
	Case    judge.Case
	Stopped bool // the run of that case crashed or did not end

	check check
}

// IsSuspect reports whether the test went wrong.
func (r Result) IsSuspect() bool { return r.Case != judge.Case{} }

var (
	works   = Result{State: report.Works}
	unknown = Result{State: report.Unknown}
)

// doubtful returns the result of a test that another stage may have spoiled.
func (r Result) doubtful() Result {
	r.State = report.Unknown
	return r
}

// Results holds one for each stage.
type Results map[report.Stage]Result

// Untested returns the results of a program on which no test could be run.
func Untested() Results {
	results := Results{}
	for _, stage := range report.Stages {
		results[stage] = unknown
	}
	return results
}

// A Tester runs each case once, and each test when it is first needed.
type Tester struct {
	program      Subject
	observations map[judge.Case]Observation
	results      Results
}

// NewTester returns one that has run nothing yet.
func NewTester(program Subject) *Tester {
	return &Tester{program: program, observations: map[judge.Case]Observation{}, results: Results{}}
}

// Test tests one stage.
func (t *Tester) Test(stage report.Stage) Result {
	if _, isKnown := t.results[stage]; !isKnown {
		t.results[stage] = t.run(stage)
	}
	return t.results[stage]
}

// Works reports whether a stage passes its test.
func (t *Tester) Works(stage report.Stage) bool { return t.Test(stage).State == report.Works }

func (t *Tester) run(stage report.Stage) Result {
	switch {
	case stage == report.Reads:
		return t.reads()
	case stage == report.Prints:
		return t.prints()
	case t.program.Reading.IsSuspect():
		return unknown
	case stage == report.Counts:
		return t.counts()
	case !t.program.IsFollowed && !t.Works(report.Counts):
		return t.withoutCounts(stage)
	case stage == report.Falls:
		return t.falls()
	case stage == report.Merges:
		return t.merges()
	}
	return t.slides()
}

// Repeats reports whether this program cannot pass where another's test went wrong. That takes very few runs.
func (t *Tester) Repeats(other Result) bool {
	if other.check == nil {
		return false
	}
	found := other.check(t, other.Case)
	return found != passed && found != beside
}

// Smallest returns a result with the smallest case on which its test goes wrong in the same way.
func (t *Tester) Smallest(r Result) Result {
	if r.check == nil || r.Stopped || slices.Index(t.program.Hard, r.Case) == 0 {
		return r
	}
	r.Case = shrink.Case(r.Case, func(c judge.Case) bool { return r.check(t, c) == failed })
	return r
}

func (t *Tester) observe(n int, b engine.Board) Observation {
	c := judge.Case{N: n, Board: b}
	if _, isKnown := t.observations[c]; !isKnown {
		t.observations[c] = t.program.Observe(c)
	}
	return t.observations[c]
}

// A check holds the program to one rule on one case.
type check func(*Tester, judge.Case) outcome

type outcome int

const (
	passed outcome = iota
	failed
	stopped
	unclear // the run shows nothing of the rule
	beside  // the case is not one for the rule
)

func passedIf(holds bool) outcome {
	if holds {
		return passed
	}
	return failed
}

// all checks cases, up to the first that goes wrong. It works if all that the rule is for pass.
func (t *Tester) all(check check, cases []judge.Case) Result {
	hasPassed, isClear := false, true
	for _, c := range cases {
		switch check(t, c) {
		case failed:
			return Result{State: report.Fails, Case: c, check: check}
		case stopped:
			return Result{State: report.Unknown, Case: c, Stopped: true, check: check}
		case unclear:
			isClear = false
		case passed:
			hasPassed = true
		}
	}
	if hasPassed && isClear {
		return works
	}
	return unknown
}

// hardBoards returns the board that each slide of the hard cases starts from.
// Whatever makes such a case wrong shows on one of them, or in the step between them.
func (t *Tester) hardBoards() (boards []engine.Board) {
	for _, c := range t.program.Hard {
		b := c.Board
		for slide := 1; suite.IsFair(judge.Case{N: 1, Board: b}) && isValid(b); slide++ {
			boards = append(boards, b)
			if slide >= min(c.N, engine.Size) {
				break
			}
			if t.program.IsFollowed {
				b = t.observe(1, b).Board
			} else {
				b = b.Slide(1)
			}
		}
	}
	return boards
}

// isValid reports whether a board could be an input.
func isValid(b engine.Board) bool {
	return !slices.ContainsFunc(slices.Concat(b[0][:], b[1][:], b[2][:], b[3][:]), func(tile int) bool {
		return !judge.IsTile(int64(tile))
	})
}
