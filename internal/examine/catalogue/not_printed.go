package catalogue

import (
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// notPrinted prints a variable after the loop that has counted with it, or at the end of an outermost loop; or an array of four counts.
var notPrinted = Mistake{"not-printed", Adds, func(s *search) {
	for _, g := range s.Gaps() {
		switch {
		case g.Previous == nil:
			tryPrintingACell(s, g)
		case g.Block.Owner == nil && hasCounted(g.Previous):
			tryPrintingAnArray(s, g)
		case g.Block.Loop() != nil && (hasCounted(g.Previous) || g.Next == nil && g.Block.Owner.Block.Owner == nil):
			tryPrintingANumber(s, g)
		}
	}
}}

func hasCounted(s *edit.Statement) bool { return s.Kind == edit.Loop || s.Callee() != nil }

// tryPrintingANumber allows for a count of the tiles.
func tryPrintingANumber(s *search, g *edit.Gap) {
	for _, v := range numbersNear(g) {
		if v.Type != "i32" || !stores(g.Previous.Code, v) {
			continue
		}
		for _, countsTiles := range []bool{false, true} {
			on := s.NewSwitch()
			code := g.When(on)
			count := code.LoadInt(v.Address)
			if countsTiles {
				count = code.Compute("sub i32 %d, %s", engine.Size, count)
			}
			printCount(code, count)
			e := s.offerAt(g, on, say("fix.not-printed", v.Name))
			if e.Stage = report.Prints; s.isNeverUsed(v) && !s.printsANumber() {
				e.MayEnd = Silence
			}
		}
	}
}

func (s *search) printsANumber() bool {
	return slices.ContainsFunc(s.Statements(), func(statement *edit.Statement) bool {
		return statement.Prints() && slices.ContainsFunc(statement.Code, func(in *edit.Instruction) bool {
			return in.Op == "load" && in.NumberType(0) != "" || statement.Callee() != nil
		})
	})
}

// tryPrintingACell fills an empty loop, which goes over an array of counts.
func tryPrintingACell(s *search, g *edit.Gap) {
	if !isEmpty(g.Block) || g.Block.Owner == nil || g.Block.Owner.Kind != edit.Loop {
		return
	}
	for _, cell := range s.cellsAtHand(g) {
		if cell.Type == "i32" && strings.Count(cell.Array.Type, "[") == 1 {
			on := s.NewSwitch()
			printCount(g.When(on), g.When(on).Load(cell))
			s.offerAt(g, on, say("fix.not-printed", cell.Array.Name)).Stage = report.Prints
		}
	}
}

// tryPrintingAnArray ends the line too, unless the code after the gap prints.
func tryPrintingAnArray(s *search, g *edit.Gap) {
	printsMore := false
	for next := g.Next; next != nil; next = next.Next() {
		printsMore = printsMore || slices.ContainsFunc(next.Code, (*edit.Instruction).Prints)
	}
	for _, v := range g.Variables() {
		if v.Type != "[4 x i32]" || !g.Previous.Uses(v) {
			continue
		}
		on := s.NewSwitch()
		code := g.When(on)
		for column := range engine.Size {
			printCount(code, code.LoadInt(code.Compute("getelementptr i32, ptr %s, i32 %d", v.Address, column)))
		}
		if !printsMore {
			code.Do("call void @__m_put(i32 %d)", '\n')
		}
		s.offerAt(g, on, say("fix.not-printed", v.Name)).Stage = report.Prints
	}
}

func printCount(code *edit.Code, count string) { code.Do("call void @__m_put_count(i32 %s)", count) }
