package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// noNewline prints one after a statement that prints, or a space.
var noNewline = Mistake{"no-newline", Adds, func(s *search) {
	for _, g := range s.Gaps() {
		if g.Previous == nil || !slices.ContainsFunc(g.Previous.Code, (*edit.Instruction).Prints) {
			continue
		}
		for _, missing := range []struct {
			character byte
			fix       report.Fix
		}{{'\n', say("fix.no-newline")}, {' ', say("fix.no-space")}} {
			on := s.NewSwitch()
			g.When(on).Do("call void @__m_put(i32 %d)", missing.character)
			s.offerAt(g, on, missing.fix).Stage = report.Prints
		}
	}
}}
