package catalogue

import (
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
)

var wrongVariable = Mistake{"wrong-variable", OneToken, func(s *search) {
	updated := map[*edit.Instruction]bool{}
	var alike groups[mixUp]
	for _, in := range s.Instructions() {
		for operand := range in.Operands {
			v := in.VariableAt(operand)
			if v == nil || updated[in] || in.Statement.Initialises == v || in.Op == "declare" || in.IsDestructor() {
				continue
			}
			if store := updateOf(in); tryOtherVariables(s, in, operand, &alike) && store != nil {
				store.SetOperand(1, in.Operand(1))
				updated[store] = true
			}
		}
	}
	alike.offerEachTogether(s)
}}

// A mixUp is shared by all the places at which a loop has one variable, where it may need its own counter.
type mixUp struct {
	loop    *edit.Statement
	written *edit.Variable
}

// tryOtherVariables reports whether there is any of the same type.
func tryOtherVariables(s *search, in *edit.Instruction, operand int, alike *groups[mixUp]) bool {
	const most = 6 // that monitor.c chooses among
	v, loop := in.VariableAt(operand), in.Statement.Block.Loop()
	others := slices.DeleteFunc(in.VariablesInSight(), func(other *edit.Variable) bool {
		return other == v || other.Type != v.Type || other.IsClangs() || v.IsClangs()
	})
	others = likeliestLast(others, in.Statement)[max(0, len(others)-most):]
	if len(others) == 0 {
		return false
	}
	isPasted := in.Statement.IsLike(in.Statement.Previous())
	on, choices := s.NewSwitch(), slices.Repeat([]string{"ptr null"}, most)
	for i, other := range slices.Backward(others) {
		choices[i] = "ptr " + other.Address
		e := s.offer(variant(on, i), say("fix.variable", line(in.Line()), v.Name))
		e.IsInTheText = slices.Contains(in.Statement.Step, in) && waitsInVain(in.Statement, other)
		e.IsUsual = isPasted
		if isCounterOf(loop, other) && isCounterAround(loop.Before(), v) {
			alike.add(mixUp{loop, v}, *e)
		}
	}
	chosen := in.Prepare("call ptr @__m_choose(i32 %d, ptr %s, %s)", on.Point, in.Operand(operand), strings.Join(choices, ", "))
	in.SetOperand(operand, chosen)
	return true
}

// likeliestLast puts those variables last that count the loop which a statement is, or is in.
func likeliestLast(variables []*edit.Variable, statement *edit.Statement) []*edit.Variable {
	var far, near []*edit.Variable
	for _, v := range variables {
		if stores(statement.Step, v) || isCounterAround(statement.Before(), v) {
			near = append(near, v)
		} else {
			far = append(far, v)
		}
	}
	return append(far, near...)
}

// updateOf returns the store of x++ or x += y that belongs to a load, or nil. The source names x only once for both.
func updateOf(load *edit.Instruction) *edit.Instruction {
	sum := load.User()
	if load.Op != "load" || sum == nil {
		return nil
	}
	if next := load.Following(); isPlusPlus(next) {
		sum = next
	}
	store := sum.Following()
	if store == nil || store.Op != "store" || store.Variable() != load.Variable() || store.Location.ID != load.Location.ID {
		return nil
	}
	return store
}
