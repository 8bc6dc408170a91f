package monitor

import (
	"slices"

	"slide2048/internal/examine/monitor/ir"
)

// This file finds the pointers that outlive a block's variable, as p does after { int column[4]; p = column; }

// endLentVariables tells the monitor that such a variable is gone, wherever code outside its block may use it. The IR
// does not mark a block's end, and the flag that would make it do so changes each break and continue.
func (f *function) endLentVariables() {
	for _, variable := range f.lentVariables() {
		for _, in := range f.body {
			isAUse := in.Op == "call" || (in.Op == "load" || in.Op == "store") && !f.isDirect(in.Operands[1].Value)
			if scopes := scopesOf(in.Location); isAUse && scopes != nil && !slices.Contains(scopes, f.Variables[variable].Scope) {
				f.hookBefore(in, "ended(i32 %d)", variable)
			}
		}
	}
}

// lentVariables returns the numbers and arrays of inner blocks whose address is stored where it may outlast them.
// An object is left out, since its destructor is called from outside its block.
func (f *function) lentVariables() (lent []int) {
	for _, in := range f.body {
		if in.Op != "store" || in.Operands[0].Type != "ptr" {
			continue
		}
		variable, isOwn := f.variables[f.rootOf(in.Operands[0].Value)]
		if !isOwn || slices.Contains(lent, variable) {
			continue
		}
		if v := f.Variables[variable]; v.Type.holdsOnlyIntegers() && v.Scope != f.Debug.ID && !f.staysWithin(in, v.Scope) {
			lent = append(lent, variable)
		}
	}
	return lent
}

func (t Type) holdsOnlyIntegers() bool {
	return t.IsInteger || t.Element != nil && t.Element.holdsOnlyIntegers()
}

// staysWithin reports whether a store sets a variable that ends no later than a block.
func (f *function) staysWithin(store ir.Instruction, block string) bool {
	target := store.Operands[1].Value
	pointer := f.variableAt(f.rootOf(target))
	if pointer == None {
		return f.defined[target].Op == "alloca" // one of the compiler's own, as for the range of a for
	}
	scopes := scopesOf(store.Location) // from the innermost
	ofPointer := slices.Index(scopes, f.Variables[pointer].Scope)
	return 0 <= ofPointer && ofPointer <= slices.Index(scopes, block)
}
