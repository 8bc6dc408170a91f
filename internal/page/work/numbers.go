package work

import (
	"strings"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
)

// This file looks at the numbers of a text that need not be cases.

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func endsInDigit(text string) bool { return text != "" && isDigit(text[len(text)-1]) }

func digitsAtStart(text string) int { return len(text) - len(strings.TrimLeft(text, "0123456789")) }

// numbersIn returns the runs of digits.
func numbersIn(text string) []string {
	return strings.FieldsFunc(charset.PlainText(text), func(r rune) bool { return r < '0' || r > '9' })
}

// holdsInOrder reports whether all of some numbers are among others, in their order.
func holdsInOrder(all, some []string) bool {
	for _, number := range all {
		if len(some) > 0 && some[0] == number {
			some = some[1:]
		}
	}
	return len(some) == 0
}

// isFragment reports whether a text has half a case at most.
func isFragment(text string) bool {
	return input.CountNumbers(text, judge.CaseNumbers) <= judge.CaseNumbers/2
}

// isBoard reports whether a text that came at once is more than some cells.
func isBoard(text string) bool {
	const nearlyAll = engine.Size*engine.Size - 1
	numbers := input.CountNumbers(text, nearlyAll)
	return numbers == nearlyAll || numbers > engine.Size && strings.ContainsAny(strings.TrimSpace(text), "\r\n")
}
