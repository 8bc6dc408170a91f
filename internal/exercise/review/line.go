package review

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"slide2048/engine"
)

// A line is one of a window, cut at its longest run of numbers.
type line struct {
	before, numbers, after string // numbers has the white space around it
	values                 []int
}

func (l line) String() string { return strings.TrimRight(l.before+l.numbers+l.after, "\r\n") }

func (l line) isBlank() bool { return strings.TrimSpace(l.String()) == "" }

// isNumeric reports whether the line holds numbers and nothing else.
func (l line) isNumeric() bool { return l.numbers != "" && l.before+l.after == "" }

// holdsAnswer reports whether four numbers stand at one end of it, as they do
// behind a prompt of the program's, or before the shell's next one.
func (l line) holdsAnswer() bool {
	return len(l.values) == engine.Size && (l.before == "" || l.after == "")
}

func readLine(text string) line {
	longest := line{before: text}
	for start := 0; start < len(text); start++ {
		if start > 0 && !strings.ContainsRune(" \t:=>?\"'", rune(text[start-1])) && text[start-1] <= unicode.MaxASCII {
			continue
		}
		values, length := numbersAt(text[start:])
		if len(values) > len(longest.values) {
			longest = line{text[:start], text[start : start+length], text[start+length:], values}
		}
		start += max(0, length-1)
	}
	if longest.before != "" { // The space ends a prompt.
		numbers := strings.TrimLeft(longest.numbers, " ")
		longest.before, longest.numbers = text[:len(text)-len(numbers+longest.after)], numbers
	}
	// Commas and "/n" are a program's slips, which no shell makes between bare numbers.
	if rest := strings.ReplaceAll(text, "/n", ""); longest.values != nil && strings.Trim(rest, "0123456789,.- \t\r\n") == "" {
		longest.before, longest.numbers, longest.after = "", text, ""
	}
	return longest
}

// numbersAt reads the whole numbers that a text starts with, and the white space around them.
func numbersAt(text string) (values []int, length int) {
	for rest := text; ; {
		word := strings.TrimLeftFunc(rest, unicode.IsSpace)
		after := strings.TrimLeft(strings.TrimPrefix(word, "-"), "0123456789")
		value, err := strconv.Atoi(word[:len(word)-len(after)])
		if err != nil || values != nil && word == rest {
			return values, len(text) - len(word)
		}
		values, rest = append(values, value), after
	}
}

// isCounts reports whether the line holds only numbers that a column could have.
func (l line) isCounts() bool {
	return l.isNumeric() && !slices.ContainsFunc(strings.Fields(l.numbers), func(f string) bool { return len(f) > 1 || f > "4" || f < "0" })
}

// asksOrTells reports whether the line reads as a program's prompt or debug print does.
func (l line) asksOrTells() bool {
	text := strings.TrimRight(l.String(), " \t")
	last := strings.TrimRight(text, "0123456789- ")
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：") || strings.HasSuffix(text, "?") ||
		last != text && strings.HasSuffix(last, "=") && !strings.Contains(text, "code")
}

// followsPrompt reports whether the line's numbers stand behind what ends the prompt of a shell.
func (l line) followsPrompt() bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(l.before))
	return l.after == "" && strings.ContainsRune("$%#>❯", last)
}
