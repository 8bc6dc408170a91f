package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

var wrongOrder = Mistake{"wrong-order", Rearranges, func(s *search) {
	for _, first := range s.Statements() {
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
			s.offer(on, aboutOrder(first, second))
		}
	}
}}

func aboutOrder(first, second *edit.Statement) report.Fix {
	if first.Line == second.Line {
		return say("fix.order.on-a-line", line(first.Line))
	}
	return say("fix.order", line(first.Line), line(second.Line))
}
