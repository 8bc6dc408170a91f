package catalogue

import (
	"regexp"
	"slices"

	"slide2048/internal/examine/source"
)

// copyOfABoard is byValue for a struct or a vector, and for the variable of a range's loop.
// The edit makes that a reference, and so takes a program in C for C++.
var copyOfABoard = textMistake{byValue.ID, func(s *textSearch) {
	for _, head := range s.definitions {
		tryReferences(s, head)
	}
	for i := range s.Tokens {
		if !s.Match(i, "for", "(") {
			continue
		}
		name, body := s.next(i+2, ":", ";")-1, s.closing(i+1)+1
		if s.Match(name+1, ":") && !s.Match(name-1, "&") && s.changesIn(body, name) {
			s.offer(changes{name: "&" + s.At(name).Text}, say("fix.loop-over-copies", s.lineOf(i), s.At(name).Text))
		}
	}
}}

// tryReferences changes a function's declarations too.
func tryReferences(s *textSearch, head int) {
	function, body := s.At(head).Text, s.closing(head+1)+1
	for place, end := range s.endsOfParameters(head) {
		name := end - 1
		isPlain := s.isAnyOf(name-1, "*", "&", "int", "long", "short", "char", "bool")
		if !s.At(name).IsName() || isPlain || s.At(name-1).Text == s.At(head-1).Text || !s.changesIn(body, name) {
			continue
		}
		made := changes{}
		for other := range s.Tokens {
			if !s.Match(other-1, s.At(head-1).Text, function, "(") || place >= len(s.endsOfParameters(other)) {
				continue
			}
			typeEnd := s.endsOfParameters(other)[place] - 1
			if s.At(typeEnd).Text != s.At(name-1).Text { // A declaration need not name its parameters.
				typeEnd--
			}
			made[typeEnd] = s.At(typeEnd).Text + " &"
		}
		s.offer(made, say("fix.by-value", s.lineOf(head), function)).File.Name = "main" + string(source.CPP)
	}
}

// endsOfParameters returns the comma or the bracket after each, for the name in a function's head.
func (s *textSearch) endsOfParameters(head int) []int {
	ends := []int{s.next(head+2, ",")}
	for s.Match(ends[len(ends)-1], ",") {
		ends = append(ends, s.next(ends[len(ends)-1]+1, ","))
	}
	return ends
}

// changing matches what follows a variable, or one of its parts, that is changed.
var changing = regexp.MustCompile(`^([-+*/]?=[^=]|\+\+|--|\.(erase|insert|push_back|pop_back|clear)\b)`)

// changesIn reports whether a block, or else one statement, changes the variable that a token names.
func (s *textSearch) changesIn(body, name int) bool {
	end := s.endOfBody(body)
	for use := body; use < end; use++ {
		if s.At(use).Text != s.At(name).Text {
			continue
		}
		if s.Match(use-1, ">>") || s.Match(use-2, "swap", "(") || s.isHandedOn(use) {
			return true
		}
		for after := use + 1; after < end; after = s.afterPart(after) {
			if changing.MatchString(s.file.Text[s.At(after).Offset:]) {
				return true
			}
		}
	}
	return false
}

// isHandedOn reports whether a reference is made of a variable: by a range's loop, or by a function as its first parameter.
func (s *textSearch) isHandedOn(use int) bool {
	takesAReference := func(head int) bool {
		return s.Match(use-2, s.At(head).Text, "(") && !s.Match(head+2, "const") && s.Match(s.endsOfParameters(head)[0]-2, "&")
	}
	return s.Match(use-3, "&") && s.Match(use-1, ":") || slices.ContainsFunc(s.definitions, takesAReference)
}

// afterPart returns the token after an index or a member, or else the end of all.
func (s *textSearch) afterPart(i int) int {
	switch s.At(i).Text {
	case "[":
		return s.closing(i) + 1
	case ".":
		return i + 2
	}
	return len(s.Tokens)
}
