package catalogue

import "slide2048/internal/examine/edit"

// pastTheLast goes through the n tiles of a list, and compares even the last one with its next. The edit lets that test fail.
var pastTheLast = Mistake{"past-the-last", Rearranges, func(s *search) {
	for _, statement := range s.Statements() {
		loop := statement.Block.Loop()
		if statement.Kind != edit.If || otherwiseOf(statement) == nil || loop == nil {
			continue
		}
		h, counts := headOf(loop)
		if !counts || h.side != 0 || h.ahead != 0 || relationOf(h.test) != less || h.test.Source(1).Variable() == nil {
			continue
		}
		for _, cell := range statement.Test {
			if _, index, isIndexing := cell.Index(); isIndexing && h.addedBy(cell.Source(index)) == 1 {
				tryStoppingAtTheLast(s, cell, h.test.Source(1).Variable())
			}
		}
	}
}}

func tryStoppingAtTheLast(s *search, cell *edit.Instruction, length *edit.Variable) {
	_, index, _ := cell.Index()
	if next := s.cellText(cell); next != "" && length.Type == "i32" {
		on := s.NewSwitch()
		code := cell.SpotBefore().When(on)
		isPast := code.Compute("icmp sge %s, %s", cell.Operands[index], code.LoadInt(length.Address))
		code.GoToIf(isPast, otherwiseOf(cell.Statement))
		s.offer(on, say("fix.past-the-last", line(cell.Line()), next, length.Name)).MayEnd = ABadAccess
	}
}
