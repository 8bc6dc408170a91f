package judge

import (
	"strconv"
	"strings"
	"unicode"

	"slide2048/engine"
)

// This file reads an unfinished program's output: its counts among other text, and its board.

// Numbers returns the whole numbers in a text, whatever stands between them.
func Numbers(text string) (numbers []int) {
	isSeparator := func(r rune) bool { return r != '-' && !unicode.IsDigit(r) }
	for _, field := range strings.FieldsFunc(text, isSeparator) {
		if number, err := strconv.Atoi(field); err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// rowsIn returns the lines that hold four numbers.
func rowsIn(output string) (rows [][engine.Size]int) {
	for line := range strings.Lines(output) {
		if numbers := Numbers(line); len(numbers) == engine.Size {
			rows = append(rows, [engine.Size]int(numbers))
		}
	}
	return rows
}

// FindCounts returns the last four numbers that stand alone, and are no row of
// a board. An output of just four digits is taken for four counts.
func FindCounts(output string) (engine.Counts, bool) {
	if counts, ok := ParseCounts(output); ok {
		return counts, true
	}
	if digits := strings.TrimSpace(output); len(digits) == engine.Size {
		return ParseCounts(strings.Join(strings.Split(digits, ""), " "))
	}
	rows := rowsIn(output)
	if len(rows)%engine.Size == 0 {
		return engine.Counts{}, false
	}
	return rows[len(rows)-1], true
}

// FindBoard returns the last board that was printed.
func FindBoard(output string) (engine.Board, bool) {
	rows := rowsIn(output)
	end := len(rows) - len(rows)%engine.Size
	if end == 0 {
		return engine.Board{}, false
	}
	return engine.Board(rows[end-engine.Size : end]), true
}

// IsExact reports whether the numbers of an output, right or wrong, are in the
// judge's form: a space after each, and a newline at the end.
func IsExact(output string) bool {
	var form []byte
	for _, number := range Numbers(output) {
		form = append(strconv.AppendInt(form, int64(number), 10), ' ')
	}
	return strings.ReplaceAll(output, "\r\n", "\n") == string(form)+"\n"
}
