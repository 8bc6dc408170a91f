package catalogue

import "cmp"

// stepsTooLate is n-- or n++ as an argument of a recursion, which hands on the old value.
var stepsTooLate = textMistake{"steps-too-late", func(s *textSearch) {
	for _, head := range s.definitions {
		made, name, body := changes{}, "", s.closing(head+1)+1
		for call, end := body, s.closing(body); call < end; call++ {
			if !s.Match(call, s.At(head).Text, "(") {
				continue
			}
			for _, after := range s.endsOfParameters(call) {
				if s.At(after-3).IsName() && s.isAStep(after-2) {
					made[after-1], name = " 1", cmp.Or(name, s.At(after-3).Text)
				}
			}
		}
		s.offer(made, say("fix.steps-too-late", s.firstLineOf(made), name))
	}
}}
