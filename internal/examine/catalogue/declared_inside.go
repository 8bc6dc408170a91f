package catalogue

import "slide2048/internal/examine/edit"

// declaredInside is a variable that must last from round to round, and is declared with its first value in the loop.
// The edit gives it that value before the loop, and carries its value past the declaration.
var declaredInside = Mistake{insideBraces.ID, Rearranges, func(s *search) {
	for _, first := range s.Statements() {
		v, loop := first.Initialises, first.Block.Owner
		if v == nil || v.Type != "i32" || loop == nil || loop.Kind != edit.Loop || !storesAConstant(first) {
			continue
		}
		on, kept := s.NewSwitch(), s.NewNumber()
		loop.Before().When(on).Do("store %s, ptr %s", first.Code[0].Operands[0], v.Address)
		first.Previous().Before().When(on).CopyInt(v.Address, kept)
		first.After().When(on).CopyInt(kept, v.Address)
		s.offer(on, say("fix.declared-inside", v.Name, line(first.Line), line(loop.Line)))
	}
}}

func storesAConstant(s *edit.Statement) bool {
	return len(s.Code) == 1 && s.Code[0].Op == "store" && s.Code[0].Source(0) == nil
}
