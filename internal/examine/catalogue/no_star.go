package catalogue

import "slices"

// noStar is a function that sets, steps or compares its pointers, where it means the numbers that they point to.
var noStar = textMistake{"no-star", func(s *textSearch) {
	for _, head := range s.definitions {
		var pointers []string
		for _, end := range s.endsOfParameters(head) {
			if s.Match(end-3, "int", "*") {
				pointers = append(pointers, s.At(end-1).Text)
			}
		}
		made, body, isSuspect := changes{}, s.closing(head+1)+1, false
		for i, end := body, s.closing(body); i < end; i++ {
			if !slices.Contains(pointers, s.At(i).Text) || !s.isAloneOnTheLeft(i) && !s.isAloneOnTheRight(i) {
				continue
			}
			made[i], isSuspect = "(*"+s.At(i).Text+")", isSuspect || s.isAloneOnTheLeft(i)
			if s.Match(i-4, "int", "*") { // The third variable of a swap.
				made[i-3] = " "
			}
		}
		if isSuspect { // To copy a pointer is usual.
			s.offer(made, say("fix.no-star", s.firstLineOf(made), s.At(head).Text))
		}
	}
}}

// isAloneOnTheLeft reports whether a token is all that stands before an =, an ==, an !=, a += or a ++. A test for NULL is meant so.
func (s *textSearch) isAloneOnTheLeft(i int) bool {
	isBeforeOne := s.Match(i+1, "=") || s.isAnyOf(i+1, "!", "+") && s.Match(i+2, "=") || s.Match(i+1, "+", "+", ";")
	return isBeforeOne && !s.Match(i+3, "NULL") && (s.startsAStatement(i) || s.isAnyOf(i-1, "(", "&", "|"))
}

func (s *textSearch) isAloneOnTheRight(i int) bool {
	return s.Match(i-1, "=") && s.isAnyOf(i+1, ";", ")", "&", "|")
}
