package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
)

var swappedIndices = Mistake{"swapped-indices", OneToken, func(s *search) {
	everywhere := map[*edit.Statement]monitor.Switch{} // for all the cells in a loop that stands by itself
	for _, second := range s.Instructions() {
		array, _, isIndexing := second.Index()
		if _, _, isOfARow := sourceOf(second, array, isIndexing).Index(); !isOfARow {
			continue
		}
		alone, loop := s.NewSwitch(), outermostLoop(second.Statement)
		s.offer(alone, say("fix.swapped-indices", line(second.Line())))
		if _, isKnown := everywhere[loop]; !isKnown && loop != nil {
			everywhere[loop] = s.NewSwitch()
			s.offer(everywhere[loop], say("fix.swapped-everywhere", line(second.Line()), line(loop.Line))).Reach = Rearranges
		}
		isOn := second.IsOn(alone)
		if loop != nil {
			isOn = second.Prepare("or i1 %s, %s", isOn, second.IsOn(everywhere[loop]))
		}
		swap(second, isOn)
	}
}}

func sourceOf(in *edit.Instruction, operand int, exists bool) *edit.Instruction {
	if !exists {
		return nil
	}
	return in.Source(operand)
}

// swap finds the row again just before its cell, since only then are both indices known.
func swap(second *edit.Instruction, isOn string) {
	array, index, _ := second.Index()
	first := second.Source(array)
	_, rowIndex, _ := first.Index()
	if first.Operands[rowIndex].Type != "i32" || second.Operands[index].Type != "i32" {
		return
	}
	row, column := first.Operands[rowIndex].Value, second.Operands[index].Value
	chosen := second.Prepare("select i1 %s, i32 %s, i32 %s", isOn, column, row)
	otherRow := second.Prepare("%s", first.With(map[int]string{rowIndex: chosen}))
	second.SetOperand(array, second.Prepare("select i1 %s, ptr %s, ptr %s", isOn, otherRow, second.Operand(array)))
	second.SetOperand(index, second.Prepare("select i1 %s, i32 %s, i32 %s", isOn, row, second.Operand(index)))
}

func outermostLoop(s *edit.Statement) (outermost *edit.Statement) {
	for loop := s.Block.Loop(); loop != nil; loop = loop.Block.Loop() {
		outermost = loop
	}
	return outermost
}
