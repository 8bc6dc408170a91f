package catalogue

// wrongComma is a comma that is meant to join two indices, two conditions or two things to read. C takes only one side of it.
var wrongComma = textMistake{"wrong-comma", func(s *textSearch) {
	inIndex, inCondition, inReading := changes{}, changes{}, changes{}
	for i := range s.Tokens {
		switch {
		case s.Match(i, "["):
			s.replaceCommas(inIndex, i+1, "][")
		case s.Match(i, "if", "("), s.Match(i, "while", "("):
			s.replaceCommas(inCondition, i+2, "&&")
		case s.Match(i, "for", "(") && s.Match(s.next(i+2, ";"), ";"):
			s.replaceCommas(inCondition, s.next(i+2, ";")+1, "&&")
		case s.Match(i, "cin", ">>") && s.startsAStatement(i):
			s.replaceCommas(inReading, i, ">>")
		}
	}
	s.offer(inIndex, say("fix.comma.index", s.firstLineOf(inIndex)))
	s.offer(inCondition, say("fix.comma.condition", s.firstLineOf(inCondition)))
	s.offer(inReading, say("fix.comma.reading", s.firstLineOf(inReading)))
}}

// replaceCommas goes from a token up to the next ; or to the bracket that closes around it.
func (s *textSearch) replaceCommas(made changes, from int, with string) {
	for i := s.next(from, ",", ";"); s.Match(i, ","); i = s.next(i+1, ",", ";") {
		made[i] = with
	}
}
