package coach

import (
	"fmt"
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/judge"
)

// Advice says what a failed trial means.
func (t Trial) Advice() string {
	switch t.Verdict {
	case judge.PresentationError:
		return "The numbers are right. " + judge.SpacingAdvice(t.Output)
	case judge.RuntimeError:
		return "The program did not end normally: " + t.Detail + "."
	case judge.TimeLimit:
		return "The program was still running when its time was up. Look for a loop whose condition never becomes false."
	case judge.OutputLimit:
		return fmt.Sprintf("The program printed more than %d KB. Look for a printf in a loop that never ends.", MaxOutput>>10)
	}
	return wrongAnswer(t.Solve(), t.Output)
}

// wrongAnswer says how an output differs from the right counts.
func wrongAnswer(want engine.Counts, output string) string {
	counts, ok := judge.ParseCounts(output)
	fields := strings.Fields(output)
	onlyDigits := strings.Trim(strings.Join(fields, ""), "0123456789") == ""
	switch {
	case ok && counts != want:
		return wrongColumns(want, counts)
	case len(fields) == 0:
		return "The program printed nothing."
	case strings.Contains(output, "/n"):
		return `The output has /n in it. A newline is written with a backslash: \n.`
	case onlyDigits && len(fields) == 1 && len(fields[0]) == engine.Size:
		return `The numbers run together. Print each with "%d ", which has a space after the d.`
	case onlyDigits && len(fields) >= engine.Size*engine.Size:
		return "This looks like a board. The output must be only four numbers: how many spaces each column has."
	case onlyDigits && !ok:
		return fmt.Sprintf("The output has %s; expected 4, one for each column.", judge.Plural(len(fields), "number"))
	}
	return `The output must be four numbers and nothing else: no prompt such as "Enter N:", and no debug prints.`
}

// wrongColumns says which counts differ.
func wrongColumns(want, got engine.Counts) string {
	var sentences []string
	for col := range want {
		if want[col] != got[col] {
			sentences = append(sentences, fmt.Sprintf("Column %d should have %s, not %d.", col+1, judge.Plural(want[col], "space"), got[col]))
		}
	}
	if slices.Min(got[:]) < 0 || slices.Max(got[:]) > engine.Size {
		sentences = append(sentences, "A count can only be 0 to 4. Does your counter start at 0 for each column?")
	}
	return strings.Join(sentences, " ")
}
