package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// notRead reads a number before a statement that reads others, as N must be, or before a use of one that never gets a value.
// Where no loop reads anything, it reads a cell in each round.
var notRead = Mistake{"not-read", Adds, func(s *search) {
	valueless, readsTiles := neverWritten(s), slices.ContainsFunc(s.Loops(), readsInput)
	for _, g := range s.Gaps() {
		for _, v := range g.Variables() {
			if s.mayBeN(g, v) || valueless[v] && g.Next != nil && g.Next.Uses(v) {
				tryReading(s, g, v.Place(), v)
			}
		}
		if !readsTiles && g.Previous == nil && g.Block.Loop() != nil && isInnermost(g.Block) {
			for _, cell := range s.cellsAtHand(g) {
				tryReading(s, g, cell, cell.Array)
			}
		}
	}
}}

// mayBeN reports whether a gap comes just before the reading, and a variable gets no value there or elsewhere.
func (s *search) mayBeN(g *edit.Gap, v *edit.Variable) bool {
	isBeforeReading := g.Block.Owner == nil && g.Next != nil && (readsInput(g.Next) || isReadInto(g.Next))
	return isBeforeReading && v.Type == "i32" && !g.Next.Uses(v) && !s.getsAConstant(v) && !s.isInput(v)
}

func tryReading(s *search, g *edit.Gap, target edit.Place, named *edit.Variable) {
	if target.Type != "i32" && target.Type != "i64" {
		return
	}
	on := s.NewSwitch()
	code := g.When(on)
	number := code.Compute("call i32 @__m_get_number()")
	if target.Type == "i64" {
		number = code.Compute("sext i32 %s to i64", number)
	}
	code.Store(number, target)
	s.offerAt(g, on, say("fix.not-read", named.Name)).Stage = report.Reads
}

// isReadInto reports whether a statement is a declaration whose first value comes from the input.
func isReadInto(declaration *edit.Statement) bool {
	value := declaration.Next()
	return value != nil && value.Initialises != nil && readsInput(value)
}

// isAPlaceholder reports a store such as that of int tile = 0; in a loop.
func isAPlaceholder(store *edit.Instruction) bool {
	return store.Statement.Initialises != nil && store.Operands[0].Value == "0" && store.Statement.Block.Loop() != nil
}

// neverWritten returns the variables that no other statement stores or may read the input into.
func neverWritten(s *search) map[*edit.Variable]bool {
	found := map[*edit.Variable]bool{}
	for _, statement := range s.Statements() {
		for _, v := range statement.Variables() {
			found[v] = !slices.Contains(statement.Block.Function.Parameters, v)
		}
	}
	for _, in := range s.Instructions() {
		if in.Op == "store" && !isAPlaceholder(in) {
			delete(found, in.Variable())
		} else if in.Reads() {
			for _, v := range in.Statement.Variables() {
				delete(found, v)
			}
		}
	}
	return found
}
