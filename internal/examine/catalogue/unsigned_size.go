package catalogue

import "slide2048/internal/examine/report"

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
	var fix report.Fix // of the first such test
	made := changes{}
	for i, t := range s.Tokens {
		if !s.Match(i+1, ">", "=", "0") {
			continue
		}
		if declaration, isUnsigned := s.unsignedDeclarationOf(i); isUnsigned {
			if len(made) == 0 {
				fix = say("fix.unsigned-variable", s.lineOf(declaration), t.Text, s.lineOf(i))
			}
			made[i] = "(int)" + t.Text
		}
	}
	s.offer(made, fix)
}}

// unsignedDeclarationOf goes by the last declaration of a name before one of its uses.
func (s *textSearch) unsignedDeclarationOf(use int) (declaration int, isUnsigned bool) {
	for i := use - 1; i > 0; i-- {
		if s.At(i).Text != s.At(use).Text {
			continue
		}
		first := i - 1
		for s.Match(first, ",") && s.At(first-1).IsName() { // as in unsigned i, j;
			first -= 2
		}
		if s.isAnyOf(first, "int", "unsigned", "size_t") {
			return i, !s.Match(first, "int") || s.Match(first-1, "unsigned")
		}
	}
	return 0, false
}
