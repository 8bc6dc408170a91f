package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

var wrongOrder = Mistake{"wrong-order", Rearranges, func(s *search) {
	for _, first := range s.Statements() {
		tryAroundADeclaration(s, first)
		second := first.Next()
		if !first.IsMovable() || !second.IsMovable() || second.Kind == edit.Jump {
			continue
		}
		// The shorter one moves, which is quicker to compile.
		moved, to := first, second.After()
		if len(second.Code) < len(first.Code) {
			moved, to = second, first.Before()
		}
		if on := s.NewSwitch(); edit.Move(on, to, moved) {
			s.offer(on, aboutOrder(moved, first, second)).IsInTheText = usesAnEmptiedCell(first, second)
		}
		if third := second.Next(); isAssignment(first) && isAssignment(second) && isAssignment(third) {
			if on := s.NewSwitch(); edit.Move(on, third.After(), second, first) {
				s.offer(on, aboutThree(first, third))
			}
		}
	}
}}

// tryAroundADeclaration exchanges one that has a first value with the statement before it, or after it. Only that one can move.
func tryAroundADeclaration(s *search, value *edit.Statement) {
	if value.Initialises == nil || value.Callee() == nil && !slices.ContainsFunc(value.Code, fetchesAValue) {
		return
	}
	declaration := value.Previous()
	before, after := declaration.Previous(), value.Next()
	if on := s.NewSwitch(); before.IsMovable() && edit.Move(on, value.After(), before) {
		s.offer(on, aboutOrder(before, before, value))
	}
	if on := s.NewSwitch(); after.IsMovable() && after.Kind != edit.Jump && edit.Move(on, declaration.Before(), after) {
		s.offer(on, aboutOrder(after, value, after))
	}
}

// usesAnEmptiedCell reports whether one statement empties a cell, and the next stores something that it takes from there.
func usesAnEmptiedCell(first, second *edit.Statement) bool {
	emptied, empties := cellSetTo("0", first)
	return empties && isAssignment(second) && slices.ContainsFunc(edit.Cells(second.Code[:len(second.Code)-1]), emptied.Is)
}

func aboutThree(first, third *edit.Statement) report.Fix {
	if first.Line == third.Line {
		return say("fix.order.on-a-line", line(first.Line))
	}
	return say("fix.order.three", line(first.Line), line(third.Line))
}

// aboutOrder takes the statement that moves for the one to edit.
func aboutOrder(moved, first, second *edit.Statement) report.Fix {
	if first.Line == second.Line {
		return say("fix.order.on-a-line", line(first.Line))
	}
	fix := say("fix.order", line(first.Line), line(second.Line))
	if len(first.Blocks) > 0 && len(moved.Blocks) == 0 {
		slices.Reverse(fix.Lines)
	}
	return fix
}

// jumpsTooSoon is the same for a break or a continue before the last statement of its block. The IR has none of that statement.
var jumpsTooSoon = textMistake{wrongOrder.ID, func(s *textSearch) {
	for jump, t := range s.Tokens {
		if !s.isAnyOf(jump, "break", "continue") || !s.isAnyOf(jump-1, ";", "{", "}") || s.isAnyOf(jump+2, "}", "case", "default") {
			continue
		}
		if end := s.next(jump+2, ";"); s.Match(end, ";", "}") {
			s.offer(changes{jump: "", end: "; " + t.Text + ";"}, say("fix.order", s.lineOf(jump), s.lineOf(jump+2)))
		}
	}
}}
