package main

import (
	"fmt"
	"os"
	"strings"
	"unicode"

	"slide2048/internal/examine"
)

// printable replaces what would steer a terminal, or reorder the text on it.
func printable(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, line)
}

// showProgress keeps one line up to date, if standard error is a terminal.
func showProgress(name string) (_ examine.Progress, erase func()) {
	if info, err := os.Stderr.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return nil, func() {}
	}
	// A line that wraps cannot be erased, and a character may take two columns.
	const maxName = 28
	if runes := []rune(name); len(runes) > maxName {
		name = "…" + string(runes[len(runes)-maxName:])
	}
	width := 0 // in bytes, which are never fewer than columns
	show := func(line string) {
		fmt.Fprint(os.Stderr, "\r", line, strings.Repeat(" ", max(0, min(width, 79)-len(line))))
		width = len(line)
	}
	show(printable(name) + ": running")
	progress := func(done, total int) {
		if done%10 == 1 {
			show(fmt.Sprintf("%s: case %d of %d", printable(name), done, total))
		}
	}
	return progress, func() {
		show("")
		fmt.Fprint(os.Stderr, "\r")
	}
}
