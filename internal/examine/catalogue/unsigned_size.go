package catalogue

import "cmp"

// unsignedSize counts up to v.size() - 1, which is a huge number while v is empty.
var unsignedSize = textMistake{"unsigned-size", func(s *textSearch) {
	for i, t := range s.Tokens {
		isABound := s.Match(i-1, "<") || s.Match(i-2, "<", "=")
		if isABound && t.IsName() && s.Match(i+1, ".", "size", "(", ")", "-") {
			s.offer(changes{i: "(int)" + t.Text}, say("fix.unsigned-size", s.lineOf(i), t.Text))
		}
	}
}}

// unsignedCounter counts down for as long as i >= 0, which an unsigned i always is.
var unsignedCounter = textMistake{unsignedSize.id, func(s *textSearch) {
	made, name := changes{}, ""
	for i, t := range s.Tokens {
		if s.Match(i+1, ">", "=", "0") && s.isUnsigned(i) {
			made[i], name = "(int)"+t.Text, cmp.Or(name, t.Text)
		}
	}
	s.offer(made, say("fix.unsigned-counter", s.firstLineOf(made), name))
}}

// isUnsigned goes by the last declaration of a name before one of its uses.
func (s *textSearch) isUnsigned(use int) bool {
	for i := use - 1; i > 0; i-- {
		if s.At(i).Text != s.At(use).Text {
			continue
		}
		first := i - 1
		for s.Match(first, ",") && s.At(first-1).IsName() { // as in unsigned i, j;
			first -= 2
		}
		if s.isAnyOf(first, "int", "unsigned", "size_t") {
			return !s.Match(first, "int") || s.Match(first-1, "unsigned")
		}
	}
	return false
}
