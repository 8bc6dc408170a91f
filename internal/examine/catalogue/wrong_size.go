package catalogue

import (
	"cmp"
	"strconv"

	"slide2048/engine"
)

var (
	theSize       = strconv.Itoa(engine.Size)
	nearlyTheSize = []string{strconv.Itoa(engine.Size - 1), strconv.Itoa(engine.Size + 1)}
)

// wrongSize is a wrongNumber in a name for the board's size, which may be its highest index. The IR has that number in each of its uses.
var wrongSize = textMistake{wrongNumber.ID, func(s *textSearch) {
	for _, size := range nearlyTheSize {
		made, name := changes{}, ""
		for i, t := range s.Tokens {
			value := i + 1
			if s.Match(value, "=") {
				value++
			}
			isConstant := s.Match(i-1, "define") || s.Match(i-2, "const", "int")
			if isConstant && s.Match(value, size) && s.Find("[", t.Text, "]") >= 0 {
				made[value], name = theSize, cmp.Or(name, t.Text)
			}
		}
		fix := say("fix.size", s.firstLineOf(made), name)
		if len(made) > 1 {
			fix = then(fix, say("fix.again-below"))
		}
		s.offer(made, fix)
	}
}}

// wrongLength is the same for the length of a std::array, which is a part of its type.
var wrongLength = textMistake{wrongNumber.ID, func(s *textSearch) {
	for i := range s.Tokens {
		if s.Match(i-1, ",") && s.isAnyOf(i, nearlyTheSize...) && s.Match(i+1, ">") {
			s.offer(changes{i: theSize}, say("fix.number", s.lineOf(i)))
		}
	}
}}
