package coach

import (
	"fmt"
	"strings"

	"slide2048/engine"
	"slide2048/internal/judge"
)

// A Review compares pasted output with the answers to some cases.
type Review struct {
	Right       bool   // every pasted number is
	Summary     string // leads with the numbers
	Advice      []string
	Differences []Difference // the first few
	Diagnose    bool         // whether Mistakes was looked into
	Mistakes    []Mistake
	Next        *judge.Case // tells several Mistakes apart; may be nil
}

// A Difference is a case whose output is not the judge's.
type Difference struct {
	Index         int // of the case
	Expected, Got string
	Message       string
}

// ReviewOutput reviews what a program printed for the cases, in their order.
// Copying loses trailing spaces, so spacing only ever earns advice.
func ReviewOutput(cases []judge.Case, output string) Review {
	const shown = 5
	var (
		review            Review
		seen              []observation
		wrong, unreadable int
		misspaced         []Difference
	)
	answers := splitAnswers(output)
	compared := min(len(cases), len(answers))
	for i, answer := range answers[:compared] {
		want := cases[i].Solve()
		counts, ok := judge.ParseCounts(answer)
		d := Difference{Index: i, Expected: judge.FormatAnswer(want), Got: answer}
		if ok {
			seen = append(seen, observation{cases[i], counts})
		}
		switch {
		case !ok:
			unreadable++
			d.Message = "This is not four numbers."
		case counts != want:
			d.Message = wrongColumns(want, counts)
		default:
			if misspaced == nil && judge.Compare(want, answer) != judge.Accepted {
				d.Message = "The numbers are right. " + judge.SpacingAdvice(answer)
				misspaced = []Difference{d}
			}
			continue
		}
		if wrong++; wrong <= shown {
			review.Differences = append(review.Differences, d)
		}
	}
	review.Right = wrong == 0 && len(answers) <= len(cases)
	review.Summary = summarise(wrong, compared)
	review.Differences = append(review.Differences, misspaced...)
	if misspaced != nil {
		review.Advice = append(review.Advice, "Copying from a terminal or a web page often changes spaces, so check your printf before you trust the spacing shown here.")
	}
	if unreadable > 0 {
		review.Advice = append(review.Advice, onlyNumbers)
	}
	if mismatch := countMismatch(len(cases), len(answers)); mismatch != "" {
		review.Advice = append(review.Advice, mismatch)
	}
	// Stray lines put outputs beside the wrong cases, which would mislead.
	if review.Diagnose = wrong > 0 && unreadable == 0 && len(answers) <= len(cases); review.Diagnose {
		review.Mistakes = diagnose(seen)
	}
	if next, ok := tellApart(review.Mistakes); ok {
		review.Next = &next
	}
	return review
}

// splitAnswers cuts output into one piece for each case: a line that is not
// blank, or four lines if every line holds one number.
func splitAnswers(output string) (answers []string) {
	oneALine := true
	for line := range strings.Lines(strings.TrimSuffix(output, "\n") + "\n") {
		if fields := strings.Fields(line); len(fields) > 0 {
			answers = append(answers, line)
			oneALine = oneALine && len(fields) == 1 && len(fields[0]) == 1
		}
	}
	if !oneALine || len(answers)%engine.Size != 0 {
		return answers
	}
	var joined []string
	for ; len(answers) > 0; answers = answers[engine.Size:] {
		joined = append(joined, strings.Join(answers[:engine.Size], ""))
	}
	return joined
}

func summarise(wrong, compared int) string {
	switch {
	case wrong == 0 && compared == 1:
		return "The numbers are right for case 1."
	case wrong == 0:
		return fmt.Sprintf("The numbers are right for cases 1 to %d.", compared)
	}
	return fmt.Sprintf("Wrong in %d of %s.", wrong, judge.Plural(compared, "case"))
}

func countMismatch(cases, answers int) string {
	switch {
	case answers < cases:
		return fmt.Sprintf("There is no output yet for case %d. The exercise's program reads one case, so run it once for each, and paste the lines in order.", answers+1)
	case answers > cases:
		return fmt.Sprintf("There are %d lines of output for %s; expected one line for each.", answers, judge.Plural(cases, "case"))
	}
	return ""
}
