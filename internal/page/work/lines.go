package work

import "strings"

// This file finds its way about the lines of a text.

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// startOfLine returns where the line at an offset starts.
func startOfLine(text string, offset int) int { return strings.LastIndexByte(text[:offset], '\n') + 1 }

// endOfLine returns where it ends, before its line break.
func endOfLine(text string, offset int) int {
	rest, _, _ := strings.Cut(text[offset:], "\n")
	return offset + len(rest)
}

// onLinesOfTheirOwn returns some lines with the line breaks that they need between a head and a tail.
func onLinesOfTheirOwn(head, lines, tail string) string {
	if !isBlank(head[startOfLine(head, len(head)):]) && !strings.HasPrefix(lines, "\n") {
		lines = "\n" + lines
	}
	if !isBlank(tail[:endOfLine(tail, 0)]) && !strings.HasSuffix(lines, "\n") {
		lines += "\n"
	}
	return lines
}

func linesIn(text string) (count int) {
	for line := range strings.Lines(text) {
		if !isBlank(line) {
			count++
		}
	}
	return count
}
