package main

import (
	"strings"

	"slide2048/internal/exercise/input"
)

// excerpt returns the faulty line and, under it, a line with a caret at the
// fault. It is empty if there is no line.
func excerpt(e *input.Error) string {
	const context = 60 // characters shown on each side
	before, rest := []rune(e.Before), []rune(e.Rest)
	if len(before) > context {
		before = append([]rune("..."), before[len(before)-context:]...)
	}
	if len(rest) > context {
		rest = append(rest[:context], []rune("...")...)
	}
	line := strings.TrimRight(string(before)+string(rest), " ")
	if line == "" {
		return ""
	}
	indent := 0
	for _, r := range before {
		indent += terminalWidth(r)
	}
	return line + "\n" + strings.Repeat(" ", indent) + "^\n"
}

// terminalWidth is 2 for Chinese, Japanese, Korean and full-width characters.
func terminalWidth(r rune) int {
	if 0x2E80 <= r && r <= 0xD7A3 || 0xFF01 <= r && r <= 0xFF60 {
		return 2
	}
	return 1
}
