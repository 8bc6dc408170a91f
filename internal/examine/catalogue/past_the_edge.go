package catalogue

import (
	"fmt"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// PastTheEdge is the id of a mistake that only a run outside an array can bear out.
const PastTheEdge report.Mistake = "past-the-edge"

// pastTheEdge is a test that looks at a neighbour, also at the edge of an array. The edit lets it fail there.
var pastTheEdge = Mistake{PastTheEdge, AddsATerm, func(s *search) {
	for _, statement := range s.Statements() {
		otherwise := otherwiseOf(statement)
		for _, cell := range statement.Test {
			if counter := counterOf(cell); otherwise != nil && counter != nil && cell.Array() != nil {
				tryStoppingAtTheEdge(s, cell, otherwise, isCounterAround(statement.Before(), counter))
			}
		}
	}
}}

func tryStoppingAtTheEdge(s *search, cell *edit.Instruction, otherwise *edit.Gap, isCountedByALoop bool) {
	_, index, _ := cell.Index()
	if cell.Operands[index].Type != "i32" {
		return
	}
	length := engine.Size // for a pointer or a vector, whose type does not tell
	_, _ = fmt.Sscanf(cell.Operands[0].Type, "[%d x", &length)
	on := s.NewSwitch()
	code := cell.SpotBefore().When(on)
	code.GoToIf(code.Compute("icmp uge %s, %d", cell.Operands[index], length), otherwise)
	e := s.offer(on, say("fix.past-the-edge", line(cell.Line()), cell.Array().Name))
	if !isCountedByALoop {
		e.MayEnd = AnEndlessRun | ABadAccess
	}
}
