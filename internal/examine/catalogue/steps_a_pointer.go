package catalogue

// stepsAPointer is *p++ for (*p)++.
var stepsAPointer = textMistake{"steps-a-pointer", func(s *textSearch) {
	for i := range s.Tokens {
		pointer := s.At(i + 1)
		if s.startsAStatement(i) && s.Match(i, "*") && pointer.IsName() && (s.Match(i+2, "+", "+", ";") || s.Match(i+2, "-", "-", ";")) {
			s.offer(changes{i: "(*", i + 1: pointer.Text + ")"}, say("fix.steps-a-pointer", s.lineOf(i), pointer.Text))
		}
	}
}}
