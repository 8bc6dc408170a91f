package catalogue

// unsignedSize counts up to v.size() - 1, which is a huge number while v is empty.
var unsignedSize = textMistake{"unsigned-size", func(s *textSearch) {
	for i, t := range s.Tokens {
		isABound := s.Match(i-1, "<") || s.Match(i-2, "<", "=")
		if isABound && t.IsName() && s.Match(i+1, ".", "size", "(", ")", "-") {
			s.offer(changes{i: "(int)" + t.Text}, say("fix.unsigned-size", s.lineOf(i), t.Text))
		}
	}
}}
