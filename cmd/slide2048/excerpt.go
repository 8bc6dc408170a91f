package main

import (
	"strings"

	"golang.org/x/text/width"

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
	indent := len(before)
	for _, r := range before {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			indent++
		}
	}
	return line + "\n" + strings.Repeat(" ", indent) + "^\n"
}
