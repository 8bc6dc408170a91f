package catalogue

import (
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/monitor/ir"
)

// swappedIndices exchanges a cell's row and column. Each cell is known by the instruction that takes its second index.
var swappedIndices = Mistake{"swapped-indices", OneToken, func(s *search) {
	everywhere := map[*edit.Statement]monitor.Switch{} // for all the cells in a loop that stands by itself
	cells := slices.DeleteFunc(slices.Clone(s.Instructions()), func(in *edit.Instruction) bool {
		return rowOf(in) == nil && s.gridWithAFixedRow(in) == nil
	})
	leaning := leanings(cells)
	var byFirstIndex groups[*edit.Variable]
	for _, cell := range cells {
		alone, loop := s.NewSwitch(), outermostLoop(cell.Statement)
		e := s.offer(alone, say("fix.swapped-indices", line(cell.Line())))
		e.IsUsual = leaning[counterOf(rowOf(cell))] < leaning[counterOf(cell)] // It is the odd one out.
		byFirstIndex.add(counterOf(rowOf(cell)), *e)
		e.IsInTheText = standsAlone(cell, cells)
		e.TurnsTheBoard = readsInput(cell.Statement)
		if _, isKnown := everywhere[loop]; !isKnown && loop != nil {
			everywhere[loop] = s.NewSwitch()
			s.offer(everywhere[loop], say("fix.swapped-everywhere", line(cell.Line()), line(loop.Line))).Reach = Rearranges
		}
		isOn := cell.IsOn(alone)
		if loop != nil {
			isOn = cell.Prepare("or i1 %s, %s", isOn, cell.IsOn(everywhere[loop]))
		}
		if grid := s.gridWithAFixedRow(cell); grid != nil {
			swapFixedRow(cell, grid, isOn)
		} else {
			swap(cell, isOn)
		}
	}
	byFirstIndex.offerEachTogether(s)
	for _, statement := range s.Statements() {
		trySwappedArguments(s, statement)
	}
}}

// trySwappedArguments is for a row and a column that one of the student's functions is given.
func trySwappedArguments(s *search, statement *edit.Statement) {
	f := statement.Callee()
	for _, call := range statement.Own() {
		if f == nil || call.Callee != f.Symbol {
			continue
		}
		for i := 1; i < len(call.Operands); i++ {
			if a, b := call.Operands[i-1], call.Operands[i]; a.Type == "i32" && b.Type == "i32" {
				on := switchOperand(s, call, i-1, b.Value)
				call.ReplaceOperand(on, i, a.Value)
				s.offer(on, say("fix.swapped-arguments", line(call.Line()), f.Name))
			}
		}
	}
}

// gridWithAFixedRow returns the global of a cell such as map[3][c], or nil. Its row is a constant address, and has no instruction.
func (s *search) gridWithAFixedRow(cell *edit.Instruction) *edit.Variable {
	array, _, isIndexing := cell.Index()
	if !isIndexing || cell.Op == "call" || strings.Count(cell.Operands[0].Type, "[") != 1 {
		return nil
	}
	for _, v := range s.Globals {
		if v.Address == ir.GlobalIn(cell.Operands[array].Value) && strings.Count(v.Type, "[") == 2 {
			return v
		}
	}
	return nil
}

// leanings counts how much more often each variable is in the first index than in the second.
func leanings(cells []*edit.Instruction) map[*edit.Variable]int {
	leaning := map[*edit.Variable]int{}
	for _, cell := range cells {
		leaning[counterOf(rowOf(cell))]++
		leaning[counterOf(cell)]--
	}
	delete(leaning, nil)
	return leaning
}

// standsAlone reports whether a cell is the only one of its array, in its loops, to take a row by a variable that takes
// a column in several others.
func standsAlone(cell *edit.Instruction, cells []*edit.Instruction) bool {
	loop, v := outermostLoop(cell.Statement), counterOf(rowOf(cell))
	if loop == nil || v == nil {
		return false
	}
	asRow, asColumn := 0, 0
	for _, other := range cells {
		switch {
		case outermostLoop(other.Statement) != loop || other.Array() != cell.Array():
		case counterOf(rowOf(other)) == v:
			asRow++
		case counterOf(other) == v:
			asColumn++
		}
	}
	return asRow == 1 && asColumn >= 2
}

// swap finds the row again just before its cell, since only then are both indices known.
func swap(cell *edit.Instruction, isOn string) {
	array, index, _ := cell.Index()
	first := rowOf(cell)
	_, rowIndex, _ := first.Index()
	if first.Operands[rowIndex].Type != "i32" || cell.Operands[index].Type != "i32" {
		return
	}
	row, column := first.Operands[rowIndex].Value, cell.Operands[index].Value
	chosen := cell.Prepare("select i1 %s, i32 %s, i32 %s", isOn, column, row)
	otherRow := cell.Prepare("%s", first.With(map[int]string{rowIndex: chosen}))
	if cell.Source(array).IsAccess() {
		otherRow = cell.Prepare("load ptr, ptr %s", otherRow)
	}
	moveCell(cell, isOn, otherRow, row)
}

var lastIndex = regexp.MustCompile(`(\d+)\)$`)

func swapFixedRow(cell *edit.Instruction, grid *edit.Variable, isOn string) {
	array, index, _ := cell.Index()
	column, row := cell.Operands[index], "0"
	if match := lastIndex.FindStringSubmatch(cell.Operands[array].Value); match != nil {
		row = match[1]
	}
	if column.Type == "i32" {
		moveCell(cell, isOn, cell.Prepare("getelementptr %s, ptr %s, i32 0, i32 %s", grid.Type, grid.Address, column.Value), row)
	}
}

// moveCell gives a cell another row's address and another second index.
func moveCell(cell *edit.Instruction, isOn, otherRow, otherIndex string) {
	array, index, _ := cell.Index()
	cell.SetOperand(array, cell.Prepare("select i1 %s, ptr %s, ptr %s", isOn, otherRow, cell.Operand(array)))
	cell.SetOperand(index, cell.Prepare("select i1 %s, i32 %s, i32 %s", isOn, otherIndex, cell.Operand(index)))
}
