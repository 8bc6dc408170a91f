package catalogue

import (
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/monitor/ir"
	"slide2048/internal/text/fact"
)

// notCalled calls a function in those that call it already, or anywhere if none does.
var notCalled = Mistake{"not-called", Adds, func(s *search) {
	for _, f := range s.Functions {
		var callers []*edit.Function
		for _, in := range s.Instructions() {
			if in.Callee == f.Symbol {
				callers = append(callers, in.Statement.Block.Function)
			}
		}
		first := len(s.edits)
		for _, g := range s.Gaps() {
			caller := g.Block.Function
			mayCall := f != caller && f.Name != "main" && (callers == nil || slices.Contains(callers, caller))
			if mayCall && !isAmidReading(g) && !s.repeatsForEachCell(g, f) {
				tryCalls(s, g, f)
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
func tryCalls(s *search, g *edit.Gap, f *edit.Function) {
	var tried []*edit.Statement
	for _, call := range s.Statements() {
		if call.Block.Function == g.Block.Function && isPlainCall(call, f) && g.CanTake(call) && !slices.ContainsFunc(tried, call.IsLike) {
			on := s.NewSwitch()
			g.When(on).Copy(call)
			offerCall(s, g, f, on)
			tried = append(tried, call)
		}
	}
	if len(tried) > 0 || f.Result != "void" || tryLikeANeighbour(s, g, f) {
		return
	}
	for _, arguments := range argumentsFor(g, f) {
		on := s.NewSwitch()
		code, given := g.When(on), make([]string, len(arguments))
		for i, v := range arguments {
			given[i] = "ptr " + v.Address
			if irType := f.Arguments[i].Type; v.Type == irType {
				given[i] = irType + " " + code.Compute("load %s, ptr %s", irType, v.Address)
			}
		}
		code.Do("call void %s(%s)", f.Symbol, strings.Join(given, ", "))
		offerCall(s, g, f, on)
	}
}

// tryLikeANeighbour gives a function the arguments of a call beside the gap. It reports false if none has the right ones.
func tryLikeANeighbour(s *search, g *edit.Gap, f *edit.Function) bool {
	for _, call := range []*edit.Statement{g.Previous, g.Next} {
		if call == nil || !isPlainCall(call, call.Callee()) || call.Callee().Result != f.Result || !g.CanTake(call) {
			continue
		}
		if slices.EqualFunc(call.Callee().Arguments, f.Arguments, func(a, b ir.Operand) bool { return a.Type == b.Type }) {
			on := s.NewSwitch()
			g.When(on).CopyCalling(call, f)
			offerCall(s, g, f, on)
			return true
		}
	}
	return false
}

// argumentsFor returns the likeliest lists for a call: the nearest variable that suits each parameter, or one of the next for the first.
func argumentsFor(g *edit.Gap, f *edit.Function) (lists [][]*edit.Variable) {
	const mostLists = 3
	var nearest []*edit.Variable
	for _, wanted := range f.Arguments {
		suiting := variablesThatSuit(g, wanted.Type)
		if len(suiting) == 0 {
			return nil
		}
		nearest = append(nearest, suiting[0])
	}
	if len(nearest) == 0 {
		return [][]*edit.Variable{nil}
	}
	firsts := variablesThatSuit(g, f.Arguments[0].Type)
	for _, first := range firsts[:min(len(firsts), mostLists)] {
		lists = append(lists, slices.Concat([]*edit.Variable{first}, nearest[1:]))
	}
	return lists
}

// variablesThatSuit returns the loops' counters for an int, and all but the whole numbers for a pointer. The nearest come first.
func variablesThatSuit(g *edit.Gap, irType string) (suiting []*edit.Variable) {
	for _, v := range slices.Backward(g.Variables()) {
		isACounter := v.Type == "i32" && isCounterAround(g, v)
		if (irType == "i32" && isACounter) || (irType == "ptr" && !v.IsNumber()) {
			suiting = append(suiting, v)
		}
	}
	return suiting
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
