package catalogue

// skippedCall is moved = moved || move(), which stops calling once moved is true.
var skippedCall = textMistake{"skipped-call", func(s *textSearch) {
	for i, t := range s.Tokens {
		isJoined := s.Match(i+1, "=", t.Text, "|", "|") || s.Match(i+1, "=", t.Text, "&", "&")
		if isJoined && s.Match(s.next(i+5, "(", ";"), "(") {
			s.offer(changes{i + 4: ""}, say("fix.skipped-call", s.lineOf(i), t.Text))
		}
	}
}}
