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

// fewChars is for a program that declares chars on one line or two, outside its lists of parameters.
// A record knows no line for that of a pointer, a typedef or a vector's cells.
var fewChars = textMistake{SmallType, func(s *textSearch) {
	if strings.Contains(s.file.Text, "%s") || slices.ContainsFunc(s.Tokens, isATextFunction) {
		return
	}
	var names []source.Token
	for i := range s.Tokens {
		if s.Match(i, "char") && !s.startsAParameter(i) && s.nameAfterType(i).IsName() {
			names = append(names, s.nameAfterType(i))
		}
	}
	names = slices.CompactFunc(names, func(a, b source.Token) bool { return a.Line == b.Line })
	widen := func(name source.Token, butLine int) {
		s.offer(s.widened("char", butLine), say("fix.small-type", name.Text, line(name.Line)))
	}
	switch len(names) {
	case 1:
		widen(names[0], 0)
	case 2: // Either may be large enough.
		widen(names[0], names[1].Line)
		widen(names[1], names[0].Line)
		widen(names[0], 0)
	}
}}

// nameAfterType returns the token that a type declares, past any *, > or length; or the name that a using gives it.
func (s *textSearch) nameAfterType(i int) source.Token {
	const longestAlias = 16 // tokens before the type
	for alias := i; alias >= max(0, i-longestAlias) && !s.Match(alias, ";"); alias-- {
		if s.Match(alias, "using") && s.Match(alias+2, "=") {
			return s.At(alias + 1)
		}
	}
	name := i + 1
	if s.Match(name, ",") && s.Match(name+2, ">") {
		name += 2
	}
	for s.isAnyOf(name, "*", ">") {
		name++
	}
	return s.At(name)
}

// widened makes int of a small type. It does so on all lines but one, since parameters must follow.
func (s *textSearch) widened(small string, butLine int) changes {
	made := changes{}
	for i, t := range s.Tokens {
		if t.Text == small && t.Line != butLine {
			made[i] = "int"
		}
	}
	return made
}

func isATextFunction(t source.Token) bool {
	return slices.Contains([]string{"gets", "fgets", "sprintf", "strlen", "strcmp", "atoi"}, t.Text)
}

// WidenType makes int of the small type on a line, and wherever else that is named.
func WidenType(file source.File, name string, declared int) Rewrite {
	s, small := newTextSearch(file), ""
	for i, t := range s.Tokens {
		if t.Line == declared && s.isAnyOf(i, "char", "bool") {
			small = t.Text
		}
	}
	s.mistake = SmallType
	return *s.offer(s.widened(small, 0), say("fix.small-type", name, line(declared)))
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
