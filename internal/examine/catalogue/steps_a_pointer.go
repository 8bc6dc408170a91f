package catalogue

// stepsAPointer is *p++ for (*p)++.
var stepsAPointer = textMistake{"steps-a-pointer", func(s *textSearch) {
	for i := range s.Tokens {
		name, last := i+1, i+1
		if s.Match(name, "(") { // *(p)++
			name, last = i+2, i+3
		}
		isStepped := s.isAStep(last+1) && s.Match(last+3, ";")
		if s.startsAStatement(i) && s.Match(i, "*") && s.At(name).IsName() && isStepped {
			s.offer(changes{i: "(*", last: s.At(last).Text + ")"}, say("fix.steps-a-pointer", s.lineOf(i), s.At(name).Text))
		}
	}
}}
