package catalogue

import "slide2048/internal/examine/edit"

// neighbourInTheRow has its + 1 or - 1 in the wrong [ ], all through a loop. The edit takes that to the other index.
var neighbourInTheRow = Mistake{"neighbour-in-the-row", Rearranges, func(s *search) {
	for _, loop := range s.Statements() {
		var neighbours []neighbour
		for _, cell := range loop.Code {
			if n, isOne := neighbourAt(cell); isOne && cell.Statement.Block.Loop() == loop {
				neighbours = append(neighbours, n)
			}
		}
		if len(neighbours) == 0 || s.cellText(neighbours[0].shifted) == "" {
			continue
		}
		on, first := s.NewSwitch(), neighbours[0].shifted
		for _, n := range neighbours {
			_, index, _ := n.shifted.Index()
			n.shifted.ReplaceOperand(on, index, n.shifted.Source(index).Operands[0].Value)
			_, index, _ = n.plain.Index()
			offset(n.plain, index, on)
		}
		fix := say("fix.neighbour-in-the-row", line(first.Line()), s.cellText(first))
		if neighbours[len(neighbours)-1].shifted.Line() > first.Line() {
			fix = then(fix, say("fix.again-below"))
		}
		s.offer(variant(on, -1), fix)
		s.offer(variant(on, 1), fix)
	}
}}

// A neighbour is a cell such as a[i][j - 1], as the instructions that take its two indices.
type neighbour struct{ plain, shifted *edit.Instruction }

func neighbourAt(cell *edit.Instruction) (_ neighbour, isOne bool) {
	row := rowOf(cell)
	if row == nil {
		return neighbour{}, false
	}
	for _, n := range []neighbour{{row, cell}, {cell, row}} {
		plain, shifted := intIndexOf(n.plain), intIndexOf(n.shifted)
		if plain.IsAccess() && shifted != nil && (shifted.Op == "add" || shifted.Op == "sub") && shifted.Operands[1].Value == "1" {
			return n, true
		}
	}
	return neighbour{}, false
}
