package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
)

// byValue hands what a function has done to its parameters back to the caller, as pointers would.
var byValue = Mistake{"by-value", Rearranges, func(s *search) {
	for _, f := range s.Functions {
		var changes, calls []*edit.Statement
		for _, statement := range s.Statements() {
			if statement.Kind != edit.Plain || statement.After() == nil {
				continue
			}
			if isPlainCall(statement, f) && statement.Block.Function != f { // A recursion is meant to count with copies.
				calls = append(calls, statement)
			}
			if slices.ContainsFunc(f.Parameters, func(v *edit.Variable) bool { return stores(statement.Code, v) }) {
				changes = append(changes, statement)
			}
		}
		if len(changes) == 0 || len(calls) == 0 || len(f.Parameters) != len(f.Arguments) {
			continue
		}
		on := s.NewSwitch()
		for i, v := range f.Parameters {
			if v.Type == "i32" {
				handBack(on, v, i, s.NewNumber(), changes, calls)
			}
		}
		s.offer(on, say("fix.by-value", line(f.Line), f.Name)).IsInTheText = !computesItsResult(f) // That may only be thrown away.
	}
}}

// handBack keeps a parameter's latest value in a number of the edit's own, and after each call stores that where the argument came from.
func handBack(on monitor.Switch, parameter *edit.Variable, index int, kept string, changes, calls []*edit.Statement) {
	gaps := []*edit.Gap{changes[0].Block.Function.Body.Top()}
	for _, change := range changes {
		gaps = append(gaps, change.After())
	}
	for _, g := range gaps {
		g.When(on).CopyInt(parameter.Address, kept)
	}
	for _, call := range calls {
		load := call.Last().Source(index)
		if load == nil || load.Op != "load" {
			continue
		}
		if address, isPure := load.Expression(1); isPure {
			code := call.After().When(on)
			code.StoreInt(code.LoadInt(kept), code.Evaluate(address))
		}
	}
}
