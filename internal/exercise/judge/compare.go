package judge

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/text/fact"
)

// A Verdict is a judgement of a program. Its value is the id in JSON output.
type Verdict string

// The verdicts.
const (
	Accepted          Verdict = "accepted"
	WrongAnswer       Verdict = "wrong-answer"
	PresentationError Verdict = "presentation-error"
	RuntimeError      Verdict = "runtime-error"
	TimeLimit         Verdict = "time-limit"
	OutputLimit       Verdict = "output-limit"
	CompileError      Verdict = "compile-error"

	// NoVerdict is the page's, for a program that is beyond what it can judge.
	NoVerdict Verdict = "no-verdict"
)

// Name returns the verdict's name.
func (v Verdict) Name() fact.Fact { return fact.Of("verdict." + fact.Kind(v)) }

// Compare judges the output of one run. CRLF counts as a newline, because
// that is what a program on Windows prints for one.
func Compare(want engine.Counts, output string) Verdict {
	answer := FormatAnswer(want)
	switch {
	case strings.ReplaceAll(output, "\r\n", "\n") == answer:
		return Accepted
	case slices.Equal(strings.Fields(output), strings.Fields(answer)):
		return PresentationError
	}
	return WrongAnswer
}

// An Observation is the counts that a program printed for a case.
type Observation struct {
	Case
	Printed engine.Counts
}

// IsWrong reports whether they are not the case's answer.
func (o Observation) IsWrong() bool { return o.Printed != o.Solve() }

// ParseCounts reads an output that is four whole numbers and nothing else.
func ParseCounts(output string) (counts engine.Counts, ok bool) {
	fields := strings.Fields(output)
	if len(fields) != len(counts) {
		return counts, false
	}
	for i, field := range fields {
		count, err := strconv.Atoi(field)
		if err != nil {
			return counts, false
		}
		counts[i] = count
	}
	return counts, true
}

// Clip returns the start of a program's output, made safe to print.
func Clip(output string) string {
	const maxLines, maxCharacters = 30, 2000
	var text strings.Builder
	lines, characters := 0, 0
	for _, r := range strings.ReplaceAll(output, "\r\n", "\n") {
		if lines == maxLines || characters == maxCharacters {
			return text.String() + "…"
		}
		switch {
		case r == '\n':
			lines++
		case unicode.IsControl(r) && r != '\t':
			r = unicode.ReplacementChar
		}
		characters++
		text.WriteRune(r)
	}
	return text.String()
}

// Reveal is Clip with the white space made visible.
func Reveal(output string) string {
	return strings.NewReplacer(" ", "·", "\t", "→", "\n", "↵\n").Replace(Clip(output))
}
