package catalogue

import (
	"slices"
	"strings"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
)

// The text seldom tells that a declaration is too small. So these two mistakes are mostly undone where a run has pointed to one.

// The ids of the mistakes in a declaration.
const (
	SmallType  report.Mistake = "small-type"
	SmallArray report.Mistake = "small-array"
)

// loneChar is the only char outside a list of parameters. A record knows no line for that of a pointer, a typedef or a vector's cells.
var loneChar = textMistake{SmallType, func(s *textSearch) {
	var names []source.Token
	for i := range s.Tokens {
		name := i + 1
		for s.isAnyOf(name, "*", ">") {
			name++
		}
		if s.Match(i, "char") && s.At(name).IsName() && !s.startsAParameter(i) {
			names = append(names, s.At(name))
		}
	}
	holdsAText := strings.Contains(s.file.Text, "%s") || slices.ContainsFunc(s.Tokens, isATextFunction)
	if len(names) == 1 && !holdsAText && len(s.rewrites) < mostRewrites {
		s.rewrites = append(s.rewrites, WidenType(s.file, names[0].Text, names[0].Line))
	}
}}

func isATextFunction(t source.Token) bool {
	return slices.Contains([]string{"gets", "fgets", "sprintf", "strlen", "strcmp", "atoi"}, t.Text)
}

// WidenType makes int of the small type on a line. It does so throughout, since parameters must follow.
func WidenType(file source.File, name string, declared int) Rewrite {
	s, small, made := newTextSearch(file), "", changes{}
	for i, t := range s.Tokens {
		if t.Line == declared && s.isAnyOf(i, "char", "bool") {
			small = t.Text
		}
	}
	for i, t := range s.Tokens {
		if t.Text == small {
			made[i] = "int"
		}
	}
	s.mistake = SmallType
	return *s.offer(made, say("fix.small-type", name, line(declared)))
}

// oneNewCell is new int(4) for new int[4].
var oneNewCell = textMistake{SmallArray, func(s *textSearch) {
	made := changes{}
	for i := range s.Tokens {
		if s.Match(i, "new", "int", "(") && !s.isAnyOf(i+3, ")", "0") {
			made[i+2], made[s.closing(i+2)] = "[", "]"
		}
	}
	s.offer(made, say("fix.one-new-cell", s.firstLineOf(made)))
}}

// EnlargeArray gives an array one more place in each of its dimensions, or the board's size where it has none.
func EnlargeArray(file source.File, name string, declared int) Rewrite {
	s, made := newTextSearch(file), changes{}
	for i, t := range s.Tokens {
		for size := i + 1; t.Line == declared && t.Text == name && s.Match(size, "["); size = s.closing(size) + 1 {
			made[s.closing(size)] = " + 1]"
			if s.Match(size, "[", "]") {
				made[size+1] = theSize + "]"
			}
		}
	}
	s.mistake = SmallArray
	return *s.offer(made, say("fix.small-array", name, line(declared)))
}
