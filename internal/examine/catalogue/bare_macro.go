package catalogue

// bareMacro multiplies a macro's parameter that has no brackets around it.
var bareMacro = textMistake{"bare-macro", func(s *textSearch) {
	for i := range s.Tokens {
		name, opening := i+2, i+3
		if !s.Match(i, "#", "define") || !s.Match(opening, "(") || s.At(name).End() != s.At(opening).Offset {
			continue
		}
		made, body := changes{}, s.closing(opening)+1
		for use := body; s.lineOf(use) == s.lineOf(i); use++ {
			word := s.At(use)
			isParameter := word.IsName() && s.Tokens[opening:body].Find(word.Text) >= 0
			if isParameter && (s.Match(use-1, "*") || s.Match(use+1, "*")) {
				made[use] = "(" + word.Text + ")"
			}
		}
		s.offer(made, say("fix.bare-macro", s.firstLineOf(made), s.At(name).Text))
	}
}}
