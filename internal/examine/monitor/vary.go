package monitor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// This file builds every small change of a program into it, each behind a switch.

// A Change is one comparison, constant, operator or variable made another, or
// one statement left out. The zero Change is none.
type Change struct {
	Line         int
	Point, Value int  // for monitor.c
	LeavesOut    bool // a statement
}

// nowhere takes a store that is left out.
const nowhere = "@__m_nowhere"

const switches = "\n" + nowhere + ` = internal global [16 x i8] zeroinitializer, align 16
declare zeroext i1 @__m_is(i32)
declare i32 @__m_constant(i32, i32)
declare zeroext i1 @__m_compare(i32, i1 zeroext, i32, i32)
declare i32 @__m_calculate(i32, i32, i32, i32)
`

// Vary returns IR for Instrument that can run with any one of the changes.
func Vary(text string) (string, []Change) {
	v := &varier{module: ir.Parse(text)}
	for _, g := range v.module.Globals {
		if isStudents(g.Debug) && g.Initialiser.Type == "i32" && !g.Constant {
			v.numbers = append(v.numbers, number{address: g.Name})
		}
	}
	globals := len(v.numbers)
	for _, f := range v.module.Functions {
		if isStudents(f.Debug) {
			v.numbers = v.numbers[:globals]
			v.varyFunction(f.Instructions())
		}
	}
	return strings.Join(v.module.Lines, "\n") + switches + v.idlers, v.changes
}

// A number is a variable of type int that one may have written for another.
type number struct{ address, scope string }

type varier struct {
	module      *ir.Module
	changes     []Change
	numbers     []number // that have been declared so far
	idlers      string   // functions that do nothing, in the place of calls
	points      int
	temporaries int

	in     ir.Instruction    // that is being varied
	before []string          // what it needs first
	stands map[string]string // for the address of a load, what a store of x++ or x += must use too
}

func (v *varier) varyFunction(body []ir.Instruction) {
	v.stands = map[string]string{}
	for i, in := range body {
		v.in, v.before = in, nil
		line := v.module.Lines[in.At]
		switch {
		case in.Op == "declare":
			if debug := v.module.Node(in.Operands[1].Value); isStudents(debug) && typeOf(debug.Node("type")).IsInteger && typeOf(debug.Node("type")).Size == 4 {
				v.numbers = append(v.numbers, number{in.Operands[0].Value, debug.Field("scope")})
			}
		case in.Location.Int("line") == 0:
		case in.Op == "icmp", operators[in.Op] != 0:
			line = v.operation()
		case in.Op == "load":
			line = v.load(line)
		case in.Op == "store":
			line = v.store(line)
		case in.Op == "call":
			line = v.call(line)
		case in.Op == "br":
			line = v.branch(line, body[i+1:])
		case isIndexing(in), in.Op == "ret", in.Op == "select":
			line = v.lastConstant(line)
		}
		v.module.Lines[in.At] = strings.Join(append(v.before, line), "\n")
	}
}

func isIndexing(in ir.Instruction) bool {
	isOfArray := in.Op == "getelementptr" && len(in.Operands) == 4 && strings.HasPrefix(in.Operands[0].Type, "[")
	return isOfArray && !strings.Contains(in.Result, "decay")
}

// point returns a new switch, with a change for each value.
func (v *varier) point(values ...int) int {
	v.points++
	for _, value := range values {
		v.changes = append(v.changes, Change{Line: v.in.Location.Int("line"), Point: v.points, Value: value})
	}
	return v.points
}

// emit puts an instruction before the present one, and returns its result.
func (v *varier) emit(format string, args ...any) string {
	v.temporaries++
	result := "%v." + strconv.Itoa(v.temporaries)
	v.before = append(v.before, "  "+result+" = "+fmt.Sprintf(format, args...))
	return result
}

func (v *varier) isOn() string { return v.emit("call zeroext i1 @__m_is(i32 %d)", v.point(0)) }

// isLeftOut is isOn for a change that leaves out the present statement.
func (v *varier) isLeftOut() string {
	on := v.isOn()
	v.changes[len(v.changes)-1].LeavesOut = true
	return on
}

// constant returns an operand that can be another number, if it is a constant.
func (v *varier) constant(o ir.Operand) ir.Operand {
	written, err := strconv.Atoi(o.Value)
	if err != nil || o.Type != "i32" {
		return o
	}
	values := []int{written + 1, written - 1, -written, 0, 1, 2, 3, 4}
	slices.Sort(values)
	values = slices.DeleteFunc(slices.Compact(values), func(value int) bool { return value == written })
	return ir.Operand{Type: o.Type, Value: v.emit("call i32 @__m_constant(i32 %d, %s)", v.point(values...), o)}
}

func (v *varier) lastConstant(line string) string {
	last := v.in.Operands[len(v.in.Operands)-1]
	at := strings.LastIndex(line, last.String()+",")
	if at < 0 {
		return line
	}
	return line[:at] + v.constant(last).String() + line[at+len(last.String()):]
}

var (
	operators = map[string]int{"add": '+', "sub": '-', "mul": '*', "sdiv": '/', "srem": '%', "shl": '<', "ashr": '>'}
	// A comparison is the set of less, equal and greater for which it holds.
	comparisons = map[string]int{"lt": 1, "eq": 2, "le": 3, "gt": 4, "ne": 5, "ge": 6}
)

func (v *varier) operation() string {
	in := v.in
	if in.Operands[0].Type != "i32" {
		return v.module.Lines[in.At]
	}
	a, b := v.constant(in.Operands[0]), v.constant(ir.Operand{Type: "i32", Value: in.Operands[1].Value})
	others := func(all []int, written int) int {
		return v.point(slices.DeleteFunc(all, func(other int) bool { return other == written })...)
	}
	if in.Op == "icmp" {
		written := v.emit("icmp %s %s, %s", in.Predicate, a, b.Value)
		point := others([]int{1, 2, 3, 4, 5, 6}, comparisons[in.Predicate[len(in.Predicate)-2:]])
		return fmt.Sprintf("  %s = call zeroext i1 @__m_compare(i32 %d, i1 zeroext %s, %s, %s)", in.Result, point, written, a, b)
	}
	written := v.emit("%s %s, %s", in.Op, a, b.Value)
	return fmt.Sprintf("  %s = call i32 @__m_calculate(i32 %d, i32 %s, %s, %s)", in.Result, others([]int{'+', '-', '*', '/', '%', '=', '<', '>'}, operators[in.Op]), written, a, b)
}

// variable returns an address that can be that of another number in sight.
func (v *varier) variable(address string) string {
	const most = 7
	scopes := scopesOf(v.in.Location)
	others := slices.DeleteFunc(slices.Clone(v.numbers), func(n number) bool {
		return n.address == address || n.scope != "" && !slices.Contains(scopes, n.scope)
	})
	others = others[max(0, len(others)-most):]
	if len(others) == 0 || !slices.ContainsFunc(v.numbers, func(n number) bool { return n.address == address }) {
		return address
	}
	chosen := v.emit("call i32 @__m_constant(i32 %d, i32 0)", v.point([]int{1, 2, 3, 4, 5, 6, most}[:len(others)]...))
	for i, other := range others {
		address = v.emit("select i1 %s, ptr %s, ptr %s", v.emit("icmp eq i32 %s, %d", chosen, i+1), other.address, address)
	}
	return address
}

func (v *varier) load(line string) string {
	address := v.in.Operands[1].Value
	stand := v.variable(address)
	v.stands[address] = ""
	if after := v.module.Lines[v.in.At+1]; strings.Contains(after, "%inc") || strings.Contains(after, "%dec") || strings.HasSuffix(after, v.in.Location.ID) {
		v.stands[address] = stand
	}
	return strings.Replace(line, "ptr "+address+",", "ptr "+stand+",", 1)
}

func (v *varier) store(line string) string {
	value, address := v.in.Operands[0], v.in.Operands[1].Value
	if !slices.Contains([]string{"i8", "i16", "i32", "i64", "ptr"}, value.Type) {
		return line
	}
	stand := v.stands[address]
	delete(v.stands, address)
	if stand == "" {
		stand = v.variable(address)
	}
	stand = v.emit("select i1 %s, ptr %s, ptr %s", v.isLeftOut(), nowhere, stand)
	return fmt.Sprintf("  store %s, ptr %s, align 1, !dbg %s", v.constant(value), stand, v.in.Location.ID)
}

// call varies the constants among the arguments, and leaves out a call that is a statement.
func (v *varier) call(line string) string {
	in := v.in
	head, tail, _ := strings.Cut(line, in.Callee+"(")
	if !strings.HasPrefix(in.Callee, "@") || strings.HasPrefix(in.Callee, "@llvm.") || strings.Contains(head, "...)") && in.Callee != "@printf" {
		return line
	}
	var types []string
	for _, argument := range in.Operands {
		types = append(types, argument.Type)
		if argument.Type == "i32" && !strings.HasPrefix(argument.Value, "%") {
			tail = strings.Replace(tail, "i32 noundef "+argument.Value, v.constant(argument).String(), 1)
		}
	}
	idler := fmt.Sprint("@__m_idle", v.points)
	switch {
	case in.Callee == "@printf":
		v.idlers += "define internal i32 " + idler + "(ptr, ...) {\n  ret i32 0\n}\n"
	case in.Result == "" && !strings.Contains(tail, "sret(") && !strings.Contains(tail, "byval("):
		v.idlers += "define internal void " + idler + "(" + strings.Join(types, ", ") + ") {\n  ret void\n}\n"
	default:
		return head + in.Callee + "(" + tail
	}
	return head + v.emit("select i1 %s, ptr %s, ptr %s", v.isLeftOut(), idler, in.Callee) + "(" + tail
}

// branch exchanges && and ||, and leaves out a break or a continue that ends an if.
func (v *varier) branch(line string, rest []ir.Instruction) string {
	in := v.in
	if len(rest) == 0 || rest[0].Op != "label" {
		return line
	}
	next := rest[0].Result
	if len(in.Operands) == 1 {
		if target := in.Operands[0].Value; strings.HasPrefix(next, "%if.end") && hasPrefix(target, "%for.", "%while.", "%do.") && in.Loop.ID == "" {
			return fmt.Sprintf("  br i1 %s, label %s, label %s, !dbg %s", v.isOn(), next, target, in.Location.ID)
		}
		return line
	}
	if !hasPrefix(next, "%land.", "%lor.") {
		return line
	}
	// The two differ in when the right side is skipped, and in where that leads.
	skip := slices.IndexFunc(in.Operands[1:], func(o ir.Operand) bool { return o.Value != next }) + 1
	second := rest[slices.IndexFunc(rest, func(other ir.Instruction) bool {
		return other.Op == "br" || other.Op == "ret" || other.Op == "unreachable"
	})]
	// Such a block makes a value of the condition, and no jump.
	makesAValue := func(o ir.Operand) bool { return hasPrefix(o.Value, "%land.end", "%lor.end") }
	if len(second.Operands) != 3 || makesAValue(in.Operands[skip]) || slices.ContainsFunc(second.Operands[1:], makesAValue) {
		return line
	}
	elsewhere := second.Operands[1]
	if elsewhere == in.Operands[skip] {
		elsewhere = second.Operands[2]
	}
	on, changed := v.isOn(), slices.Clone(in.Operands)
	changed[skip], changed[3-skip] = changed[3-skip], elsewhere
	return fmt.Sprintf("  br i1 %s, label %%v.on%d, label %%v.off%[2]d\nv.on%[2]d:\n  br %s, %s, %s\nv.off%[2]d:\n%[6]s", on, v.points, changed[0], changed[1], changed[2], line)
}
