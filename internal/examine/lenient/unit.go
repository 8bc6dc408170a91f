// Package lenient gets Clang past what gcc 12, as on a judge, accepts. It goes by
// the places in Clang's own diagnostics, and no line of the program moves.
package lenient

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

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
	Code     string
	Prelude  string // is included before the code

	LacksStatus bool // main was declared to return no whole number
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

// Offset returns the place of a line and a column, as Clang prints them.
func (u *Unit) Offset(line, column string) int {
	lines, _ := strconv.Atoi(line)
	bytes, _ := strconv.Atoi(column)
	offset := 0
	for text := range strings.Lines(u.Code) {
		if lines--; lines <= 0 {
			break
		}
		offset += len(text)
	}
	return min(offset+max(0, bytes-1), len(u.Code))
}

// A Diagnostic is an error or a warning of Clang's.
type Diagnostic struct {
	Text, Note string
	IsError    bool
	Line       int
	Token      int // the first at its place, or after it
}

var diagnostic = regexp.MustCompile(`(?m)^main\.c(?:pp)?:(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)`)

// Read returns the code's tokens, and the diagnostics that have a place among them.
func (u *Unit) Read(printed string) (tokens source.Tokens, found []Diagnostic) {
	tokens = source.Scan(u.Code)
	for _, m := range diagnostic.FindAllStringSubmatch(printed, 500) {
		line, _ := strconv.Atoi(m[1])
		at, _ := slices.BinarySearchFunc(tokens, u.Offset(m[1], m[2]), func(t source.Token, offset int) int { return t.End() - 1 - offset })
		if m[3] != "note" {
			found = append(found, Diagnostic{Text: m[4], IsError: m[3] == "error", Line: line, Token: at})
		} else if last := len(found) - 1; last >= 0 {
			found[last].Note = cmp.Or(found[last].Note, m[4])
		}
	}
	return tokens, found
}
