package edit

import (
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// A Variable is one of the student's.
type Variable struct {
	Name    string
	Line    int
	Address string
	Type    string // as the IR writes it, such as [4 x i32]
	Initial string // the value that a global or a static starts with; "" for any other

	function string // the debug node of the one that a static is in
}

func newVariable(address, irType string, debug ir.Node, initial string) *Variable {
	v := &Variable{Name: debug.Field("name"), Line: debug.Int("line"), Address: address, Type: irType, Initial: initial}
	if scope := debug.Node("scope"); initial != "" && scope.Kind == ir.Subprogram {
		v.function = scope.Field("name")
	}
	return v
}

// IsGlobal reports whether it outlives calls, as a static does too.
func (v *Variable) IsGlobal() bool { return v.Initial != "" }

// IsStatic reports whether it is declared inside a function, and yet outlives its calls.
func (v *Variable) IsStatic() bool { return v.function != "" }

// IsClangs reports whether the student has not declared it: it is this, or belongs to a range-based for.
func (v *Variable) IsClangs() bool { return v.Name == "this" || strings.HasPrefix(v.Name, "__") }

// IsNumber reports whether it is one whole number.
func (v *Variable) IsNumber() bool { return sizes[v.Type] > 0 }

// IsArray reports whether it is an array of C's.
func (v *Variable) IsArray() bool { return strings.HasPrefix(v.Type, "[") }

// IsObject reports whether it is of a struct or a class.
func (v *Variable) IsObject() bool { return strings.HasPrefix(v.Type, "%") }

// sizes has the bytes in each type of whole number.
var sizes = map[string]int{"i8": 1, "i16": 2, "i32": 4, "i64": 8}

// variablesIn returns those that some instructions name, and do not declare themselves.
func variablesIn(code []*Instruction) (used []*Variable) {
	var declared []*Variable
	for _, in := range code {
		declared = append(declared, in.declares)
		for _, v := range in.variables() {
			if !slices.Contains(used, v) && !slices.Contains(declared, v) {
				used = append(used, v)
			}
		}
	}
	return used
}

// Names reports whether an instruction has a variable's address, or a fixed place in it, as an operand.
func (in *Instruction) Names(v *Variable) bool { return slices.Contains(in.variables(), v) }

func (in *Instruction) variables() (named []*Variable) {
	for _, o := range in.Operands {
		if v := in.function.variables[ir.GlobalIn(o.Value)]; v != nil {
			named = append(named, v)
		}
	}
	return named
}

// Variables returns those in sight at the gap, the nearest last.
func (g *Gap) Variables() []*Variable {
	f := g.Block.Function
	var inner []*Variable
	for b, next := g.Block, g.Next; ; b, next = b.Owner.Block, b.Owner {
		var own []*Variable
		if b.Owner != nil {
			own = declaredIn(b.Owner.Start)
		}
		for _, s := range b.Statements {
			if s == next {
				break
			}
			if s.Kind == Declaration {
				own = append(own, declaredIn(s.Code)...)
			}
		}
		inner = append(own, inner...)
		if b.Owner == nil {
			break
		}
	}
	globals := slices.DeleteFunc(slices.Clone(f.tree.Globals), func(v *Variable) bool { return v.IsStatic() && v.function != f.Name })
	return withoutHidden(slices.Concat(globals, f.Parameters, inner))
}

// withoutHidden leaves out each variable whose name a later one has taken.
func withoutHidden(variables []*Variable) []*Variable {
	last := make(map[string]*Variable, len(variables))
	for _, v := range variables {
		last[v.Name] = v
	}
	return slices.DeleteFunc(variables, func(v *Variable) bool { return last[v.Name] != v })
}

func declaredIn(code []*Instruction) (declared []*Variable) {
	for _, in := range code {
		if in.declares != nil {
			declared = append(declared, in.declares)
		}
	}
	return declared
}

// Sees reports whether all the variables of some instructions are in sight at the gap.
func (g *Gap) Sees(code []*Instruction) bool {
	inSight := g.Variables()
	return !slices.ContainsFunc(variablesIn(code), func(v *Variable) bool { return !slices.Contains(inSight, v) })
}

// VariablesInSight returns those that the instruction could name, the nearest last.
func (in *Instruction) VariablesInSight() []*Variable {
	return append(in.Statement.Before().Variables(), declaredIn(in.Statement.Start)...)
}

// Variables returns those that a statement names, but for any that it declares.
func (s *Statement) Variables() []*Variable { return variablesIn(s.Code) }
