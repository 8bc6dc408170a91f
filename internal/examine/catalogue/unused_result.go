package catalogue

// unusedResult is the droppedResult of a function that computes a number. The edit stores that in a variable nearby.
var unusedResult = Mistake{droppedResult.id, AddsATerm, func(s *search) {
	for _, call := range s.Statements() {
		f := call.Callee()
		if !isPlainCall(call, f) || f.Result != "i32" || !call.IsMovable() || call.After() == nil {
			continue
		}
		for _, v := range numbersNear(call.After()) {
			if v.Type != f.Result {
				continue
			}
			on := s.NewSwitch()
			code := call.Before().When(on)
			code.CopyStoring(call, v)
			code.GoTo(call.After())
			s.offer(on, say("fix.unused-result", line(call.Line), f.Name, v.Name))
		}
	}
}}
