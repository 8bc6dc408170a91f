package catalogue

import (
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// operators has the sign by which monitor.c knows each.
var operators = map[string]int{"add": '+', "sub": '-', "mul": '*', "sdiv": '/', "srem": '%', "shl": '<', "ashr": '>', "xor": '^'}

var wrongOperator = Mistake{"wrong-operator", OneToken, func(s *search) {
	for _, in := range s.Instructions() {
		switch {
		case operators[in.Op] != 0 && in.Operands[0].Type == "i32":
			tryOtherOperators(s, in)
		case in.Op == "br" && len(in.Operands) == 3:
			tryAndForOr(s, in)
		case in.Op == "store" && in.Operands[0].Type == "i32" && in.Statement.Initialises == nil && in.Statement.Kind == edit.Plain:
			tryCompound(s, in)
		}
	}
}}

func tryOtherOperators(s *search, in *edit.Instruction) {
	on := s.NewSwitch()
	in.Override(func(result string) string {
		left, right := in.Operands[0].Value, in.Operands[1].Value
		return fmt.Sprintf("call i32 @__m_calculate(i32 %d, i32 %s, i32 %s, i32 %s)", on.Point, result, left, right)
	})
	for _, other := range distinct(operators[in.Op], '+', '-', '*', '/', '%', '=', '<', '>')[1:] {
		s.offer(variant(on, other), aboutOperator(in, other))
	}
}

func aboutOperator(in *edit.Instruction, other int) report.Fix {
	at := line(in.Line())
	switch {
	case in.Op == "xor":
		return say("fix.xor", at)
	case in.Op == "add" && in.Operands[1].Value == "2" && other == '*':
		return say("fix.adds-two", at)
	default:
		return say("fix.operator", at)
	}
}

// tryCompound takes an = for a += or a *=.
func tryCompound(s *search, store *edit.Instruction) {
	on := s.NewSwitch()
	address := store.Prepare("select i1 %s, ptr %s, ptr %s", store.IsOn(on), store.Operands[1].Value, s.NewNumber())
	old := store.Prepare("load i32, ptr %s", address)
	const calculate = "call i32 @__m_calculate(i32 %d, i32 %s, i32 %s, i32 %s)"
	store.SetOperand(0, store.Prepare(calculate, on.Point, store.Operand(0), old, store.Operands[0].Value))
	for _, other := range []int{'+', '*'} {
		s.offer(variant(on, other), say("fix.operator", line(store.Line())))
	}
}

// tryAndForOr exchanges && and ||. They differ in when the right side is skipped, and in where that leads.
func tryAndForOr(s *search, branch *edit.Instruction) {
	right := branch.Following()
	if right == nil || !strings.HasPrefix(right.Result, "%land.") && !strings.HasPrefix(right.Result, "%lor.") {
		return
	}
	second := right
	for second.Targets() == nil && second.Following() != nil {
		second = second.Following()
	}
	ways := branch.Targets()
	skip := slices.IndexFunc(ways, func(way string) bool { return way != right.Result })
	// Such a block makes a value of the condition, and no jump.
	makesAValue := func(way string) bool {
		return strings.HasPrefix(way, "%land.end") || strings.HasPrefix(way, "%lor.end")
	}
	if len(second.Targets()) != 2 || slices.ContainsFunc(append(second.Targets(), ways...), makesAValue) {
		return
	}
	elsewhere := second.Targets()[0]
	if elsewhere == ways[skip] {
		elsewhere = second.Targets()[1]
	}
	ways[skip], ways[1-skip] = right.Result, elsewhere
	on := s.NewSwitch()
	branch.SpotBefore().When(on).Branch("br i1 %s, label %s, label %s", branch.Operands[0].Value, ways[0], ways[1])
	s.offer(on, say("fix.and-or", line(branch.Line())))
}
