package coach

import (
	"fmt"
	"strings"

	"slide2048/engine"
	"slide2048/internal/judge"
)

const onlyNumbers = `The output must be four numbers and nothing else: no prompt such as "Enter N:", and no debug prints.`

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
	counts, ok := judge.ParseCounts(t.Output)
	switch {
	case strings.TrimSpace(t.Output) == "":
		return "The program printed nothing."
	case !ok || counts == t.Solve():
		return onlyNumbers
	}
	return wrongColumns(t.Solve(), counts)
}

// wrongColumns says which counts differ.
func wrongColumns(want, got engine.Counts) string {
	var sentences []string
	for col := range want {
		if want[col] != got[col] {
			sentences = append(sentences, fmt.Sprintf("Column %d should have %s, not %d.", col+1, judge.Plural(want[col], "space"), got[col]))
		}
	}
	return strings.Join(sentences, " ")
}
