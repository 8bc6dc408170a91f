package message

import (
	"slices"
	"strings"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file says what the common errors of gcc and Clang mean.

// putPlainly fills in the errors' plain sentences.
func putPlainly(errs []report.Message, file source.File) []report.Message {
	code := file.Code()
	errs = slices.CompactFunc(errs, func(a, b report.Message) bool { return a.Line == b.Line && a.Text == b.Text })
	lines, unclosed := strings.Split(code, "\n"), strings.Count(code, "{")-strings.Count(code, "}")
	for i, m := range errs {
		text := strings.NewReplacer("‘", "'", "’", "'").Replace(m.Text)
		line := lines[max(0, min(m.Line, len(lines))-1)]
		if plain := aboutBraces(text, unclosed); !plain.IsZero() {
			// The other errors may only follow from this one, so none of them is explained.
			others := slices.Delete(errs, i, i+1)
			for j := range others {
				others[j].Plain = fact.Fact{}
			}
			m.Plain = plain
			if head, end := headWithoutABrace(file); unclosed < 0 && head > 0 {
				m.Line, m.Plain = head, fact.Of("plain.no-opening-brace", end)
			}
			return slices.Insert(others, 0, m)
		}
		errs[i].Plain = plainly(complaint{" " + text, line, code, file.Line(m.Line)})
	}
	return errs
}

func containsAny(text string, choices ...string) bool {
	return slices.ContainsFunc(choices, func(choice string) bool { return strings.Contains(text, choice) })
}

// aboutBraces explains an error that the count of the program's braces bears out.
func aboutBraces(message string, unclosed int) fact.Fact {
	switch {
	case unclosed > 0 && containsAny(message, "function definition is not allowed here"):
		return fact.Of("plain.open-function")
	case unclosed > 0 && containsAny(message, "expected '}'", "at end of input"):
		return fact.Of("plain.open-brace")
	case unclosed < 0 && containsAny(message, "extraneous closing brace", "before '}' token"):
		return fact.Of("plain.extra-brace")
	}
	return fact.Fact{}
}

// headWithoutABrace returns the first line that is indented like a } further down, with code under it but no {.
// It returns 0 if there is none.
func headWithoutABrace(file source.File) (head, end int) {
	code, written := strings.Split(file.Code(), "\n"), strings.Split(file.Text, "\n")
	indentOf := func(i int) int { return len(written[i]) - len(strings.TrimLeft(written[i], " \t")) }
	for i, line := range code {
		if text := strings.TrimSpace(line); !strings.HasSuffix(text, ")") && !strings.HasSuffix(text, "else") && text != "do" {
			continue
		}
		below := i + 1
		for below < len(code) && (strings.TrimSpace(code[below]) == "" || indentOf(below) > indentOf(i)) {
			below++
		}
		if i+1 < below && below < len(code) && indentOf(below) == indentOf(i) && strings.HasPrefix(strings.TrimSpace(code[below]), "}") {
			return i + 1, below + 1
		}
	}
	return 0, 0
}
