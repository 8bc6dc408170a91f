package judge

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"slide2048/engine"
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
)

// Title returns the verdict as judges word it.
func (v Verdict) Title() string {
	return map[Verdict]string{
		Accepted:          "Accepted",
		WrongAnswer:       "Wrong Answer",
		PresentationError: "Presentation Error",
		RuntimeError:      "Runtime Error",
		TimeLimit:         "Time Limit Exceeded",
		OutputLimit:       "Output Limit Exceeded",
		CompileError:      "Compile Error",
	}[v]
}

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

// SpacingAdvice says how the white space of an output with the right numbers
// differs from the judge's.
func SpacingAdvice(output string) string {
	output = strings.ReplaceAll(output, "\r\n", "\n")
	line, ended := strings.CutSuffix(output, "\n")
	var fault string
	switch {
	case strings.Contains(strings.TrimSpace(line), "\n"):
		fault = "The numbers are on several lines."
	case strings.Contains(line, "\n"):
		fault = "There is an extra newline."
	case strings.HasPrefix(line, " "):
		fault = "There is a space before the first number."
	case strings.Join(strings.Fields(line), " ") != strings.TrimSuffix(line, " "):
		fault = "Some number is not followed by exactly one space."
	case !strings.HasSuffix(line, " "):
		fault = "The space after the last number is missing."
	case !ended:
		fault = "The newline at the end is missing."
	}
	return strings.TrimSpace(fault + ` Print each number with "%d ", the last one too, and then one "\n".`)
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
	if output == "" {
		return "(nothing)"
	}
	return strings.NewReplacer(" ", "·", "\t", "→", "\n", "↵\n").Replace(Clip(output))
}
