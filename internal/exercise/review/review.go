// Package review compares the output that a student has pasted with the right answers.
package review

import (
	"slices"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
)

// A Review compares pasted output with the answers to some cases.
type Review struct {
	Right       bool         // every pasted number is
	Summary     fact.Fact    // leads with the numbers, or says why they cannot be compared
	Advice      fact.Fact    // about missing lines
	Notes       []fact.Fact  // about runs that were left out
	Other       []string     // the text that was passed over, as a shell's or an IDE's is
	Caution     fact.Fact    // about some of it that may be the program's own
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
	w := readWindow(output, cases)
	review := Review{Other: w.Other}
	if w.Own != "" {
		review.Caution = fact.Of("review.own-text", judge.Clip(w.Own))
	}
	answers, notes, doubt := match(w, cases, order)
	review.Summary, review.Notes = doubt, notes
	if w.WentToShell {
		review.Notes = append(review.Notes, fact.Of("review.to-shell"))
	}
	if !doubt.IsZero() {
		if i := slices.IndexFunc(w.Runs, func(r run) bool { return !r.Ending.IsZero() }); i >= 0 {
			review.Advice = w.Runs[i].Ending
		}
		return review
	}
	review.Answered = len(answers)
	var (
		seen  []judge.Observation
		right []Difference
		wrong int
	)
	for _, d := range answers {
		counts, ok := judge.ParseCounts(d.Got)
		isRight := ok && counts == d.Case.Solve()
		if ok {
			seen = append(seen, judge.Observation{Case: d.Case, Printed: counts})
		}
		switch {
		case isRight && d.Advice == nil:
			right = append(right, d)
			continue
		case isRight:
			d.Advice = append([]fact.Fact{fact.Of("advice.numbers-right")}, d.Advice...)
		case ok || d.Advice == nil: // What a bad ending has cut short needs no advice of its own.
			d.Advice = append(judge.Advice(d.Case.Solve(), d.Got), d.Advice...)
		}
		wrong++
		if wrong <= shown {
			review.Differences = append(review.Differences, d)
		}
	}
	if !w.IsSample {
		review.Spacing = spacingFault(right)
	}
	review.Right, review.Summary, review.Advice = wrong == 0, summarise(wrong, answers), unanswered(answers, len(cases))
	review.Diagnosed = len(seen) == len(answers) && slices.ContainsFunc(answers, Difference.isWrong)
	if review.Diagnosed {
		review.Mistakes = mistakes.Diagnose(seen)
	}
	if next, ok := mistakes.TellApart(review.Mistakes); ok {
		review.Next = &next
	}
	return review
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
	case last.Index == len(answers)-1 &&
		slices.IsSortedFunc(answers, func(a, b Difference) int { return a.Index - b.Index }) && answers[0].Index == 0:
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
