package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// notRead reads a number before a statement that reads others, as N must be, or before a use of one that never gets a value.
var notRead = Mistake{"not-read", Adds, func(s *search) {
	valueless := neverWritten(s)
	for _, g := range s.Gaps() {
		if g.Next == nil {
			continue
		}
		isBeforeReading := g.Block.Owner == nil && (readsInput(g.Next) || isReadInto(g.Next))
		for _, v := range g.Variables() {
			isUsed := g.Next.Uses(v)
			if v.Type == "i32" && (isBeforeReading && !isUsed && !s.getsAConstant(v) && !s.isInput(v) || isUsed && valueless[v]) {
				on := s.NewSwitch()
				g.When(on).Do("call void @__m_get_number(ptr %s)", v.Address)
				s.offerAt(g, on, say("fix.not-read", v.Name)).Stage = report.Reads
			}
		}
	}
}}

// isReadInto reports whether a statement is a declaration whose first value comes from the input.
func isReadInto(declaration *edit.Statement) bool {
	value := declaration.Next()
	return value != nil && value.Initialises != nil && readsInput(value)
}

// neverWritten returns the variables that no statement stores or may read the input into.
func neverWritten(s *search) map[*edit.Variable]bool {
	found := map[*edit.Variable]bool{}
	for _, statement := range s.Statements() {
		for _, v := range statement.Variables() {
			found[v] = !slices.Contains(statement.Block.Function.Parameters, v)
		}
	}
	for _, in := range s.Instructions() {
		if in.Op == "store" {
			delete(found, in.Variable())
		} else if in.Reads() {
			for _, v := range in.Statement.Variables() {
				delete(found, v)
			}
		}
	}
	return found
}
