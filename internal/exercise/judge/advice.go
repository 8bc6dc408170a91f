package judge

import (
	"slices"
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/text/fact"
)

// Advice says how an output differs from the right counts.
func Advice(want engine.Counts, output string) []fact.Fact {
	if counts, ok := ParseCounts(output); ok && counts != want {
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
	case onlyDigits && len(fields) >= engine.Size*engine.Size && !slices.ContainsFunc(Numbers(output), isNoTile):
		return fact.Of("advice.board")
	case onlyDigits && len(fields) != engine.Size:
		return fact.Of("advice.number-count", len(fields))
	}
	return fact.Of("advice.extra-text")
}

func isNoTile(number int) bool { return !IsTile(int64(number)) }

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

// SpacingAdvice says how the white space of an output with the right numbers
// differs from the judge's.
func SpacingAdvice(output string) fact.Fact {
	line, _ := strings.CutSuffix(strings.ReplaceAll(output, "\r\n", "\n"), "\n")
	switch {
	case strings.Contains(strings.TrimSpace(line), "\n"):
		return fact.Of("spacing.several-lines")
	case strings.Contains(line, "\n"):
		return fact.Of("spacing.extra-newline")
	case strings.HasPrefix(line, " "):
		return fact.Of("spacing.leading-space")
	case strings.Join(strings.Fields(line), " ") != strings.TrimSuffix(line, " "):
		return fact.Of("spacing.not-one-space")
	case !strings.HasSuffix(line, " "):
		return fact.Of("spacing.no-last-space")
	}
	return fact.Of("spacing.no-newline")
}
