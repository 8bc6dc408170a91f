package catalogue

// notForgotten keeps the last tile in a variable to compare the next one with, also after a merge. The edit stores 0 there.
var notForgotten = Mistake{"not-forgotten", OneToken, func(s *search) {
	for _, statement := range s.Statements() {
		store := statement.Last()
		if !isAssignment(statement) || store.Source(0) == nil || store.NumberType(0) == "" {
			continue
		}
		if v := store.Variable(); v != nil && s.holdsATile(v) && statement.Block.Owner != nil && reads(statement.Block.Owner.Test, v) {
			s.offer(switchOperand(s, store, 0, "0"), say("fix.not-forgotten", line(statement.Line), v.Name))
		}
	}
}}
