package main

import (
	"fmt"
	"os"
	"strings"

	"slide2048/internal/examine"
	"slide2048/internal/text/charset"
)

// showProgress keeps one line up to date, if standard error is a terminal.
func showProgress(name string) (_ examine.Meter, erase func()) {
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
	show(charset.Printable(name) + ": running")
	progress := func(done, total int) {
		if done%10 == 1 {
			show(fmt.Sprintf("%s: case %d of %d", charset.Printable(name), done, total))
		}
	}
	return progress, func() {
		show("")
		fmt.Fprint(os.Stderr, "\r")
	}
}
