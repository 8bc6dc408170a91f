package catalogue

import "slices"

// noStar is a function that sets, steps or compares its pointers, where it means the numbers that they point to.
var noStar = textMistake{"no-star", func(s *textSearch) {
	for _, head := range s.definitions() {
		var pointers []string
		for _, end := range s.endsOfParameters(head) {
			if s.Match(end-3, "int", "*") {
				pointers = append(pointers, s.At(end-1).Text)
			}
		}
		made, body := changes{}, s.closing(head+1)+1
		for i := body; i < s.closing(body); i++ {
			isStepped := s.startsAStatement(i) && s.Match(i+1, "+", "+", ";")
			if !slices.Contains(pointers, s.At(i).Text) || !isStepped && !s.isAloneBesideEquals(i) {
				continue
			}
			made[i] = "(*" + s.At(i).Text + ")"
			if s.Match(i-4, "int", "*") { // The third variable of a swap.
				made[i-3] = " "
			}
		}
		s.offer(made, say("fix.no-star", s.firstLineOf(made), s.At(head).Text))
	}
}}

// isAloneBesideEquals reports whether a token is one whole side of an =, an == or a !=, or the left of a +=.
func (s *textSearch) isAloneBesideEquals(i int) bool {
	isLeft := s.Match(i+1, "=") || s.isAnyOf(i+1, "!", "+") && s.Match(i+2, "=")
	isRight := s.Match(i-1, "=") && s.isAnyOf(i+1, ";", ")", "&", "|")
	return isLeft && (s.startsAStatement(i) || s.isAnyOf(i-1, "(", "&", "|")) || isRight
}
