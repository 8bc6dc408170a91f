package coach

import (
	"slices"
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/judge"
)

// This file finds a program's answers in what was copied from its window.

// trimmings start the lines that Dev-C++, Code::Blocks, "pause" and the
// exercise's page put around an output.
var trimmings = []string{"Sample Output", "EOF", "--------", "Process exited", "Process returned", "Press any key", "請按任意鍵", "请按任意键"}

// withoutConsole drops the echo of each case's input, and the trimmings.
func withoutConsole(cases []judge.Case, output string) string {
	lines := slices.Collect(strings.Lines(output))
	var kept strings.Builder
	for len(lines) > 0 {
		if echo := echoLength(cases, lines); echo > 0 {
			cases, lines = cases[1:], lines[echo:]
			continue
		}
		if !slices.ContainsFunc(trimmings, func(start string) bool { return strings.HasPrefix(lines[0], start) }) {
			kept.WriteString(lines[0])
		}
		lines = lines[1:]
	}
	return kept.String()
}

// echoLength returns how many of the first lines spell the first case, or 0.
func echoLength(cases []judge.Case, lines []string) int {
	if len(cases) == 0 || strings.TrimSpace(lines[0]) == "" {
		return 0
	}
	want := strings.Fields(cases[0].String())
	for i, line := range lines {
		fields := strings.Fields(line)
		if len(fields) > len(want) || !slices.Equal(fields, want[:len(fields)]) {
			return 0
		}
		if want = want[len(fields):]; len(want) == 0 {
			return i + 1
		}
	}
	return 0
}

// splitAnswers cuts output into one piece for each case. That is a line that
// is not blank, unless the output is nothing but counts and its lines are not
// four counts each: then every four counts make a piece.
func splitAnswers(output string) (answers []string) {
	output = strings.TrimSuffix(output, "\n") + "\n"
	regroup := len(strings.Fields(output))%engine.Size == 0 && strings.Trim(output, "01234 \t\r\n") == ""
	perLine := -1
	for line := range strings.Lines(output) {
		if fields := strings.Fields(line); len(fields) > 0 {
			answers = append(answers, line)
			even := perLine < 0 || perLine == len(fields)
			regroup = regroup && even && len(fields) != engine.Size && len(strings.Join(fields, "")) == len(fields)
			perLine = len(fields)
		}
	}
	if !regroup || len(answers) == 0 {
		return answers
	}
	answers = nil
	start, counts := 0, 0
	for i, r := range output {
		if !unicode.IsSpace(r) {
			if counts++; counts%engine.Size == 1 && counts > 1 {
				answers, start = append(answers, output[start:i]), i
			}
		}
	}
	return append(answers, output[start:])
}
