package catalogue

import (
	"slices"
	"strings"
)

// declaredAgain puts int before a variable or an array that is there already, and so makes a second one.
// The edit gives that one another name, and its first value to the variable that it has hidden.
var declaredAgain = textMistake{"hides-a-global", func(s *textSearch) {
	inSight := []map[string]int{{}} // the index of each declared name, for each block around a token
	for i, t := range s.Tokens {
		switch {
		case t.Text == "{":
			inSight = append(inSight, map[string]int{})
		case t.Text == "}" && len(inSight) > 1:
			inSight = inSight[:len(inSight)-1]
		case s.declaresAnInt(i):
			for _, outer := range slices.Backward(inSight[:len(inSight)-1]) {
				if hidden, hides := outer[t.Text]; hides && !s.isACounter(t.Text) {
					tryWithoutDeclaring(s, i, hidden)
					break
				}
			}
			inSight[len(inSight)-1][t.Text] = i
		}
	}
}}

func tryWithoutDeclaring(s *textSearch, declared, hidden int) {
	name := s.At(declared).Text
	made := changes{declared: name + "_"}
	if s.Match(declared+1, "=") {
		made[declared] = name + "_ = " + name
	}
	s.offer(made, say("fix.declared-again", s.lineOf(declared), name, s.lineOf(hidden)))
}

// declaresAnInt reports whether a token is the name of one or of an array, in a statement that starts with int.
func (s *textSearch) declaresAnInt(i int) bool {
	if !s.At(i).IsName() || !s.isAnyOf(i-1, "int", ",") || !s.isAnyOf(i+1, "=", ",", ";", "[") {
		return false
	}
	first := s.startOfStatement(i)
	for s.isAnyOf(first, "static", "const") {
		first++
	}
	return s.Match(first, "int") && s.Match(s.next(i, ";"), ";")
}

func (s *textSearch) startOfStatement(i int) int {
	for i > 0 && !s.isAnyOf(i-1, ";", "{", "}") && !s.endsADirective(i-1) {
		i--
	}
	return i
}

// endsADirective reports whether a token is the last of a line such as an #include, which has no ; to end it.
func (s *textSearch) endsADirective(i int) bool {
	at := s.At(i).Line
	return s.At(i+1).Line > at && strings.HasPrefix(strings.TrimSpace(s.file.Line(at)), "#")
}

// isACounter reports whether a for loop starts with a name. To hide a counter does no harm.
func (s *textSearch) isACounter(name string) bool { return s.Find("for", "(", name, "=") >= 0 }
