package monitor

import (
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// A function is one of the student's, while it is being instrumented.
type function struct {
	*instrumenter
	ir.Function
	body      []ir.Instruction
	defined   map[string]ir.Instruction // the instruction behind each result and each label
	variables map[string]int            // indexes in Variables, by address
	sites     map[string]int            // of loads and calls, by their results
	branches  map[int]int               // the sites of those that are hooked, by their lines of IR
	loops     []extent                  // the outer before the inner
}

// An extent is the lines of IR that a loop takes.
type extent struct{ loop, first, last int }

func (x *instrumenter) instrumentFunction(definition ir.Function) {
	f := &function{
		instrumenter: x, Function: definition, body: definition.Instructions(),
		defined: map[string]ir.Instruction{}, variables: map[string]int{}, sites: map[string]int{}, branches: map[int]int{},
	}
	for _, in := range f.body {
		f.defined[in.Result] = in
	}
	f.findLoops()
	entry := f.body[slices.IndexFunc(f.body, func(in ir.Instruction) bool { return in.Op != "label" && in.Op != "alloca" })]
	entered := f.addSite(ir.Instruction{}, Site{})
	f.hookBefore(entry, "enter(i32 %d)", entered)
	for _, in := range f.body {
		if in.Op == "declare" {
			f.declare(in, entry)
		}
	}
	f.endLentVariables()
	for _, in := range f.body {
		if strings.HasPrefix(in.Result, Unwatched) {
			continue
		}
		switch in.Op {
		case "load":
			f.load(in)
		case "store":
			f.store(in)
		case "call":
			f.call(in)
		case "br", "switch":
			f.branch(in)
		case "ret":
			f.loseLocalResult(in)
			f.hookBefore(in, "leave(i32 %d)", f.addSite(in, f.valued(Return, in.Operands[0].Value)))
		case "sdiv", "udiv", "srem", "urem":
			isZero := f.temporary("%")
			test := fmt.Sprintf("  %s = icmp eq %s %s, 0", isZero, in.Operands[0].Type, in.Operands[1].Value)
			f.before[in.At] = append(f.before[in.At], test)
			f.crashIf(in, isZero, Division)
		}
	}
	f.findBodies(entered)
}

func (f *function) crashIf(in ir.Instruction, condition string, fault Fault) {
	f.hookBefore(in, "crash_if(i32 %d, i1 zeroext %s, i32 %d)", f.addSite(in, Site{}), condition, fault)
}

// addSite completes a site for an instruction, and returns its index.
func (f *function) addSite(in ir.Instruction, s Site) int {
	s.Line, s.Scopes, s.Function = in.Location.Int("line"), scopesOf(in.Location), f.own[f.Name]
	if s.Line == 0 { // such as the storing of a parameter
		s.Line, s.Scopes = f.Debug.Int("line"), []string{f.Debug.ID}
	}
	s.Loop, s.Variable, s.Array = f.loopAt(in.At), None, None
	if s.Kind == Load || s.Kind == Store {
		address := in.Operands[1].Value
		s.Variable, s.Array, s.IsResult = f.variableAt(address), f.arrayAt(address), address == "%retval"
	}
	f.Sites = append(f.Sites, s)
	if in.Result != "" {
		f.sites[in.Result] = len(f.Sites) - 1
	}
	return len(f.Sites) - 1
}

func (f *function) variableAt(address string) int {
	if v, ok := f.variables[address]; ok {
		return v
	} else if v, ok := f.globals[address]; ok {
		return v
	}
	return None
}

// arrayAt returns the variable that an address is a part of, or None.
func (f *function) arrayAt(address string) int {
	root := f.rootOf(address)
	if root == address {
		return None
	}
	return f.variableAt(root)
}

// rootOf returns the pointer that an address was computed from, or else the address.
func (f *function) rootOf(address string) string {
	for f.defined[address].Op == "getelementptr" {
		address = f.defined[address].Operands[1].Value
	}
	return ir.GlobalIn(address)
}

// declare pads a variable, and makes it known. A parameter is known from the
// entry on, because it is stored before it is declared.
func (f *function) declare(in, entry ir.Instruction) {
	address, debug := in.Operands[0].Value, f.module.Node(in.Operands[1].Value)
	if !debug.IsStudents() || in.Operands[2].Value != "!DIExpression()" || !strings.HasPrefix(address, "%") {
		return
	}
	v := f.addVariable(debug, false)
	f.variables[address] = v
	size, flags := fmt.Sprint(f.Variables[v].Type.Size), 0
	if alloca := f.defined[address]; alloca.Op == "alloca" {
		size, flags = f.pad(alloca), isPadded|isUnset
	}
	if debug.Int("arg") > 0 {
		in, flags = entry, flags&^isUnset
	}
	f.hookBefore(in, "declare(i32 %d, ptr %s, i32 %s, i32 %d)", v, address, size, flags)
}

// pad puts room around an alloca, and returns the size within it.
func (f *function) pad(alloca ir.Instruction) (size string) {
	element, whole := alloca.Operands[0].Type, f.temporary("%")
	size = sizeOf(element)
	code := fmt.Sprintf("  %s = alloca { [%d x i8], %s, [%[2]d x i8] }, align 16", whole, padding, element)
	if len(alloca.Operands) > 1 { // an array of variable length
		inner, outer := f.temporary("%"), f.temporary("%")
		code = fmt.Sprintf(
			"  %s = mul %s, %s\n  %s = add i32 %[1]s, %[5]d\n  %[6]s = alloca i8, i32 %[4]s, align 16",
			inner, alloca.Operands[1], size, outer, 2*padding, whole,
		)
		size = inner
	}
	f.module.Lines[alloca.At] = fmt.Sprintf("%s\n  %s = getelementptr i8, ptr %s, i32 %d", code, alloca.Result, whole, padding)
	return size
}

// loseLocalResult does as gcc does: a function that returns the address of its own local returns a null pointer.
func (f *function) loseLocalResult(ret ir.Instruction) {
	if result := ret.Operands[0]; result.Type == "ptr" {
		kept := f.temporary("%")
		call := fmt.Sprintf("  %s = call ptr @__m_result(i32 %d, %s)", kept, f.addSite(ret, Site{}), result)
		f.before[ret.At] = append(f.before[ret.At], call)
		f.module.Lines[ret.At] = "  ret ptr " + kept
	}
}

func (f *function) load(in ir.Instruction) {
	site, size, address := f.addSite(in, Site{Kind: Load}), sizeOf(in.Operands[0].Type), in.Operands[1].Value
	if f.isDirect(address) {
		f.hookBefore(in, "peek(i32 %d, ptr %s, i32 %s)", site, address, size)
		return
	}
	// The monitor may put a harmless address in the place of one that is out of bounds.
	root, safe := f.checkIndexes(in, address), f.temporary("%")
	f.module.Lines[in.At] = fmt.Sprintf("  %s = call ptr @__m_read(i32 %d, ptr %s, ptr %s, i32 %s)\n  %s = load %s, ptr %[1]s, align 1",
		safe, site, address, root, size, in.Result, in.Operands[0].Type)
}

func (f *function) store(in ir.Instruction) {
	site, size, address := f.addSite(in, f.valued(Store, in.Operands[0].Value)), sizeOf(in.Operands[0].Type), in.Operands[1].Value
	if !f.isDirect(address) {
		// The monitor may put a harmless address in the place of one that is out of bounds.
		root, safe := f.checkIndexes(in, address), f.temporary("%")
		f.module.Lines[in.At] = fmt.Sprintf("  %s = call ptr @__m_store(i32 %d, ptr %s, ptr %s, i32 %s)\n  store %s, ptr %[1]s, align 1",
			safe, site, address, root, size, in.Operands[0])
		address = safe
	}
	f.hookAfter(in, "wrote(i32 %d, ptr %s, i32 %s)", site, address, size)
}

// checkWrite checks what the library is about to write.
func (f *function) checkWrite(in ir.Instruction, site int, address, size string) {
	root := f.checkIndexes(in, address)
	f.hookBefore(in, "write(i32 %d, ptr %s, ptr %s, i32 %s)", site, address, root, size)
}

// isDirect reports whether an address is that of a whole variable, and so needs no check.
func (f *function) isDirect(address string) bool {
	return strings.HasPrefix(address, "@") && !strings.HasPrefix(address, literal) || f.defined[address].Op == "alloca"
}

// checkIndexes tells the monitor of each index on the way to an address. It
// returns the pointer that the way starts from.
func (f *function) checkIndexes(access ir.Instruction, address string) (root string) {
	step := f.defined[address]
	if step.Op != "getelementptr" {
		return ir.GlobalIn(address)
	}
	root = f.checkIndexes(access, step.Operands[1].Value)
	length, _, isArray := ir.ArrayType(step.Operands[0].Type)
	switch indexes := step.Operands[2:]; {
	case indexes[len(indexes)-1].Type != "i32":
	case len(indexes) == 1:
		f.hookBefore(access, "index(%s, i32 0)", indexes[0])
	case len(indexes) == 2 && isArray && indexes[1].Value != "0":
		f.hookBefore(access, "index(%s, i32 %s)", indexes[1], length)
	}
	return root
}
