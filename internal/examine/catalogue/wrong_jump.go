package catalogue

import "slide2048/internal/examine/edit"

// wrongJump exchanges break and continue.
var wrongJump = Mistake{"wrong-jump", OneToken, func(s *search) {
	for _, jump := range s.Statements() {
		loop, at := jump.Block.Loop(), line(jump.Line)
		if jump.Kind != edit.Jump || loop == nil {
			continue
		}
		tokens, on := s.tokensOn(jump.Line), s.NewSwitch()
		switch end := loop.Blocks[0].End(); {
		case tokens.Find("break") >= 0 && end != nil && jump.Block.Owner != loop:
			jump.Before().When(on).GoTo(end)
			s.offer(on, say("fix.break-for-continue", at, line(loop.Line)))
		case tokens.Find("continue") >= 0 && jump.Before().When(on).Break(loop):
			s.offer(on, say("fix.continue-for-break", at, line(loop.Line)))
		}
	}
}}
