package edit

import (
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine/monitor"
)

// Code is the instructions that an edit runs at a spot.
type Code struct {
	function *Function
	point    int
	lines    []string
}

// Do adds an instruction that has no result.
func (c *Code) Do(format string, args ...any) {
	c.lines = append(c.lines, "  "+fmt.Sprintf(format, args...))
}

// Compute adds one that has, and returns the name of that. The monitor does not watch it.
func (c *Code) Compute(format string, args ...any) string {
	name := c.function.tree.name(monitor.Unwatched)
	c.Do("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

// LoadInt returns the name of the int at an address.
func (c *Code) LoadInt(address string) string { return c.Compute("load i32, ptr %s", address) }

// StoreInt stores a value at an address.
func (c *Code) StoreInt(value, address string) { c.Do("store i32 %s, ptr %s", value, address) }

// CopyInt stores the int at one address at another.
func (c *Code) CopyInt(from, to string) { c.StoreInt(c.LoadInt(from), to) }

// IsSet returns the name of a value of type i1, which tells that a cell is not 0.
func (c *Code) IsSet(cell Place) string {
	return c.Compute("icmp ne %s %s, 0", cell.Type, c.Load(cell))
}

// startBlock must follow each branch.
func (c *Code) startBlock(label string) { c.lines = append(c.lines, label+":") }

func (c *Code) newLabel() string { return c.function.tree.name(monitor.EditLabel) }

// Branch adds an instruction that ends a block.
func (c *Code) Branch(format string, args ...any) {
	c.Do(format, args...)
	c.startBlock(c.newLabel())
}

// GoTo goes on at a gap.
func (c *Code) GoTo(g *Gap) { c.Branch("br label %s", g.target()) }

// GoToIf goes on at a gap, if a value of type i1 is true.
func (c *Code) GoToIf(condition string, g *Gap) { c.branchIf(condition, g.target()) }

func (c *Code) branchIf(condition, label string) {
	onward := c.newLabel()
	c.Do("br i1 %s, label %s, label %%%s", condition, label, onward)
	c.startBlock(onward)
}

// If runs the code that a function adds only where a value of type i1 is true.
func (c *Code) If(condition string, add func()) {
	inside, after := c.newLabel(), c.newLabel()
	c.Do("br i1 %s, label %%%s, label %%%s", condition, inside, after)
	c.startBlock(inside)
	add()
	c.Do("br label %%%s", after)
	c.startBlock(after)
}

// Break leaves a loop. It reports false for one that has no end.
func (c *Code) Break(loop *Statement) bool {
	if loop.exit != nil {
		c.Branch("br label %s", loop.exit.Result)
	}
	return loop.exit != nil
}

// BreakAtTile is Break, if a cell is not 0.
func (c *Code) BreakAtTile(loop *Statement, cell Place) bool {
	if loop.exit != nil {
		c.branchIf(c.IsSet(cell), loop.exit.Result)
	}
	return loop.exit != nil
}

// GoBack goes back to a gap so many times in a row, and then on; or every time, for 0.
func (c *Code) GoBack(g *Gap, times int) {
	c.GoToIf(c.Compute("call zeroext i1 @__m_again(i32 %d)", times), g)
}

// Call calls one of the student's functions, and drops any result. Each argument has its type before it.
func (c *Code) Call(f *Function, arguments []string) {
	result := ""
	if f.Result != "void" {
		result = c.function.tree.name("%v.") + " = "
	}
	c.Do("%scall %s %s(%s)", result, f.Result, f.Symbol, strings.Join(arguments, ", "))
}

// Copy runs some statements, which the spot's gap must be able to take.
func (c *Code) Copy(statements ...*Statement) {
	for _, s := range statements {
		c.copy(s)
	}
}

// CopyStoring adds a statement that is a call, and stores its result in a variable.
func (c *Code) CopyStoring(s *Statement, v *Variable) {
	c.copy(s)
	result, _, _ := strings.Cut(strings.TrimSpace(c.lines[len(c.lines)-1]), " = ")
	c.Do("store %s %s, ptr %s", v.Type, result, v.Address)
}

func (c *Code) copy(s *Statement) {
	prefix, entry := c.function.tree.name("%at")+monitor.OfACopy, c.newLabel()
	names := map[string]string{}
	for _, in := range s.Code {
		if in.Result != "" {
			names[in.Result] = prefix + in.Result[1:]
		}
	}
	c.Do("br label %%%s", entry)
	c.startBlock(entry)
	for _, in := range s.Code {
		switch in.Op {
		case "declare":
		case "label":
			c.startBlock(names[in.Result][1:])
		case "phi": // It may name the block that the statement starts in.
			c.lines = append(c.lines, renamed(renamed(in.written, names), map[string]string{s.labelAbove(): "%" + entry}))
		default:
			c.lines = append(c.lines, renamed(in.written, names))
		}
	}
	if s.Last().endsBlock() {
		c.startBlock(c.newLabel())
	}
	c.function.tree.copied += len(s.Code)
}

// labelAbove returns that of the block which a statement starts in.
func (s *Statement) labelAbove() string {
	for _, in := range slices.Backward(s.Block.Function.code[:s.Code[0].index]) {
		if in.Op == "label" {
			return in.Result
		}
	}
	return ""
}

// An Expression is a value, and the instructions that compute it. They change nothing, so they can run anywhere.
type Expression struct {
	Value string
	Code  []*Instruction
}

// Expression returns that of an operand. It reports false if computing it again could have an effect.
func (in *Instruction) Expression(operand int) (_ Expression, isPure bool) {
	e := Expression{Value: in.Operands[operand].Value}
	isPure = e.gather(in.Source(operand))
	return e, isPure
}

// pure lists the operations that only compute.
var pure = strings.Fields("load getelementptr add sub mul sdiv srem shl sext zext trunc")

func (e *Expression) gather(in *Instruction) bool {
	if in == nil || in.Statement == nil || slices.Contains(e.Code, in) { // It is there from the function's start.
		return true
	}
	if !slices.Contains(pure, in.Op) && !in.isSubscript() && !in.isSize() {
		return false
	}
	for _, name := range localName.FindAllString(in.written, -1) {
		if name != in.Result && !e.gather(in.function.defined[name]) {
			return false
		}
	}
	e.Code = append(e.Code, in)
	return true
}

// Evaluate computes an expression again, and returns the name of its value.
func (c *Code) Evaluate(e Expression) string { return c.evaluate(e, nil) }

// evaluate is given values to use in the place of some of the expression's results.
func (c *Code) evaluate(e Expression, given map[string]string) string {
	names := map[string]string{}
	for _, in := range e.Code {
		if value, isGiven := given[in.Result]; isGiven {
			names[in.Result] = value
		} else {
			names[in.Result] = c.Compute("%s", renamed(in.With(nil), names))
		}
	}
	return renamed(e.Value, names)
}

// form is the same for two expressions that are written alike.
func (e Expression) form() string {
	names, lines := map[string]string{}, []string{}
	for i, in := range e.Code {
		text, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(in.written), in.Result), ", !dbg")
		lines, names[in.Result] = append(lines, renamed(text, names)), fmt.Sprint("%", i)
	}
	return strings.Join(append(lines, renamed(e.Value, names)), "\n")
}
