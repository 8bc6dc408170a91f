package catalogue

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
)

// onlyOnce repeats a step at once, makes an if a while, or does a loop again after a later one.
var onlyOnce = Mistake{"only-once", Adds, func(s *search) {
	const moreTimes = engine.Size - 1
	for _, step := range s.Statements() {
		if !step.IsMovable() || step.After() == nil {
			continue
		}
		if step.Kind == edit.If && len(step.Blocks) == 1 && step.Blocks[0].End() != nil {
			on := s.NewSwitch()
			step.Blocks[0].End().When(on).GoBack(step.Before(), 0)
			s.offer(on, say("fix.if-for-while", line(step.Line))).Reach = Rearranges
		}
		if step.Kind == edit.Loop || step.Kind == edit.Plain && step.Callee() != nil {
			on := s.NewSwitch()
			step.After().When(on).GoBack(step.Before(), moreTimes)
			s.offer(on, say("fix.only-once", line(step.Line)))
		}
		if step.Kind == edit.Loop {
			tryAgain(s, step)
		}
	}
}}

// tryAgain copies a loop, with the statement that may prepare it, to before the loop above it and to after the one below.
func tryAgain(s *search, loop *edit.Statement) {
	copied := []*edit.Statement{loop}
	if before := loop.Previous(); before != nil && before.Kind == edit.Plain && !before.Prints() && before.Callee() == nil {
		copied = []*edit.Statement{before, loop}
	}
	var gaps []*edit.Gap
	if below := nearestLoop(loop, (*edit.Statement).Next); below != nil {
		gaps = append(gaps, below.After())
	}
	if above := nearestLoop(loop, (*edit.Statement).Previous); above != nil {
		gaps = append(gaps, above.Before())
	}
	for _, g := range gaps {
		if g.CanTake(copied...) && !slices.ContainsFunc(loop.Code, (*edit.Instruction).IsInputOrOutput) {
			on := s.NewSwitch()
			g.When(on).Copy(copied...)
			s.offerAt(g, on, say("fix.again", line(loop.Line)))
		}
	}
}

func nearestLoop(from *edit.Statement, onward func(*edit.Statement) *edit.Statement) *edit.Statement {
	s := onward(from)
	for s != nil && s.Kind != edit.Loop {
		s = onward(s)
	}
	return s
}
