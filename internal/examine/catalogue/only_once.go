package catalogue

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// onlyOnce repeats a step at once, makes an if a while, or does a loop again after a later one.
var onlyOnce = Mistake{"only-once", Adds, func(s *search) {
	const moreTimes = engine.Size - 1
	for _, step := range s.Statements() {
		if !step.IsMovable() || step.After() == nil {
			continue
		}
		if step.Kind == edit.If && len(step.Blocks) == 1 && step.Blocks[0].End() != nil {
			tryAsALoop(s, step)
		}
		if on := s.NewSwitch(); isOneStep(step) && !s.merges(step) && edit.Repeat(on, step, moreTimes) {
			s.offer(on, aboutRepeating(step)).IsUsual = true
		}
		if step.Kind == edit.Loop {
			tryAgain(s, step)
		}
	}
}}

func aboutRepeating(step *edit.Statement) report.Fix {
	if step.Kind == edit.Loop { // A loop's "step" would be its i++.
		return say("fix.only-once.loop", line(step.Line))
	}
	return say("fix.only-once", line(step.Line))
}

// isOneStep reports false for a loop around several steps. To repeat them all may help the tiles to fall, but merges them again too.
func isOneStep(s *edit.Statement) bool {
	if s.Kind != edit.Loop {
		return isAStep(s)
	}
	inner := slices.DeleteFunc(slices.Clone(s.Blocks[0].Statements), func(s *edit.Statement) bool { return !isAStep(s) })
	return len(inner) == 0 || len(inner) == 1 && isOneStep(inner[0])
}

// merges reports whether a step looks for pairs itself, or in the function that it calls.
func (s *search) merges(step *edit.Statement) bool {
	statements := []*edit.Statement{step}
	if callee := step.Callee(); callee != nil {
		statements = callee.Body.Statements
	}
	return slices.ContainsFunc(statements, func(inner *edit.Statement) bool { return slices.ContainsFunc(inner.Code, s.looksForAPair) })
}

// tryAsALoop counts N down too, if the test is of that.
func tryAsALoop(s *search, test *edit.Statement) {
	on, fix := s.NewSwitch(), say("fix.if-for-while", line(test.Line))
	end := test.Blocks[0].End().When(on)
	if n := s.inputIn(test.Test); n != nil && !stores(test.Code, n) {
		end.StoreInt(end.Compute("sub i32 %s, 1", end.LoadInt(n.Address)), n.Address)
		fix = say("fix.if-for-n-times", line(test.Line), n.Name)
	}
	end.GoBack(test.Before(), 0)
	s.offer(on, fix).Reach = Rearranges
}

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
