package catalogue

import (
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
		in.SetOperand(addressOperand, in.Prepare("getelementptr %s, ptr %s, i32 %s", in.Operands[0].Type, in.Operand(addressOperand), cells))
		for _, by := range []int{-1, 1, -2, 2, -3, 3} {
			e := s.offer(variant(on, by), aboutIndex(in))
			e.Reach = OneToken
			if in.Statement.Kind == edit.Plain {
				alike.add(cellChange{in.Statement, in.Operands[addressOperand].Value, by}, *e)
			}
		}
	}
	alike.offerEachTogether(s)
}

// takesAFixedCell allows for the first one, whose address is that of the whole array.
func takesAFixedCell(in *edit.Instruction) bool {
	if !in.IsAccess() && !strings.HasPrefix(in.Result, "%arrayidx") || in.Op == "call" {
		return false
	}
	whole := in.VariableAt(addressOperand)
	isFirst := whole != nil && whole.IsArray() && whole.Type != in.Operands[0].Type
	return isFirst || strings.HasPrefix(in.Operands[addressOperand].Value, "getelementptr")
}
