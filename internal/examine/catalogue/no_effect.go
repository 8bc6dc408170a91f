package catalogue

import "slide2048/internal/examine/edit"

// noEffect is x == y for x = y, and x * 2 for x *= 2: a statement that computes a value, and drops it.
var noEffect = Mistake{"no-effect", OneToken, func(s *search) {
	for _, in := range s.Instructions() {
		isComparing := in.Op == "icmp" && in.Predicate == "eq"
		if !isComparing && operators[in.Op] == 0 || in.NumberType(0) == "" || !isDropped(in) || !in.Source(0).IsAccess() {
			continue
		}
		on, fix := s.NewSwitch(), say("fix.only-calculates", line(in.Line()))
		code, value := in.SpotBefore().When(on), in.Operands[1].Value
		if isComparing {
			fix = say("fix.only-compares", line(in.Line()))
		} else {
			value = code.Compute("%s", in.With(nil))
		}
		code.Do("store %s %s, ptr %s", in.NumberType(0), value, in.Source(0).Operands[1].Value)
		s.offer(on, fix).IsInTheText = true
	}
}}

func isDropped(in *edit.Instruction) bool {
	user := in.User()
	return user == nil || user.Op == "zext" && user.User() == nil
}
