package catalogue

import (
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
)

// The text seldom tells that a declaration is too small. So these two mistakes are mostly undone where a run has pointed to one.

// The ids of the mistakes in a declaration.
const (
	SmallType  report.Mistake = "small-type"
	SmallArray report.Mistake = "small-array"
)

// loneChar is the only declaration of a char, apart from parameters. It may be a member, of which a record knows no line.
var loneChar = textMistake{SmallType, func(s *textSearch) {
	var chars []int
	for i := range s.Tokens {
		if s.Match(i, "char") && s.At(i+1).IsName() && !s.isAnyOf(i-1, "(", ",") {
			chars = append(chars, i)
		}
	}
	if len(chars) == 1 && len(s.rewrites) < mostRewrites {
		name := s.At(chars[0] + 1)
		s.rewrites = append(s.rewrites, WidenType(s.file, name.Text, name.Line))
	}
}}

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

// EnlargeArray gives an array one more place in each of its dimensions.
func EnlargeArray(file source.File, name string, declared int) Rewrite {
	s, made := newTextSearch(file), changes{}
	for i, t := range s.Tokens {
		for size := i + 1; t.Line == declared && t.Text == name && s.Match(size, "["); size = s.closing(size) + 1 {
			made[s.closing(size)] = " + 1]"
		}
	}
	s.mistake = SmallArray
	return *s.offer(made, say("fix.small-array", name, line(declared)))
}
