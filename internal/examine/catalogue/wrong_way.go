package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
)

// wrongWay makes a loop take the same values, from its last to its first.
// It leaves the reading alone: a board that is read upside down has the same counts, and so hides a mistake elsewhere.
var wrongWay = Mistake{"wrong-way", Rearranges, func(s *search) {
	for _, loop := range s.Loops() {
		if readsInput(loop) {
			continue
		}
		if on := s.NewSwitch(); reverse(s, on, loop) {
			s.offer(on, say("fix.wrong-way", line(loop.Line))).IsInTheText = smears(loop)
		}
		// One who pairs from the top most often keeps the sum in the upper cell too.
		for _, test := range loop.Blocks[0].Statements {
			if on := s.NewSwitch(); mergeIntoTheOtherCell(on, test) && reverse(s, on, loop) {
				e := s.offer(on, say("fix.wrong-way-and-cell", line(loop.Line), line(test.Blocks[0].Statements[0].Line)))
				e.Reach, e.Stage = Removes, report.Merges
			}
		}
	}
}}

// smears reports whether a loop that counts does nothing but copy a cell to the one that it reads next. One tile then fills them all.
func smears(loop *edit.Statement) bool {
	h, _ := headOf(loop)
	body := loop.Blocks[0].Statements
	if len(body) != 1 || !copiesACell(body[0]) {
		return false
	}
	var steps []int // from the counter: of the cell that is read, and of the one that is written
	for _, in := range body[0].Code {
		if counterOf(in) == h.counter {
			steps = append(steps, h.addedBy(intIndexOf(in)))
		}
	}
	from, to, hasTwo := twoCellsOf(body[0])
	return hasTwo && from.Array == to.Array && len(steps) == 2 && steps[1]-steps[0] == h.by
}

// reverse reports false, and does nothing, for a loop that does not count up to a plain bound, or down to one.
func reverse(s *search, on monitor.Switch, loop *edit.Statement) bool {
	h, counts := headOf(loop)
	if !counts {
		return false
	}
	bound, isPure := h.test.Expression(1 - h.side)
	if !isPure {
		return false
	}
	first := s.NewNumber()
	start := loop.Code[len(loop.Start)].SpotBefore().When(on)
	start.CopyInt(h.counter.Address, first)
	start.StoreInt(start.Compute("sub i32 %s, %d", start.Evaluate(bound), h.shortOfBound()), h.counter.Address)

	goesOn := map[int]string{1: "sge", -1: "sle"}[h.by]
	value, firstValue := h.test.Prepare("load i32, ptr %s", h.counter.Address), h.test.Prepare("load i32, ptr %s", first)
	h.test.Replace(on, "i1", h.test.Prepare("icmp %s i32 %s, %s", goesOn, value, firstValue))
	for _, store := range loop.Code[len(loop.Start):] { // A step in its body skips the other tile of a pair.
		if !isStoreTo(h.counter)(store) {
			continue
		}
		if step := store.Source(0); step != nil && (step.Op == "add" || step.Op == "sub") && h.reads(step.Source(0)) {
			back := map[string]string{"add": "sub", "sub": "add"}[step.Op]
			step.Replace(on, "i32", step.Prepare("%s i32 %s, %s", back, step.Operands[0].Value, step.Operands[1].Value))
		}
	}
	return true
}
