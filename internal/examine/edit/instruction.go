package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/monitor/ir"
)

// An Instruction is one line of IR. Its Operands and its Result stay as they were written, whatever edits it gets.
type Instruction struct {
	ir.Instruction
	Statement *Statement // the innermost that it is a part of

	function *Function
	line     int
	index    int // its place in the function's code
	declares *Variable

	written, text       string   // the second has the edits
	values              []string // of the operands in text, once one has been replaced
	prepared, followers []string // lines that the edits need before it and after it
	before, after       *Spot    // nil unless an edit needs it
}

// Line returns the one in the source, or 0.
func (in *Instruction) Line() int { return in.line }

// Source returns the instruction that has computed one of this one's operands, or nil for a constant or a global.
func (in *Instruction) Source(operand int) *Instruction {
	return in.function.defined[in.Operands[operand].Value]
}

// User returns the last instruction that uses this one's result, or nil.
func (in *Instruction) User() *Instruction {
	if use := in.function.lastUse[in.Result]; use > in.index {
		return in.function.code[use]
	}
	return nil
}

// Variable returns the one that a load or a store names, or nil.
func (in *Instruction) Variable() *Variable {
	if !in.IsAccess() {
		return nil
	}
	return in.VariableAt(1)
}

// VariableAt returns the one whose address an operand is, or nil.
func (in *Instruction) VariableAt(operand int) *Variable {
	return in.function.variables[in.Operands[operand].Value]
}

// IsAccess reports whether it is a load or a store. The address is the second operand of both. in may be nil.
func (in *Instruction) IsAccess() bool { return in != nil && (in.Op == "load" || in.Op == "store") }

// NumberType returns the type of an operand if that is an int or a long, or else "".
func (in *Instruction) NumberType(operand int) string {
	irType := in.Operands[operand].Type
	if irType == in.Operands[operand].Value { // The IR gives that of a calculation's two sides only once.
		irType = in.Operands[0].Type
	}
	if irType != "i32" && irType != "i64" {
		return ""
	}
	return irType
}

// Prints reports whether it writes output.
func (in *Instruction) Prints() bool { return monitor.KindOfCall(in.Callee) == monitor.PrintCall }

// Reads reports whether it reads input.
func (in *Instruction) Reads() bool { return monitor.KindOfCall(in.Callee) == monitor.InputCall }

// IsInputOrOutput reports whether it reads input or writes output.
func (in *Instruction) IsInputOrOutput() bool { return in.Reads() || in.Prints() }

// Index returns which operands are an array and an index into it, in C's way or through a vector's [].
func (in *Instruction) Index() (array, index int, isIndexing bool) {
	switch {
	case in == nil:
		return 0, 0, false
	case in.Op == "call":
		return 0, 1, len(in.Operands) == 2 && in.isSubscript()
	}
	return 1, len(in.Operands) - 1, in.Op == "getelementptr" && strings.HasPrefix(in.Result, "%arrayidx")
}

// Array returns the variable that an index leads into, through any rows and pointers; or nil.
func (in *Instruction) Array() *Variable {
	array, _, isIndexing := in.Index()
	switch {
	case in.IsAccess():
		array = 1
	case !isIndexing:
		return nil
	}
	if v := in.function.variables[ir.GlobalIn(in.Operands[array].Value)]; v != nil {
		return v
	}
	return in.Source(array).Array()
}

// IsDestructor reports whether it calls one.
func (in *Instruction) IsDestructor() bool {
	return strings.HasSuffix(in.Callee, "D2Ev") || strings.HasSuffix(in.Callee, "D1Ev")
}

func (in *Instruction) isSubscript() bool {
	return strings.HasPrefix(in.Callee, "@_ZN") && (strings.Contains(in.Callee, "EixB") || strings.Contains(in.Callee, "EixE"))
}

// isSize reports whether it asks a container of the library's for its size.
func (in *Instruction) isSize() bool {
	return strings.HasPrefix(in.Callee, "@_ZNKSt") && strings.Contains(in.Callee, "E4size")
}

func (in *Instruction) isLabel() bool { return in != nil && in.Op == "label" }

func (in *Instruction) endsBlock() bool {
	return slices.Contains([]string{"br", "switch", "ret", "unreachable"}, in.Op)
}

// targets returns the labels that it can branch to.
func (in *Instruction) targets() (labels []*Instruction) {
	if !in.endsBlock() {
		return nil
	}
	for _, name := range localName.FindAllString(in.written, -1) {
		if label := in.function.defined[name]; label.isLabel() {
			labels = append(labels, label)
		}
	}
	return labels
}

// Targets returns the names of the labels that it can branch to.
func (in *Instruction) Targets() (names []string) {
	for _, label := range in.targets() {
		names = append(names, label.Result)
	}
	return names
}

// Following returns the instruction after this one, or nil.
func (in *Instruction) Following() *Instruction {
	if in.index+1 == len(in.function.code) {
		return nil
	}
	return in.function.code[in.index+1]
}

func (in *Instruction) scope() string {
	return in.function.tree.module.Node(in.Operands[1].Value).Field("scope")
}

// Prepare computes something just before the instruction, on every run, and returns the name of that.
func (in *Instruction) Prepare(format string, args ...any) string {
	name := in.function.tree.name(monitor.Unwatched)
	in.prepared = append(in.prepared, "  "+name+" = "+fmt.Sprintf(format, args...))
	return name
}

// IsOn prepares a value that tells whether a switch is on.
func (in *Instruction) IsOn(s monitor.Switch) string {
	return in.Prepare("call zeroext i1 @__m_is(i32 %d)", s.Point)
}

// Operand returns one as the edits so far have left it. An edit must pass that on while its own switch is off.
func (in *Instruction) Operand(i int) string {
	if in.values == nil {
		return in.Operands[i].Value
	}
	return in.values[i]
}

// SetOperand puts another value in the place of an operand.
func (in *Instruction) SetOperand(i int, value string) {
	values := make([]string, len(in.Operands))
	for j := range values {
		values[j] = in.Operand(j)
	}
	in.text = in.withOperand(in.text, values, i, value)
	values[i], in.values = value, values
}

// With returns the instruction as it was written, but without its result and with other operands, by their places.
func (in *Instruction) With(others map[int]string) string {
	values := make([]string, len(in.Operands))
	for j, o := range in.Operands {
		values[j] = o.Value
	}
	_, text, _ := strings.Cut(in.written, "= ")
	for i, value := range others {
		text, values[i] = in.withOperand(text, values, i, value), value
	}
	return text
}

// withOperand finds the operands in a line one after the other, since two may look alike.
func (in *Instruction) withOperand(line string, values []string, i int, value string) string {
	at := 0
	if in.Op == "call" {
		at = strings.Index(line, in.Callee+"(")
	}
	for j := 0; ; j++ {
		start := indexOfWord(line, values[j], at)
		at = start + len(values[j])
		if j == i {
			return line[:start] + value + line[at:]
		}
	}
}

// indexOfWord returns where a whole operand stands in a line, from some place on.
func indexOfWord(line, word string, from int) int {
	for {
		found := strings.Index(line[from:], " "+word)
		if found < 0 {
			panic("no operand " + word + " in " + line)
		}
		start := from + found + 1
		if end := start + len(word); end == len(line) || line[end] == ',' || line[end] == ')' {
			return start
		}
		from = start
	}
}

// Override computes the instruction's result anew. compute gets the name of the result so far, and returns the right side of a line.
func (in *Instruction) Override(compute func(result string) string) {
	last := &in.text
	if len(in.followers) > 0 {
		last = &in.followers[len(in.followers)-1]
	}
	soFar := in.function.tree.name("%v.")
	*last = strings.Replace(*last, in.Result, soFar, 1)
	in.followers = append(in.followers, "  "+in.Result+" = "+compute(soFar))
}

// Replace has another value stand for the instruction's result, while a switch is on.
func (in *Instruction) Replace(s monitor.Switch, irType, value string) {
	isOn := in.IsOn(s)
	in.Override(func(result string) string {
		return fmt.Sprintf("select i1 %s, %s %s, %[2]s %[4]s", isOn, irType, value, result)
	})
}

// ReplaceOperand does the same for an operand that has a NumberType, or is a pointer.
func (in *Instruction) ReplaceOperand(s monitor.Switch, i int, value string) {
	irType := cmp.Or(in.NumberType(i), "ptr")
	in.SetOperand(i, in.Prepare("select i1 %s, %s %s, %[2]s %[4]s", in.IsOn(s), irType, value, in.Operand(i)))
}

// ReplaceCondition does the same for that of a branch. It is still the student's branch, which the monitor must watch.
func (in *Instruction) ReplaceCondition(s monitor.Switch, value string) {
	isOn, chosen := in.IsOn(s), in.function.tree.name("%v.")
	in.prepared = append(in.prepared, fmt.Sprintf("  %s = select i1 %s, i1 %s, i1 %s", chosen, isOn, value, in.Operand(0)))
	in.SetOperand(0, chosen)
}
