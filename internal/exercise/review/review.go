// Package review compares the output that a student has pasted with the right answers.
package review

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
)

// A Review compares pasted output with the answers to some cases.
type Review struct {
	Right       bool         // every pasted number is
	Summary     fact.Fact    // leads with the numbers, or says why they cannot be compared
	Advice      fact.Fact    // about missing lines
	Answered    int          // how many cases the output has something for
	Differences []Difference // the first few
	Spacing     *Difference  // the first case that is right but for white space; may be nil
	Diagnosed   bool         // whether Mistakes was looked into
	Mistakes    []mistakes.Mistake
	Next        *judge.Case // tells several Mistakes apart; may be nil
}

// A Difference is a case whose output is not the judge's.
type Difference struct {
	Case          judge.Case
	Index         int // of the case, or -1 for one that was only typed into the program
	Expected, Got string
	Advice        []fact.Fact
}

// Output reviews a pasted window. An answer is for the case whose echo it
// follows, or else for the next in order, which is the cases' own if it is nil.
func Output(cases []judge.Case, order []int, output string) Review {
	const shown = 5
	w := readWindow(output)
	answers, doubt := match(w, cases, order)
	if !doubt.IsZero() {
		return Review{Summary: doubt}
	}
	var (
		review = Review{Answered: len(answers)}
		seen   []judge.Observation
		right  []Difference
		wrong  int
	)
	for _, d := range answers {
		counts, ok := judge.ParseCounts(d.Got)
		if ok && d.Advice == nil {
			seen = append(seen, judge.Observation{Case: d.Case, Printed: counts})
		}
		switch {
		case d.Advice != nil: // It has crashed.
		case ok && counts == d.Case.Solve():
			right = append(right, d)
			continue
		default:
			d.Advice = judge.Advice(d.Case.Solve(), d.Got)
		}
		if wrong++; wrong <= shown {
			review.Differences = append(review.Differences, d)
		}
	}
	if !w.IsSample {
		review.Spacing = spacingFault(right)
	}
	review.Right, review.Summary, review.Advice = wrong == 0, summarise(wrong, answers), unanswered(answers, len(cases))
	if review.Diagnosed = wrong > 0 && len(seen) == len(answers); review.Diagnosed {
		review.Mistakes = mistakes.Diagnose(seen)
	}
	if next, ok := mistakes.TellApart(review.Mistakes); ok {
		review.Next = &next
	}
	return review
}

// match pairs runs with cases, or says why that cannot be done with confidence.
func match(w window, cases []judge.Case, order []int) (answers []Difference, doubt fact.Fact) {
	next := 0
	for _, run := range w.Runs {
		d := Difference{Index: next, Got: run.Output}
		if next < len(order) {
			d.Index = order[next]
		}
		switch {
		case run.Echo != nil && run.Output+run.Crash == "":
			continue
		case run.Echo != nil:
			d.Case, d.Index = *run.Echo, slices.Index(cases, *run.Echo)
			if next < len(cases) && cases[next] == d.Case {
				d.Index = next // of several that are alike
			}
		case d.Index >= len(cases):
			doubt = fact.Of("review.too-many", len(w.Runs), len(cases))
		default:
			d.Case = cases[d.Index]
		}
		if d.Expected = judge.FormatAnswer(d.Case.Solve()); run.Crash != "" {
			d.Advice = []fact.Fact{fact.Of("review.crash", judge.Clip(run.Crash))}
		}
		answers, next = append(answers, d), next+1
	}
	hasEcho := slices.ContainsFunc(w.Runs, func(r run) bool { return r.Echo != nil })
	switch {
	case len(answers) == 0:
		return nil, fact.Of("review.empty")
	case !hasEcho && isBoard(answers, cases):
		return nil, fact.Of("review.board")
	case doubt.IsZero() && !hasEcho && w.Strays > 0 && len(answers) < len(cases) && slices.ContainsFunc(answers, Difference.isWrong):
		doubt = fact.Of("review.strays", len(answers), len(cases)) // A stray line may stand for a run.
	}
	return answers, doubt
}

func (d Difference) isWrong() bool {
	counts, ok := judge.ParseCounts(d.Got)
	return !ok || counts != d.Case.Solve()
}

// isBoard reports whether the first four lines are the rows of a board.
func isBoard(answers []Difference, cases []judge.Case) bool {
	var b engine.Board
	highest := 0
	for row := range b {
		if row >= len(answers) {
			return false
		}
		counts, ok := judge.ParseCounts(answers[row].Got)
		if !ok || slices.ContainsFunc(counts[:], func(v int) bool { return !judge.IsTile(int64(v)) }) {
			return false
		}
		b[row], highest = counts, max(highest, slices.Max(counts[:]))
	}
	isKnown := slices.ContainsFunc(cases, func(c judge.Case) bool { return c.Board == b || c.Board.Slide(c.N) == b })
	return highest > engine.Size || isKnown && slices.ContainsFunc(answers, Difference.isWrong)
}

// spacingFault returns the first of some right answers whose white space is not
// the judge's. Copying changes that, so a fault that differs from line to line
// is not the program's.
func spacingFault(right []Difference) (first *Difference) {
	for i, d := range right {
		if judge.Compare(d.Case.Solve(), d.Got) == judge.Accepted {
			continue
		}
		fault := judge.SpacingAdvice(d.Got)
		if first == nil {
			d.Advice, first = []fact.Fact{fault, fact.Of("advice.format"), fact.Of("review.copying")}, &d
		} else if fault.Kind != first.Advice[0].Kind && i+1 < len(right) {
			return nil
		}
	}
	return first
}

func summarise(wrong int, answers []Difference) fact.Fact {
	switch last := answers[len(answers)-1]; {
	case wrong > 0:
		return fact.Of("review.wrong", wrong, len(answers))
	case len(answers) == 1 && last.Index >= 0:
		return fact.Of("review.one-right", last.Index+1)
	case last.Index == len(answers)-1 && slices.IsSortedFunc(answers, func(a, b Difference) int { return a.Index - b.Index }) && answers[0].Index == 0:
		return fact.Of("review.right", len(answers))
	}
	return fact.Of("review.all-right", len(answers))
}

func unanswered(answers []Difference, cases int) fact.Fact {
	isAnswered := make([]bool, cases)
	for _, d := range answers {
		if d.Index >= 0 {
			isAnswered[d.Index] = true
		}
	}
	if i := slices.Index(isAnswered, false); i >= 0 {
		return fact.Of("review.too-few", i+1)
	}
	return fact.Fact{}
}
