package catalogue

// droppedResult is f(x) for x = f(x).
var droppedResult = textMistake{"dropped-result", func(s *textSearch) {
	for _, head := range s.definitions {
		if !s.returnsItsFirstType(head) {
			continue
		}
		name, made := s.At(head).Text, changes{}
		for call := range s.Tokens {
			if s.Match(call, name, "(") && s.startsAStatement(call) && s.Match(s.closing(call+1), ")", ";") {
				made[call] = s.written(call+2, s.next(call+2, ",")) + " = " + name
			}
		}
		s.offer(made, say("fix.dropped-result", s.firstLineOf(made), name))
	}
}}

// droppedBlock is realloc(p, size) for p = realloc(p, size).
var droppedBlock = textMistake{droppedResult.id, func(s *textSearch) {
	made := changes{}
	for call := range s.Tokens {
		if s.Match(call, "realloc", "(") && s.isAnyOf(call-1, ";", "{", "}", "else") {
			pointer := s.written(call+2, s.next(call+2, ","))
			made[call] = pointer + " = (__typeof__(" + pointer + "))realloc"
		}
	}
	s.offer(made, say("fix.dropped-block", s.firstLineOf(made)))
}}

// returnsItsFirstType reports whether a function computes a result of the type of its first parameter, as far as their last words tell.
func (s *textSearch) returnsItsFirstType(head int) bool {
	parameter := s.next(head+2, ",") - 1
	return s.At(parameter-1).Text == s.At(head-1).Text && s.returnsAValue(s.closing(head+1)+1)
}

// returnsAValue reports whether a function's body returns anything but 0 or 1.
func (s *textSearch) returnsAValue(body int) bool {
	for i, end := body, s.closing(body); i < end; i++ {
		if s.Match(i, "return") && !s.isAnyOf(i+1, ";", "0", "1") {
			return true
		}
	}
	return false
}
