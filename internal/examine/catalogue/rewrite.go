package catalogue

import (
	"maps"
	"slices"
	"strings"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
)

// This file undoes the mistakes that cannot stand behind a switch: the IR keeps no trace of them, or they change a type.
// Each such edit costs a build of its own, so it is made only where the text looks wrong.

// A Rewrite is a program with one mistake undone in its text.
type Rewrite struct {
	File source.File
	report.Fix
}

// A textMistake is one kind of those.
type textMistake struct {
	id  report.Mistake
	try func(*textSearch)
}

var inTheText = []textMistake{
	lostSwap, wrongComma, stepsAPointer, stepsTooLate, noStar, droppedResult, droppedBlock, copyOfABoard, declaredAgain,
	fallsThrough, jumpOutsideBraces, jumpsTooSoon, danglingElse, skippedCall, bareMacro, unsignedSize, unsignedCounter, callsSort,
	otherRows, wrongSize, wrongLength, intsForPointers, oneNewCell, fewChars,
}

// mostRewrites is how many are quick to examine.
const mostRewrites = 3

// Rewrites returns those that a program's text suggests.
func Rewrites(file source.File) []Rewrite {
	s := newTextSearch(file)
	for _, m := range inTheText {
		s.mistake = m.id
		m.try(s)
	}
	return s.rewrites
}

// A textSearch collects the rewrites of one program.
type textSearch struct {
	source.Tokens
	file        source.File
	definitions []int          // the index of the name in the head of each function
	mistake     report.Mistake // that is being tried
	rewrites    []Rewrite
}

func newTextSearch(file source.File) *textSearch {
	s := &textSearch{Tokens: source.Scan(file.Text), file: file}
	s.definitions = s.findDefinitions()
	return s
}

// changes holds the new text of some tokens, by their indices.
type changes map[int]string

// offer notes a rewrite, and returns a pointer that is valid until the next offer. Without changes, or past the most, it notes none.
func (s *textSearch) offer(made changes, fix report.Fix) *Rewrite {
	if len(made) == 0 || len(s.rewrites) == mostRewrites {
		return &Rewrite{s.file, fix}
	}
	var text strings.Builder
	end := 0
	for i, t := range s.Tokens {
		if changed, isChanged := made[i]; isChanged {
			text.WriteString(s.file.Text[end:t.Offset] + changed)
			end = t.End()
		}
	}
	file := s.file
	file.Text, fix.Mistake = text.String()+s.file.Text[end:], s.mistake
	s.rewrites = append(s.rewrites, Rewrite{file, fix})
	return &s.rewrites[len(s.rewrites)-1]
}

// firstLineOf returns that of the first token that is changed, or 0.
func (s *textSearch) firstLineOf(made changes) line {
	if len(made) == 0 {
		return 0
	}
	return s.lineOf(slices.Min(slices.Collect(maps.Keys(made))))
}

func (s *textSearch) lineOf(i int) line { return line(s.At(i).Line) }

// written returns the text from one token up to another.
func (s *textSearch) written(first, end int) string {
	if first >= end || end > len(s.Tokens) {
		return ""
	}
	return s.file.Text[s.Tokens[first].Offset:s.Tokens[end-1].End()]
}

func (s *textSearch) isAnyOf(i int, texts ...string) bool {
	return slices.Contains(texts, s.At(i).Text)
}

func (s *textSearch) startsAStatement(i int) bool { return s.isAnyOf(i-1, ";", "{", "}", ")", "else") }

// startsAParameter reports whether a token that names a type stands in a list of parameters.
func (s *textSearch) startsAParameter(i int) bool {
	return s.isAnyOf(i-1, "(", ",") || s.Match(i-1, "const") && s.startsAParameter(i-1)
}

// isAStep reports whether a ++ or a -- starts at a token.
func (s *textSearch) isAStep(i int) bool { return s.Match(i, "+", "+") || s.Match(i, "-", "-") }

// next returns the index of the first of some signs that is in no bracket which opens from a token on.
// It stops at a bracket that closes one from before, and at the end.
func (s *textSearch) next(i int, signs ...string) int {
	for depth := 0; i < len(s.Tokens); i++ {
		switch {
		case depth == 0 && (s.isAnyOf(i, signs...) || s.isAnyOf(i, ")", "]", "}")):
			return i
		case s.isAnyOf(i, "(", "[", "{"):
			depth++
		case s.isAnyOf(i, ")", "]", "}"):
			depth--
		}
	}
	return i
}

// closing returns the index of the bracket that closes one.
func (s *textSearch) closing(opening int) int { return s.next(opening + 1) }

// endOfBody returns the last token of a block, or else of one plain statement.
func (s *textSearch) endOfBody(first int) int {
	if s.Match(first, "{") {
		return s.closing(first)
	}
	return s.next(first, ";")
}

func (s *textSearch) findDefinitions() (names []int) {
	for i, t := range s.Tokens {
		if t.IsName() && !s.isAnyOf(i, "if", "for", "while", "switch") && s.Match(i+1, "(") && s.Match(s.closing(i+1), ")", "{") {
			names = append(names, i)
		}
	}
	return names
}
