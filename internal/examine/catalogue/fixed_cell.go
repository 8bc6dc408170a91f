package catalogue

import (
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
)

// This file is for the 3 of map[3][c], where map is global. Clang has folded that number into an address.

const addressOperand = 1

// A cellChange is shared by the uses of one cell in a statement, such as the reading and the writing of count[1]++.
type cellChange struct {
	statement *edit.Statement
	address   string
	by        int
}

func tryFixedCellsOfGlobals(s *search) {
	var alike groups[cellChange]
	for _, in := range s.Instructions() {
		if !takesAFixedCell(in) {
			continue
		}
		on := s.NewSwitch()
		cells := in.Prepare("call i32 @__m_offset(i32 %d, i32 0)", on.Point)
		moved := in.Prepare("getelementptr %s, ptr %s, i32 %s", in.Operands[0].Type, in.Operand(addressOperand), cells)
		in.SetOperand(addressOperand, moved)
		for _, by := range distancesFrom(in) {
			e := s.offer(variant(on, by), s.aboutIndex(in))
			e.Reach = OneToken
			if in.Statement.Kind == edit.Plain {
				alike.add(cellChange{in.Statement, in.Operands[addressOperand].Value, by}, *e)
			}
		}
	}
	alike.offerEachTogether(s)
}

// takesAFixedCell reports whether an instruction starts from such an address. That of the first cell is the whole array's.
func takesAFixedCell(in *edit.Instruction) bool {
	if !in.IsAccess() && !strings.HasPrefix(in.Result, "%arrayidx") || in.Op == "call" {
		return false
	}
	whole := in.VariableAt(addressOperand)
	isFirst := whole != nil && whole.IsArray() && whole.Type != in.Operands[0].Type
	return isFirst || strings.HasPrefix(in.Operands[addressOperand].Value, "getelementptr")
}

// distancesFrom returns those to the cells that one other index leads to. In map[1][1], both indices are folded away.
func distancesFrom(in *edit.Instruction) []int {
	steps := []int{-1, 1, -2, 2, -3, 3}
	if !in.IsAccess() || in.Array() == nil {
		return steps
	}
	var rows, columns int
	if _, err := fmt.Sscanf(in.Array().Type, "[%d x [%d x", &rows, &columns); err != nil {
		return steps
	}
	var inOtherRows []int
	for _, step := range steps {
		inOtherRows = append(inOtherRows, step*columns)
	}
	return slices.Concat(steps, inOtherRows)
}
