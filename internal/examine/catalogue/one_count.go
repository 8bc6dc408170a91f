package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// oneCount is a count that is printed once, after the loop over the columns. The edit prints it in each round, and starts it again.
var oneCount = Mistake{"one-count", Rearranges, func(s *search) {
	for _, print := range s.Statements() {
		loop, used := print.Previous(), print.Variables()
		if !print.Prints() || loop == nil || loop.Kind != edit.Loop || len(used) != 1 || used[0].Type != "i32" {
			continue
		}
		body := loop.Blocks[0]
		if on := s.NewSwitch(); edit.Move(on, body.End(), print) {
			body.End().When(on).Do("store i32 0, ptr %s", used[0].Address)
			s.offer(on, say("fix.one-count", line(print.Line), used[0].Name, line(loop.Line))).Stage = report.Counts
		}
	}
}}
