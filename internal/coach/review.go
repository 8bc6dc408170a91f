package coach

import (
	"slide2048/internal/fact"
	"slide2048/internal/judge"
)

// A Review compares pasted output with the answers to some cases.
type Review struct {
	Right       bool         // every pasted number is
	Summary     fact.Fact    // leads with the numbers
	Advice      fact.Fact    // about missing or extra lines
	Differences []Difference // the first few
	Spacing     *Difference  // the first case that is right but for white space; may be nil
	Diagnose    bool         // whether Mistakes was looked into
	Mistakes    []Mistake
	Next        *judge.Case // tells several Mistakes apart; may be nil
}

// A Difference is a case whose output is not the judge's.
type Difference struct {
	Index         int // of the case
	Expected, Got string
	Advice        []fact.Fact
}

// ReviewOutput reviews what a program printed for the cases, in their order.
// Copying loses trailing spaces, so spacing only ever earns advice.
func ReviewOutput(cases []judge.Case, output string) Review {
	const shown = 5
	var (
		review            Review
		seen              []observation
		wrong, unreadable int
	)
	answers := splitAnswers(withoutConsole(cases, output))
	compared := min(len(cases), len(answers))
	for i, answer := range answers[:compared] {
		want := cases[i].Solve()
		counts, ok := judge.ParseCounts(answer)
		d := Difference{Index: i, Expected: judge.FormatAnswer(want), Got: answer}
		if ok {
			seen = append(seen, observation{cases[i], counts})
		}
		if ok && counts == want {
			if review.Spacing == nil && judge.Compare(want, answer) != judge.Accepted {
				d.Advice = []fact.Fact{judge.SpacingAdvice(answer), fact.Of("advice.format"), fact.Of("review.copying")}
				review.Spacing = &d
			}
			continue
		}
		if !ok {
			unreadable++
		}
		d.Advice = wrongAnswer(want, answer)
		if wrong++; wrong <= shown {
			review.Differences = append(review.Differences, d)
		}
	}
	review.Right = wrong == 0 && compared > 0 && len(answers) <= len(cases)
	review.Summary = summarise(wrong, compared)
	review.Advice = countMismatch(len(cases), len(answers))
	// Stray lines put outputs beside the wrong cases, which would mislead.
	if review.Diagnose = wrong > 0 && unreadable == 0 && len(answers) <= len(cases); review.Diagnose {
		review.Mistakes = diagnose(seen)
	}
	if next, ok := tellApart(review.Mistakes); ok {
		review.Next = &next
	}
	return review
}

func summarise(wrong, compared int) fact.Fact {
	switch {
	case compared == 0:
		return fact.Of("review.empty")
	case wrong == 0 && compared == 1:
		return fact.Of("review.first-right")
	case wrong == 0:
		return fact.Of("review.right", compared)
	}
	return fact.Of("review.wrong", wrong, compared)
}

func countMismatch(cases, answers int) fact.Fact {
	switch {
	case answers < cases:
		return fact.Of("review.too-few", answers+1)
	case answers > cases:
		return fact.Of("review.too-many", answers, cases)
	}
	return fact.Fact{}
}
