package catalogue

// fallsThrough is a case of a switch with no break at its end.
var fallsThrough = textMistake{"falls-through", func(s *textSearch) {
	made, isInACase, hasJumped := changes{}, false, false
	for i, t := range s.Tokens {
		switch t.Text {
		case "switch":
			isInACase = false
		case "break", "continue", "return":
			hasJumped = true
		case "case", "default":
			if isInACase && !hasJumped && !s.Match(i-1, ":") {
				made[i-1] = s.At(i-1).Text + " break;"
			}
			isInACase, hasJumped = true, false
		}
	}
	s.offer(made, say("fix.falls-through", s.firstLineOf(made)))
}}
