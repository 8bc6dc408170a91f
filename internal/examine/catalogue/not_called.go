package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/text/fact"
)

// notCalled calls a function in those that call it already, or anywhere if no other does.
var notCalled = Mistake{"not-called", Adds, func(s *search) {
	for _, f := range s.Functions {
		var callers []*edit.Function
		for _, in := range s.Instructions() {
			if caller := in.Statement.Block.Function; in.Callee == f.Symbol && caller != f {
				callers = append(callers, caller)
			}
		}
		first := len(s.edits)
		for _, g := range s.Gaps() {
			caller := g.Block.Function
			mayCall := f != caller && f.Name != "main" && (callers == nil || slices.Contains(callers, caller))
			if mayCall && !isAmidReading(g) && !s.repeatsForEachCell(g, f) {
				tryCalls(s, g, f, callers == nil)
			}
		}
		for i := range s.edits[first:] {
			s.edits[first+i].WakesAFunction = callers == nil
		}
	}
}}

// isAmidReading reports whether a gap lies between two numbers of the input.
// A call there could only rearrange a board that is read wrongly.
func isAmidReading(g *edit.Gap) bool {
	return g.Block.Loop() != nil && len(g.Block.Statements) > 0 &&
		!slices.ContainsFunc(g.Block.Statements, func(s *edit.Statement) bool { return !readsInput(s) })
}

// repeatsForEachCell reports whether a gap is in a loop over rows or columns, and a function goes over the whole board by itself.
// A call there does that many times over, which only makes up for a fall that is too short.
func (s *search) repeatsForEachCell(g *edit.Gap, f *edit.Function) bool {
	loop := g.Block.Loop()
	if loop == nil || len(f.Arguments) > 0 || s.countsToN(loop) {
		return false
	}
	h, counts := headOf(loop)
	isAnIndex := func(in *edit.Instruction) bool { return counterOf(in) == h.counter }
	return counts && !h.counter.IsGlobal() && slices.ContainsFunc(loop.Code, isAnIndex) && s.hasItsOwnRowsAndColumns(f)
}

// hasItsOwnRowsAndColumns reports whether a function names a cell by two of its own variables.
func (s *search) hasItsOwnRowsAndColumns(f *edit.Function) bool {
	isOwn := func(v *edit.Variable) bool { return v != nil && !v.IsGlobal() }
	return slices.ContainsFunc(s.Instructions(), func(cell *edit.Instruction) bool {
		return cell.Statement.Block.Function == f && isOwn(counterOf(rowOf(cell))) && isOwn(counterOf(cell))
	})
}

// tryCalls calls a function as the student does elsewhere, or else with what is at hand.
func tryCalls(s *search, g *edit.Gap, f *edit.Function, isAsleep bool) {
	var copied []*edit.Statement
	for _, call := range g.Block.Function.Body.All() {
		if isAStepBy(call, f) && g.CanTake(call) && !slices.ContainsFunc(copied, call.IsLike) {
			on := s.NewSwitch()
			g.When(on).Copy(call)
			offerCall(s, g, f, on)
			copied = append(copied, call)
			if isNear := call == g.Previous || call == g.Next || isUnderAnIf(g); isNear {
				arguments := argumentsOf(call)
				tryCall(s, g, f, arguments, oneOff(arguments))
			}
		}
	}
	if len(copied) > 0 && !isEmpty(g.Block) || !mayChangeTiles(f) {
		return
	}
	if f.Struct != "" {
		tryReplacing(s, g, f)
		return
	}
	for _, arguments := range argumentsFor(g, f, isAsleep || isEmpty(g.Block)) {
		shifts := []shift{asItIs}
		if isUnderAnIf(g) && g.Next == nil {
			shifts = append(shifts, oneOff(arguments)...)
		}
		tryCall(s, g, f, arguments, shifts)
	}
}

// isAStepBy reports a statement such as f(x), x = f(x) or moved += f(x).
func isAStepBy(call *edit.Statement, f *edit.Function) bool {
	return isPlainCall(call, f) || call.Kind == edit.Plain && call.Callee() == f && call.IsMovable() && !call.Prints() && mayChangeTiles(f)
}

// tryReplacing is x = f(x), for a struct or a vector.
func tryReplacing(s *search, g *edit.Gap, f *edit.Function) {
	if len(f.Arguments) != 2 || f.Arguments[1].Type != "ptr" {
		return
	}
	for _, x := range structsAt(g, f.Struct) {
		on, result := s.NewSwitch(), s.NewRoom(f.Struct)
		code := g.When(on)
		address := x.compute(code)
		code.Call(f, []string{"ptr " + result, "ptr " + address})
		copyWhole(code, f.Struct, result, address)
		offerCall(s, g, f, on)
	}
}

func isUnderAnIf(g *edit.Gap) bool { return g.Block.Owner != nil && g.Block.Owner.Kind == edit.If }

// mayChangeTiles leaves out a function that is called only for its result.
func mayChangeTiles(f *edit.Function) bool {
	mayChangeOne := func(statement *edit.Statement) bool {
		_, endsAtACell := statement.Last().Cell()
		return statement.Kind == edit.Plain && (endsAtACell || statement.Callee() != nil)
	}
	return f.Result == "void" || (f.Result == "i32" || f.Result == "i1") && slices.ContainsFunc(f.Body.All(), mayChangeOne)
}

// tryCall offers a call with each of some shifts.
func tryCall(s *search, g *edit.Gap, f *edit.Function, arguments []argument, shifts []shift) {
	if len(shifts) == 0 {
		return
	}
	on := s.NewSwitch()
	addCall(g.When(on), on, f, arguments)
	for _, by := range shifts {
		offerCall(s, g, f, variant(on, int(by)))
	}
}

// offerCall lets the function tell which stage its call is of.
func offerCall(s *search, g *edit.Gap, f *edit.Function, on monitor.Switch) {
	e := offerByTheText(s, g, f, on)
	e.Heads, e.AddsACall = append([]int{f.Body.Line()}, e.Heads...), true
	e.IsUsual = slices.ContainsFunc([]*edit.Statement{g.Previous, g.Next}, func(beside *edit.Statement) bool {
		return beside != nil && isPlainCall(beside, beside.Callee()) && !readsInput(beside)
	})
}

// offerByTheText looks in the gap for a call that has been written wrongly, and so has left no instruction.
func offerByTheText(s *search, g *edit.Gap, f *edit.Function, on monitor.Switch) *Edit {
	first, last := g.Block.Line(), g.Block.Line()+3
	if g.Previous != nil {
		first, last = g.Previous.LastLine(), g.Previous.LastLine()+3
	}
	if g.Next != nil {
		last = g.Next.Line
	}
	for at := first; at <= last; at++ {
		tokens := s.tokensOn(at)
		switch {
		case tokens.Find(f.Name, ";") >= 0:
			e := s.offer(on, say("fix.only-named", line(at), f.Name))
			e.IsInTheText = true
			return e
		case tokens.Declares(f.Name) && !tokens.Defines(f.Name) && tokens.Find(")", ";") >= 0:
			e := s.offer(on, say("fix.only-declared", line(at), f.Name))
			e.IsInTheText = true
			return e
		}
	}
	return s.offerAt(g, on, say(fact.MissingCall, f.Name))
}
