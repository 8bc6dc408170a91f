// Package lenient gets Clang past what gcc 12, as on a judge, accepts. It goes by
// the places in Clang's own diagnostics, and no line of the program moves.
package lenient

import (
	"slices"
	"strings"

	"slide2048/internal/examine/message"
	"slide2048/internal/examine/source"
)

// Flags turn down the errors of Clang and of newer gccs that gcc 12 lacks.
var Flags = map[source.Language][]string{
	source.C: strings.Fields(`-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion
		-Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types -Wno-error=return-mismatch
		-Wno-error=return-type -Wno-error=parentheses`),
	source.CPP: strings.Fields(`-Wno-error=parentheses -Wno-error=c++11-narrowing -Wno-error=register
		-Wno-error=reserved-user-defined-literal -Wno-error=non-pod-varargs -Wno-error=missing-template-arg-list-after-template-kw`),
}

// MaxRepairs is how often it is worth compiling again. One error may hide another.
const MaxRepairs = 4

// A Unit is a program on its way through the compiler.
type Unit struct {
	Language source.Language
	Written  string // the text as the student has written it
	Code     string // the same text with our repairs and aliases
	Prelude  string // is included before the code

	LacksStatus bool // main was declared to return no whole number

	aliases, names map[string]string // each by the other
	words          map[string]bool   // every word in use, which a new alias must differ from
}

// NewUnit returns one without edits.
func NewUnit(language source.Language, written string) Unit {
	return Unit{Language: language, Written: written, Code: written}
}

// An Edit puts a text in the place of some bytes of the code.
type Edit struct {
	Start, End int
	Text       string
}

// Replace returns the edit that replaces a token.
func Replace(t source.Token, text string) Edit { return Edit{t.Offset, t.End(), text} }

// Apply makes the edits, and reports whether there were any. Of two that overlap, it makes the first.
func (u *Unit) Apply(edits []Edit) bool {
	slices.SortStableFunc(edits, func(a, b Edit) int { return a.Start - b.Start })
	var code strings.Builder
	done := 0
	for _, e := range slices.Compact(edits) {
		if e.Start >= done {
			code.WriteString(u.Code[done:e.Start] + e.Text)
			done = e.End
		}
	}
	u.Code = code.String() + u.Code[done:]
	return len(edits) > 0
}

// Offset returns that of a place in the code.
func (u *Unit) Offset(at message.Place) int {
	offset := 0
	for text := range strings.Lines(u.Code) {
		at.Line--
		if at.Line <= 0 {
			break
		}
		offset += len(text)
	}
	return min(offset+max(0, at.Column-1), len(u.Code))
}

// TokenAt returns the index, among the code's tokens, of the first at a place or after it.
func (u *Unit) TokenAt(tokens source.Tokens, at message.Place) int {
	index, _ := slices.BinarySearchFunc(tokens, u.Offset(at), func(t source.Token, offset int) int { return t.End() - 1 - offset })
	return index
}
