package edit

import (
	"slices"
	"strings"
)

// A Place is a whole number that a statement can name: a variable, or a cell of an array.
type Place struct {
	Address  Expression
	Type     string
	Variable *Variable // that it is, or nil for a cell
	Array    *Variable // that a cell's address starts from, or nil

	form     string
	standIns []standIn
}

// A standIn takes the place of a variable in a cell's address. It is a number, or else what another place holds.
type standIn struct {
	of     *Variable
	number string
	place  *Place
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
	return p.withStandIn(standIn{of: v, number: number}, number)
}

// Using returns the cell at which another place of the same type does.
func (p Place) Using(v *Variable, other Place) Place {
	return p.withStandIn(standIn{of: v, place: &other}, other.form)
}

func (p Place) withStandIn(s standIn, form string) Place {
	p.form = strings.ReplaceAll(p.form, "ptr "+s.of.Address+",", "ptr "+form+",")
	p.standIns = append(slices.Clip(p.standIns), s)
	return p
}

// Variables returns those that it takes to name the place.
func (p Place) Variables() []*Variable {
	if p.Variable != nil {
		return []*Variable{p.Variable}
	}
	variables := variablesIn(p.Address.Code)
	for _, s := range p.standIns {
		variables = slices.DeleteFunc(variables, func(v *Variable) bool { return v == s.of })
	}
	for _, s := range p.standIns {
		if s.place != nil {
			variables = append(variables, s.place.Variables()...)
		}
	}
	return variables
}

// IsInSight reports whether a statement in a gap could name the place.
func (p Place) IsInSight(g *Gap) bool {
	inSight := g.Variables()
	return !slices.ContainsFunc(p.Variables(), func(v *Variable) bool { return !slices.Contains(inSight, v) })
}

// Address computes that of a place, and returns its name.
func (c *Code) Address(p Place) string {
	given := map[string]string{}
	for _, s := range p.standIns {
		value := s.number
		if s.place != nil {
			value = c.Load(*s.place)
		}
		for _, in := range p.Address.Code {
			if in.Variable() == s.of {
				given[in.Result] = value
			}
		}
	}
	return c.evaluate(p.Address, given)
}

// Load returns the name of what a place holds.
func (c *Code) Load(p Place) string { return c.Compute("load %s, ptr %s", p.Type, c.Address(p)) }

// Store gives a place a value of its type.
func (c *Code) Store(value string, p Place) { c.Do("store %s %s, ptr %s", p.Type, value, c.Address(p)) }
