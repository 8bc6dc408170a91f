package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// notPrinted prints a variable after the loop that has counted with it.
var notPrinted = Mistake{"not-printed", Adds, func(s *search) {
	for _, g := range s.Gaps() {
		if g.Block.Loop() == nil || g.Previous == nil || g.Previous.Kind != edit.Loop {
			continue
		}
		for _, v := range numbersNear(g) {
			if v.Type == "i32" && stores(g.Previous.Code, v) {
				on := s.NewSwitch()
				code := g.When(on)
				value := code.Compute("load i32, ptr %s", v.Address)
				code.Compute("call i32 (ptr, ...) %s(ptr %s, i32 %s)", s.Library("printf"), s.NewText("%d "), value)
				s.offerAt(g, on, say("fix.not-printed", v.Name)).Stage = report.Counts
			}
		}
	}
}}
