package catalogue

import "slide2048/internal/examine/edit"

// wrongWay makes a loop take the same values, from its last to its first.
// It leaves the reading alone: a board that is read upside down has the same counts, and so hides a mistake elsewhere.
var wrongWay = Mistake{"wrong-way", Rearranges, func(s *search) {
	for _, loop := range s.Statements() {
		if loop.Kind != edit.Loop || len(loop.Blocks) == 0 || readsInput(loop) {
			continue
		}
		if h, counts := headOf(loop); counts {
			reverse(s, loop, h)
		}
	}
}}

func reverse(s *search, loop *edit.Statement, h head) {
	bound, isPure := h.test.Expression(1 - h.side)
	if !isPure {
		return
	}
	on, first := s.NewSwitch(), s.NewNumber()
	beyond := h.by
	if h.includesBound() {
		beyond = 0
	}
	start := loop.Code[len(loop.Start)].SpotBefore().When(on)
	start.Do("store i32 %s, ptr %s", start.Compute("load i32, ptr %s", h.counter.Address), first)
	start.Do("store i32 %s, ptr %s", start.Compute("sub i32 %s, %d", start.Evaluate(bound, nil), beyond), h.counter.Address)

	goesOn := map[int]string{1: "sge", -1: "sle"}[h.by]
	firstValue := h.test.Prepare("load i32, ptr %s", first)
	h.test.Replace(on, "i1", h.test.Prepare("icmp %s i32 %s, %s", goesOn, h.test.Operands[h.side].Value, firstValue))
	h.step.Replace(on, "i32", h.step.Prepare("sub i32 %s, %d", h.step.Operands[0].Value, h.by))
	s.offer(on, say("fix.wrong-way", line(loop.Line)))
}
