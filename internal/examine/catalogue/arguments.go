package catalogue

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/monitor/ir"
)

// This file finds the arguments of a call that is missing.

// An argument is one that a call may be given.
type argument struct {
	irType   string
	variable *edit.Variable          // that it is, or nil
	compute  func(*edit.Code) string // returns the name of its value
}

func valueOf(p edit.Place) argument {
	return argument{p.Type, p.Variable, func(code *edit.Code) string { return code.Load(p) }}
}

func addressOf(p edit.Place) argument {
	return argument{"ptr", p.Variable, func(code *edit.Code) string { return code.Address(p) }}
}

func constant(number int) argument {
	return argument{"i32", nil, func(*edit.Code) string { return strconv.Itoa(number) }}
}

// elementOf is array[counter]: the pointer that it holds, or else the address of a row or a struct.
func elementOf(array, counter *edit.Variable) argument {
	return argument{"ptr", array, func(code *edit.Code) string {
		address := code.Compute("getelementptr %s, ptr %s, i32 0, i32 %s", array.Type, array.Address, code.LoadInt(counter.Address))
		if strings.HasSuffix(array.Type, " x ptr]") && strings.Count(array.Type, "[") == 1 {
			return code.Compute("load ptr, ptr %s", address)
		}
		return address
	}}
}

// elementsAt returns that of an array for the loop around a gap, unless it is a number.
func elementsAt(g *edit.Gap, array *edit.Variable) []argument {
	counters := countersAround(g)
	if !array.IsArray() || ofNumbers.MatchString(array.Type) || len(counters) == 0 || counters[0].Type != "i32" {
		return nil
	}
	return []argument{elementOf(array, counters[0])}
}

var ofNumbers = regexp.MustCompile(`^\[\d+ x i\d+\]$`)

// structsAt returns those of a type that a gap can name. The variable of a range-based for may be a reference to one.
func structsAt(g *edit.Gap, irType string) (structs []argument) {
	for _, v := range g.Variables() {
		switch {
		case v.Type == irType:
			structs = append(structs, addressOf(v.Place()))
		case strings.HasSuffix(v.Type, " x "+irType+"]"):
			structs = append(structs, elementsAt(g, v)...)
		case v.Type == "ptr" && !v.IsClangs() && g.Block.Owner != nil && v.Line == g.Block.Line():
			structs = append(structs, valueOf(v.Place()))
		}
	}
	return structs
}

// argumentsOf returns those of a statement that is only a call. It is nil for any other, or if one of them has an effect.
func argumentsOf(call *edit.Statement) (arguments []argument) {
	if !isPlainCall(call, call.Callee()) || call.Callee().Struct != "" {
		return nil
	}
	for i, given := range call.Last().Operands {
		value, isPure := call.Last().Expression(i)
		if !isPure {
			return nil
		}
		arguments = append(arguments, argument{given.Type, nil, func(code *edit.Code) string { return code.Evaluate(value) }})
	}
	return arguments
}

// argumentsFor returns the likeliest lists for a call: that of a call beside the gap if it suits, or else some of what is at hand.
// Where the text shows that a call is wanted, it looks further.
func argumentsFor(g *edit.Gap, f *edit.Function, isWanted bool) [][]argument {
	suits := func(given argument, wanted ir.Operand) bool { return given.irType == wanted.Type }
	for _, call := range []*edit.Statement{g.Previous, g.Next} {
		if call != nil && g.Sees(call.Code) && slices.EqualFunc(argumentsOf(call), f.Arguments, suits) {
			return [][]argument{argumentsOf(call)}
		}
	}
	most := 3
	if isWanted {
		most = 12
	}
	lists := [][]argument{nil}
	for i := range f.Arguments {
		var longer [][]argument
		choices := choicesFor(g, f, i, isWanted)
		for _, list := range lists {
			for _, next := range choices {
				if !slices.ContainsFunc(list, func(a argument) bool { return a.variable != nil && a.variable == next.variable }) {
					longer = append(longer, append(slices.Clip(list), next))
				}
			}
		}
		lists = longer[:min(len(longer), most)]
	}
	return lists
}

// choicesFor returns what suits one parameter, the nearest first. A number of the parameter's own name is meant for it alone.
func choicesFor(g *edit.Gap, f *edit.Function, parameter int, isWanted bool) (choices []argument) {
	wanted, inSight := f.Arguments[parameter].Type, g.Variables()
	slices.Reverse(inSight)
	for _, v := range inSight {
		switch namesake := slices.IndexFunc(f.Parameters, func(p *edit.Variable) bool { return p.Name == v.Name }); {
		case v.IsNumber() && (namesake >= 0 && namesake != parameter || !isAnIndexAt(g, v)):
		case v.Type == wanted && namesake == parameter:
			return []argument{valueOf(v.Place())}
		case v.Type == wanted:
			choices = append(choices, valueOf(v.Place()))
		case wanted == "ptr" && !v.IsNumber():
			choices = append(choices, addressOf(v.Place()))
			if isWanted {
				choices = append(choices, elementsAt(g, v)...)
			}
		}
	}
	if !isWanted {
		return choices
	}
	for _, cell := range cellsNear(g) {
		switch wanted {
		case cell.Type:
			choices = append(choices, valueOf(cell))
		case "ptr":
			choices = append(choices, addressOf(cell))
		}
	}
	if wanted == "i32" {
		choices = append(choices, constant(engine.Size-1), constant(0))
	}
	return choices
}

// isAnIndexAt reports whether a variable counts the rounds of a loop around a gap, or is a parameter there.
func isAnIndexAt(g *edit.Gap, v *edit.Variable) bool {
	return slices.Contains(countersAround(g), v) || slices.Contains(g.Block.Function.Parameters, v)
}

// A shift adds a little to each of a call's first few ints. It is the Value of the call's switch, with four bits for each.
type shift int

const asItIs shift = 0

// mostShifted is how many arguments a shift has room for.
const mostShifted = 7

func (s shift) with(argument, by int) shift { return s | shift(by&15)<<(4*argument) }

// oneOff returns the shifts by which a call takes a neighbour: in one of its ints, or in all.
func oneOff(arguments []argument) (shifts []shift) {
	for _, by := range []int{-1, 1} {
		all := asItIs
		for i, a := range arguments[:min(len(arguments), mostShifted)] {
			if a.irType == "i32" {
				shifts, all = append(shifts, asItIs.with(i, by)), all.with(i, by)
			}
		}
		if all != asItIs && !slices.Contains(shifts, all) {
			shifts = append(shifts, all)
		}
	}
	return shifts
}

// addCall takes a shift from a switch.
func addCall(code *edit.Code, on monitor.Switch, f *edit.Function, arguments []argument) {
	shifted, given := code.Compute("call i32 @__m_constant(i32 %d, i32 0)", on.Point), make([]string, len(arguments))
	for i, a := range arguments {
		value := a.compute(code)
		if a.irType == "i32" && i < mostShifted {
			by := code.Compute("ashr i32 %s, 28", code.Compute("shl i32 %s, %d", shifted, 28-4*i))
			value = code.Compute("add i32 %s, %s", value, by)
		}
		given[i] = a.irType + " " + value
	}
	code.Call(f, given)
}
