package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// WrongJump is the id of break for continue, continue for break, or return for either.
const WrongJump report.Mistake = "wrong-jump"

var wrongJump = Mistake{WrongJump, OneToken, func(s *search) {
	for _, jump := range s.Statements() {
		loop := jump.Block.Loop()
		if jump.Kind != edit.Jump || loop == nil {
			continue
		}
		for _, written := range []string{"break", "continue", "return"} {
			if s.tokensOn(jump.Line).Find(written) >= 0 {
				tryOtherJumps(s, jump, loop, fact.Kind(written))
			}
		}
	}
}}

func tryOtherJumps(s *search, jump, loop *edit.Statement, written fact.Kind) {
	if on := s.NewSwitch(); written != "break" && jump.Before().When(on).Break(loop) {
		s.offer(on, say("fix.for-break."+written, line(jump.Line), line(loop.Line)))
	}
	if on, end := s.NewSwitch(), loop.Blocks[0].End(); written != "continue" && end != nil && jump.Block.Owner != loop {
		jump.Before().When(on).GoTo(end)
		s.offer(on, say("fix.for-continue."+written, line(jump.Line), line(loop.Line)))
	}
}
