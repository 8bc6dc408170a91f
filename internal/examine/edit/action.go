package edit

import (
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine/monitor"
)

// This file adds short statements to a gap. There can be dozens in each, so they share one piece of code, and monitor.c acts them out.

// A Place is a whole number that a statement can name: a variable, or a cell of an array.
type Place struct {
	Address  Expression
	Type     string
	Variable *Variable         // that it is, or nil for a cell
	Array    *Variable         // that a cell's address starts from, or nil
	Given    map[string]string // values to use in the place of some variables; see Code.Evaluate

	form string
}

// Place returns the variable as one.
func (v *Variable) Place() Place {
	return Place{Address: Expression{Value: v.Address}, Type: v.Type, Variable: v, form: v.Address}
}

// Cell returns the one that an instruction reads or writes, if its address can be computed again. in may be nil.
func (in *Instruction) Cell() (_ Place, isOne bool) {
	if !in.IsAccess() || in.Variable() != nil || sizes[in.Operands[0].Type] == 0 || in.Line() == 0 {
		return Place{}, false
	}
	address, isPure := in.Expression(1)
	if source := in.Source(1); !isPure || source != nil && source.Op == "alloca" {
		return Place{}, false
	}
	return Place{Address: address, Type: in.Operands[0].Type, Array: arrayOf(in, address), form: address.form()}, true
}

// Cells returns those that some instructions read or write, each once.
func Cells(code []*Instruction) (cells []Place) {
	for _, in := range code {
		if cell, isOne := in.Cell(); isOne && !slices.ContainsFunc(cells, cell.Is) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// PassedCells returns the cells of type int whose addresses some instructions hand to a function, as to a swap.
func PassedCells(code []*Instruction) (cells []Place) {
	for _, call := range code {
		if call.Op != "call" || call.Reads() {
			continue
		}
		for i := range call.Operands {
			if address, isPure := call.Expression(i); isPure && call.Source(i).leadsToAnInt() {
				cells = append(cells, Place{Address: address, Type: "i32", Array: call.Source(i).Array(), form: address.form()})
			}
		}
	}
	return cells
}

// leadsToAnInt reports whether an instruction, which may be nil, takes the last index of an array of them.
func (in *Instruction) leadsToAnInt() bool {
	_, index, isIndexing := in.Index()
	if !isIndexing || in.Op == "call" {
		return false
	}
	indexed := in.Operands[0].Type
	return indexed == "i32" || index == 3 && strings.HasSuffix(indexed, " x i32]")
}

// arrayOf returns the variable that an access leads into, or nil. For a member of a struct, that is the first one that it names.
func arrayOf(access *Instruction, address Expression) *Variable {
	if array := access.Array(); array != nil {
		return array
	}
	named := append(variablesIn(address.Code), access.variables()...)
	if i := slices.IndexFunc(named, func(v *Variable) bool { return !v.IsNumber() }); i >= 0 {
		return named[i]
	}
	return nil
}

// Is reports whether two places are written alike.
func (p Place) Is(other Place) bool { return p.form == other.form }

// With returns the cell at which a number stands in the place of a variable.
func (p Place) With(v *Variable, number string) Place {
	p.Given, p.form = map[string]string{}, p.form+" with "+v.Address+" = "+number
	for _, in := range p.Address.Code {
		if in.Variable() == v {
			p.Given[in.Result] = number
		}
	}
	return p
}

// Variables returns those that it takes to name the place.
func (p Place) Variables() []*Variable {
	return variablesIn(slices.DeleteFunc(slices.Clone(p.Address.Code), func(in *Instruction) bool { return p.Given[in.Result] != "" }))
}

// IsInSight reports whether a statement in a gap could name the place.
func (p Place) IsInSight(g *Gap) bool {
	inSight := g.Variables()
	return !slices.ContainsFunc(p.Variables(), func(v *Variable) bool { return !slices.Contains(inSight, v) })
}

// A Verb is what a short statement does. monitor.c has the same list.
type Verb int

// The verbs. Those that guard leave out the next statement, or the rest of the block, unless their test holds.
const (
	Set Verb = iota // to a number
	Add             // a number
	Double
	Take        // another place's value, and add a number
	TakeInstead // another place's value, and leave out the next statement
	GuardByTile
	GuardBySpace
	GuardRestByTile
	GuardRestBySpace
)

// An Action is a short statement.
type Action struct {
	Verb   Verb
	Target Place
	Source Place // where Take and TakeInstead get their value
	Number int   // from -MaxNumber to MaxNumber
}

// MaxNumber is the most that fits into the 12 bits which a switch has left for an Action's Number.
const MaxNumber = 1<<11 - 1

type actions struct {
	on     monitor.Switch
	places []Place
}

// Act returns the switch that adds a short statement to the gap.
func (g *Gap) Act(a Action) monitor.Switch {
	if g.actions.on.Point == 0 {
		g.actions.on = g.function.tree.NewSwitch()
	}
	target, source := g.actions.indexOf(a.Target), 0
	if a.Verb == Take || a.Verb == TakeInstead {
		source = g.actions.indexOf(a.Source)
	}
	return monitor.Switch{Point: g.actions.on.Point, Value: int(a.Verb) | target<<4 | source<<12 | a.Number<<20}
}

func (a *actions) indexOf(p Place) int {
	if !slices.ContainsFunc(a.places, p.Is) {
		a.places = append(a.places, p)
	}
	return slices.IndexFunc(a.places, p.Is)
}

// finishActions hands all the gap's places to the monitor, which says how much to leave out.
func (g *Gap) finishActions() {
	if g.actions.on.Point == 0 {
		return
	}
	c := g.When(g.actions.on)
	var arguments strings.Builder
	for _, p := range g.actions.places {
		fmt.Fprintf(&arguments, ", ptr %s, i32 %d", c.Evaluate(p.Address, p.Given), sizes[p.Type])
	}
	leftOut := c.Compute("call i32 (i32, i32, ...) @__m_act(i32 %d, i32 %d%s)", g.actions.on.Point, len(g.actions.places), &arguments)
	onward := c.newLabel()
	c.Do("switch i32 %s, label %%%s [", leftOut, onward)
	if g.Next.IsMovable() && g.Next.After() != nil {
		c.Do("  i32 1, label %s", g.Next.After().target())
	}
	if g.Next != nil && g.CanSkipRest() {
		c.Do("  i32 2, label %s", g.Block.End().target())
	}
	c.Do("]")
	c.startBlock(onward)
}

// CanSkipRest reports whether a run can go from the gap straight to the end of its block.
func (g *Gap) CanSkipRest() bool {
	for s := g.Next; s != nil; s = s.Next() {
		if !s.IsMovable() && s.Kind != Declaration && s.Initialises == nil {
			return false
		}
	}
	return g.Block.End() != nil
}
