package coach

import (
	"slices"
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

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
	return wrongAnswer(t.Solve(), t.Output)
}

// wrongAnswer says how an output differs from the right counts.
func wrongAnswer(want engine.Counts, output string) []fact.Fact {
	if counts, ok := judge.ParseCounts(output); ok && counts != want {
		return wrongColumns(want, counts)
	}
	return []fact.Fact{wrongShape(output)}
}

// wrongShape says why an output is not four counts.
func wrongShape(output string) fact.Fact {
	fields := strings.Fields(output)
	onlyDigits := strings.Trim(strings.Join(fields, ""), "0123456789") == ""
	switch {
	case len(fields) == 0:
		return fact.Of("advice.nothing")
	case strings.ContainsFunc(output, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
		return fact.Of("advice.unprintable")
	case strings.Contains(output, "/n"):
		return fact.Of("advice.slash-n")
	case onlyDigits && len(fields) == 1 && len(fields[0]) == engine.Size:
		return fact.Of("advice.run-together")
	case onlyDigits && len(fields) >= engine.Size*engine.Size:
		return fact.Of("advice.board")
	case onlyDigits && len(fields) != engine.Size:
		return fact.Of("advice.number-count", len(fields))
	}
	return fact.Of("advice.extra-text")
}

// wrongColumns says which counts differ.
func wrongColumns(want, got engine.Counts) (facts []fact.Fact) {
	for col := range want {
		if want[col] != got[col] {
			facts = append(facts, fact.Of("advice.column", col+1, want[col], got[col]))
		}
	}
	// A counter that runs on cannot pass the number of cells.
	if slices.Min(got[:]) < 0 || slices.Max(got[:]) > engine.Size*engine.Size {
		facts = append(facts, fact.Of("advice.count-wild"))
	} else if slices.Max(got[:]) > engine.Size {
		facts = append(facts, fact.Of("advice.count-range"))
	}
	return facts
}
