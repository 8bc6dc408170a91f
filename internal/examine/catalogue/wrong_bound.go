package catalogue

import (
	"slices"
	"strconv"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// wrongBound mixes up the size of the board with N, or with the length of a list, in the test of a loop.
var wrongBound = Mistake{"wrong-bound", OneToken, func(s *search) {
	var byN []Edit // One who takes N for the size reads both the rows and the columns by it.
	unused := slices.IndexFunc(s.inputs, func(v *edit.Variable) bool { return !reads(s.Instructions(), v) })
	for _, loop := range s.Loops() {
		h, counts := headOf(loop)
		if !counts {
			if unused >= 0 {
				tryNRounds(s, loop, s.inputs[unused])
			}
			continue
		}
		side := 1 - h.side
		switch bound := h.test.Source(side); {
		case bound == nil && !readsInput(loop) && !s.goesByN(loop):
			tryGoingByN(s, loop, h)
		case bound != nil && s.isInput(bound.Variable()):
			on := switchOperand(s, h.test, side, strconv.Itoa(engine.Size))
			e := s.offer(on, say("fix.bound.n", line(loop.Line), bound.Variable().Name))
			if readsInput(loop) {
				byN = append(byN, *e)
			}
		case bound.Variable() != nil && h.by == 1 && relationOf(h.test) == less && h.ahead == 0:
			on := switchOperand(s, h.test, side, strconv.Itoa(engine.Size))
			s.offer(on, say("fix.bound.part", line(loop.Line), bound.Variable().Name)).Reach = AddsATerm
		}
	}
	s.offerTogether(byN)
}}

func tryGoingByN(s *search, loop *edit.Statement, h head) {
	for _, n := range loop.Before().Variables() {
		if s.isInput(n) {
			on := switchOperand(s, h.test, 1-h.side, h.test.Prepare("load i32, ptr %s", n.Address))
			s.offer(on, say("fix.bound.fixed", line(loop.Line), n.Name)).Stage = report.Slides
		}
	}
}

// tryNRounds is for a loop that goes on until nothing changes, in a program that takes no notice of N.
func tryNRounds(s *search, loop *edit.Statement, n *edit.Variable) {
	if !slices.Contains(loop.Before().Variables(), n) || len(loop.Test) == 0 || !isConditionalBranch(loop.Test[len(loop.Test)-1]) {
		return
	}
	on, branch := s.NewSwitch(), loop.Test[len(loop.Test)-1]
	rounds := countRounds(s, loop, on)
	done, wanted := branch.Prepare("load i32, ptr %s", rounds), branch.Prepare("load i32, ptr %s", n.Address)
	goesOn := branch.Prepare("icmp slt i32 %s, %s", done, wanted)
	branch.ReplaceCondition(on, goesOn)
	s.offer(on, say("fix.bound.none", line(loop.Line), n.Name)).Stage = report.Slides
}
