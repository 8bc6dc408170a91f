package catalogue

import (
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// noBreak adds a statement, but that only takes rounds away from a loop.
var noBreak = Mistake{"no-break", Removes, func(s *search) {
	for _, b := range s.Blocks() {
		loop, end := b.Loop(), b.End()
		if loop == nil || !b.ComesToItsEnd() {
			continue
		}
		if on := s.NewSwitch(); end.When(on).Break(loop) {
			if b.Owner == loop && (loop.Step == nil || onlyRepeats(loop)) {
				s.offer(on, aboutNeedlessLoop(loop)).Disarms = true
			} else {
				s.offerAt(end, on, say("fix.no-break", line(loop.Line)))
			}
		}
		if b.Owner != loop && loop.Blocks[0].End() != nil {
			on := s.NewSwitch()
			end.When(on).GoTo(loop.Blocks[0].End())
			s.offerAt(end, on, say("fix.no-continue", line(loop.Line)))
		}
	}
	for _, b := range s.Blocks() { // These add a test too, and so come after every plain break.
		if b.Owner != nil && b.Owner.Kind == edit.Loop && len(b.Statements) > 0 && b.ComesToItsEnd() {
			tryStoppingAtATile(s, b.Owner, b.End())
		}
	}
}}

func aboutNeedlessLoop(loop *edit.Statement) report.Fix {
	takesEOFForTrue := func(in *edit.Instruction) bool {
		test := in.User()
		return strings.HasSuffix(in.Callee, "scanf") && test != nil && test.Predicate == "ne" && test.Operands[1].Value == "0"
	}
	if slices.ContainsFunc(loop.Test, takesEOFForTrue) {
		return say("fix.reads-on", line(loop.Line))
	}
	return say("fix.needless-loop", line(loop.Line))
}

// onlyRepeats reports whether a loop counts its rounds, and its body takes no notice of the counter.
func onlyRepeats(loop *edit.Statement) bool {
	h, counts := headOf(loop)
	return counts && !slices.ContainsFunc(loop.Blocks[0].Statements, func(s *edit.Statement) bool { return s.Uses(h.counter) })
}

// tryStoppingAtATile ends a search at the first tile that it meets.
func tryStoppingAtATile(s *search, loop *edit.Statement, end *edit.Gap) {
	h, counts := headOf(loop)
	for _, cell := range cellsNear(end) {
		if !counts || !slices.Contains(cell.Variables(), h.counter) {
			continue
		}
		if on := s.NewSwitch(); end.When(on).BreakAtTile(loop, cell) {
			s.offerAt(end, on, say("fix.searches-past", line(loop.Line)))
		}
	}
}
