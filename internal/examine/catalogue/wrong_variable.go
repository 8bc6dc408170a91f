package catalogue

import (
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
)

var wrongVariable = Mistake{"wrong-variable", OneToken, func(s *search) {
	const most = 6 // that monitor.c chooses among
	updated := map[*edit.Instruction]bool{}
	for _, in := range s.Instructions() {
		v := in.Variable()
		if v == nil || v.Type != "i32" || updated[in] || in.Statement.Initialises == v {
			continue
		}
		others := slices.DeleteFunc(in.VariablesInSight(), func(other *edit.Variable) bool { return other == v || other.Type != "i32" })
		others = others[max(0, len(others)-most):]
		if len(others) == 0 {
			continue
		}
		on, choices := s.NewSwitch(), slices.Repeat([]string{"ptr null"}, most)
		for i, other := range slices.Backward(others) {
			choices[i] = "ptr " + other.Address
			s.offer(variant(on, i), say("fix.variable", line(in.Line()), v.Name))
		}
		chosen := in.Prepare("call ptr @__m_choose(i32 %d, ptr %s, %s)", on.Point, v.Address, strings.Join(choices, ", "))
		in.SetOperand(1, chosen)
		if store := updateOf(in); store != nil {
			store.SetOperand(1, chosen)
			updated[store] = true
		}
	}
}}

// updateOf returns the store of x++ or x += y that belongs to a load, or nil. The source names x only once for both.
func updateOf(load *edit.Instruction) *edit.Instruction {
	sum := load.User()
	if load.Op != "load" || sum == nil {
		return nil
	}
	if next := load.Following(); strings.HasPrefix(next.Result, "%inc") || strings.HasPrefix(next.Result, "%dec") {
		sum = next
	}
	store := sum.Following()
	if store == nil || store.Op != "store" || store.Variable() != load.Variable() || store.Location.ID != load.Location.ID {
		return nil
	}
	return store
}
