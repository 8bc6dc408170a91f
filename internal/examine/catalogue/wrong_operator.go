package catalogue

import (
	"fmt"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
)

// operators has the sign by which monitor.c knows each.
var operators = map[string]int{
	"add": '+', "sub": '-', "mul": '*', "sdiv": '/', "udiv": '/', "srem": '%', "urem": '%',
	"shl": '<', "ashr": '>', "lshr": '>', "xor": '^',
}

var wrongOperator = Mistake{"wrong-operator", OneToken, func(s *search) {
	for _, in := range s.Instructions() {
		switch {
		case isPlusPlus(in) && !loadsACell(in.Source(0)): // A counter's step is a wrongNumber at most.
		case operators[in.Op] != 0 && in.NumberType(0) != "":
			tryOtherOperators(s, in)
		case (in.Op == "and" || in.Op == "or") && in.Operands[0].Type == "i32":
			tryLogical(s, in)
		case in.Callee == "@pow" || in.Callee == "@llvm.pow.f64":
			on := s.NewSwitch()
			in.Replace(on, "double", in.Prepare("fmul %s, %s", in.Operands[0], in.Operands[1].Value))
			s.offer(on, say("fix.pow", line(in.Line())))
		case in.Op == "store" && in.NumberType(0) != "" && in.Statement.Initialises == nil && in.Statement.Kind == edit.Plain:
			tryCompound(s, in)
		}
	}
}}

func tryOtherOperators(s *search, in *edit.Instruction) {
	on := s.NewSwitch()
	if sign := operators[in.Op]; sign == '/' || sign == '%' { // It is still computed, and must not crash.
		in.ReplaceOperand(on, 1, "1")
	}
	in.Override(func(result string) string {
		return calculation(on, in.NumberType(0), result, in.Operands[0].Value, in.Operands[1].Value)
	})
	others := distinct(operators[in.Op], '+', '-', '*', '/', '%', '=', '<', '>')[1:]
	if in.Op == "xor" {
		others = append(others, 'p') // a power of 2
	}
	for _, other := range others {
		s.offer(variant(on, other), s.aboutOperator(in, other))
	}
}

// calculation returns a call that gives what was written, or else what a switch's operator makes of two values.
func calculation(on monitor.Switch, irType, written, left, right string) string {
	const call = "call %s %s(i32 %d, %[1]s %[4]s, %[1]s %[5]s, %[1]s %[6]s)"
	return fmt.Sprintf(call, irType, hook("calculate", irType), on.Point, written, left, right)
}

func (s *search) aboutOperator(in *edit.Instruction, other int) report.Fix {
	at, sign := line(in.Line()), operatorAtTheStart.FindString(s.textFrom(in))
	switch {
	case in.Op == "xor":
		return say("fix.xor", at)
	case in.Op == "add" && in.Operands[1].Value == "2" && other == '*':
		return say("fix.adds-two", at)
	case sign != "" && !isPlusPlus(in):
		return say("fix.operator.sign", at, sign)
	default:
		return say("fix.operator", at)
	}
}

// tryLogical takes a & for a &&, and a | for a ||.
func tryLogical(s *search, in *edit.Instruction) {
	on := s.NewSwitch()
	left, right := in.Prepare("icmp ne i32 %s, 0", in.Operands[0].Value), in.Prepare("icmp ne i32 %s, 0", in.Operands[1].Value)
	in.Replace(on, "i32", in.Prepare("zext i1 %s to i32", in.Prepare("%s i1 %s, %s", in.Op, left, right)))
	s.offer(on, say("fix.bitwise", line(in.Line()))).IsInTheText = true
}

// tryCompound takes an = for a += or a *=. A -= would turn tiles negative, and so get round a test of their size.
func tryCompound(s *search, store *edit.Instruction) {
	// To add 0 is to leave the statement out, and a flag that is added to only slips past its test.
	if store.Operands[0].Value == "0" || store.Variable() != nil && s.isFlag(store.Variable()) {
		return
	}
	on := s.NewSwitch()
	old := oldValue(s, store, on)
	store.SetOperand(0, store.Prepare("%s", calculation(on, store.NumberType(0), store.Operand(0), old, store.Operands[0].Value)))
	fix := say("fix.replaces", line(store.Line()))
	if value := store.Source(0); value != nil && !value.IsAccess() { // It may be built on the old one already.
		fix = say("fix.operator", line(store.Line()))
	}
	for _, other := range []int{'+', '*'} {
		s.offer(variant(on, other), fix)
	}
}
