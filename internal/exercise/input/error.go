package input

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// A Position is a place in the input. Both count from 1, and Column counts characters.
type Position struct{ Line, Column int }

// A Span is a range of bytes in the input, taken as UTF-8.
type Span struct{ Start, End int }

// Spans tells where each number of a case stands.
type Spans [judge.CaseNumbers]Span

// An Error says what is wrong with the input, and where.
type Error struct {
	Position
	Span  Span
	Cause fact.Fact
	Case  int // the case that it is in, from 0

	// Place is what to select for mending it: the wrong number, or the whole wrong row. It is empty if a line is missing.
	Place Span

	LacksN      bool // the case is a board with no N before it
	MayLackTile bool // or else it has N, and lacks a tile
	LacksRow    bool // after the line of the Span

	// Numbers tells where the numbers of the faulty case stand, if they all
	// do, and only their values are wrong. Otherwise it is nil.
	Numbers *Spans

	Before, Rest string // the line, cut at the fault, and safe to print
}

func (e *Error) Error() string {
	return fmt.Sprintf("%d:%d: %v", e.Line, e.Column, e.Cause)
}

func (e *Error) inCaseBefore() *Error {
	e.Case--
	return e
}

// lackingARow makes it the error of a case that has too few.
func (e *Error) lackingARow() *Error {
	e.Place, e.LacksRow = Span{}, true
	return e
}

func (l *line) positionAt(start int) Position {
	return Position{l.Line, l.Column + utf8.RuneCount(l.text[:start])}
}

func (l *line) faultAt(at extent, cause fact.Fact) *Error {
	return &Error{
		Position: l.positionAt(int(at.start)), Span: l.spanOf(at), Place: l.spanOf(at), Cause: cause,
		Before: printable(string(l.text[:at.start])), Rest: printable(string(l.text[at.start:])),
	}
}

// printable drops or replaces whatever would move a terminal's cursor.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch plain, _ := charset.Plain(r); {
		case plain == charset.Invisible:
			return -1
		case plain == ' ':
			return ' '
		case isControl(r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// quote makes a piece of the user's text fit to stand in a message.
func quote(piece []byte) string {
	const longest = 24
	if runes := bytes.Runes(piece); len(runes) > longest {
		return printable(string(runes[:longest])) + "..."
	}
	return printable(string(piece))
}
