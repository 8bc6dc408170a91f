package catalogue

import "slices"

// hidesAGlobal declares the board again inside a function. The edit gives that one another name, so that all use the global.
var hidesAGlobal = textMistake{"hides-a-global", func(s *textSearch) {
	var globals []string
	for i := range s.Tokens {
		name := s.At(i).Text
		isArray := s.isAnyOf(i-1, "int", ",") && s.Match(i+1, "[") && s.Match(s.next(i, ";"), ";")
		switch {
		case !isArray:
		case !s.IsLocal(name, s.At(i).Line):
			globals = append(globals, name)
		case slices.Contains(globals, name) && s.Match(s.startOfStatement(i), "int"):
			s.offer(changes{i: name + "_"}, say("fix.hides-a-global", s.lineOf(i), name))
		}
	}
}}

func (s *textSearch) startOfStatement(i int) int {
	for i > 0 && !s.isAnyOf(i-1, ";", "{", "}") {
		i--
	}
	return i
}
