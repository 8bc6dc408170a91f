package edit

import (
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// A Function is one of the student's.
type Function struct {
	Name       string // as the student has named it
	Symbol     string // its name in the IR, with the @
	Line       int
	Result     string       // its type in the IR
	Struct     string       // the type of a result that it writes through its first argument, or ""
	Arguments  []ir.Operand // that it takes, of which only the types matter
	Parameters []*Variable
	Body       *Block

	tree      *Tree
	code      []*Instruction
	defined   map[string]*Instruction // the instruction behind each result and each label
	lastUse   map[string]int          // the index in code of each value's and label's
	variables map[string]*Variable    // its own and the globals, by their addresses in the IR
}

// localName matches that of a value or a label.
var localName = regexp.MustCompile(`%[\w.]+`)

var structResult = regexp.MustCompile(` sret\((%[\w.]+|%"[^"]+")\)`)

func newFunction(t *Tree, from ir.Function) *Function {
	head, _, _ := strings.Cut(t.module.Lines[from.At], " "+from.Name+"(")
	f := &Function{
		Name: from.Debug.Field("name"), Symbol: from.Name, Line: from.Debug.Int("line"),
		Result: head[strings.LastIndexByte(head, ' ')+1:], Arguments: from.Parameters,
		tree: t, defined: map[string]*Instruction{}, lastUse: map[string]int{}, variables: map[string]*Variable{},
	}
	if match := structResult.FindStringSubmatch(t.module.Lines[from.At]); match != nil {
		f.Struct = match[1]
	}
	for i, in := range from.Instructions() {
		written := strings.Join(t.module.Lines[in.At:in.End], "\n")
		f.code = append(f.code, &Instruction{
			Instruction: in, function: f, line: in.Location.Int("line"), index: i, written: written, text: written,
		})
		if in.Op == "label" {
			f.code[i].written = in.Result[1:] + ":" // without the comment that lists its predecessors
		}
		if in.Result != "" {
			f.defined[in.Result] = f.code[i]
		}
		for _, name := range localName.FindAllString(f.code[i].written, -1) {
			if in.Op != "phi" || !f.defined[name].isLabel() { // That only says where a run has come from.
				f.lastUse[name] = i
			}
		}
	}
	f.findVariables()
	f.Body = f.parseBody()
	return f
}

func (f *Function) findVariables() {
	for _, g := range f.tree.Globals {
		f.variables[g.Address] = g
	}
	for _, in := range f.code {
		if in.Op != "declare" {
			continue
		}
		address, debug := in.Operands[0].Value, f.tree.module.Node(in.Operands[1].Value)
		if room := f.defined[address]; room != nil && room.Op == "alloca" && len(room.Operands) == 1 && debug.IsStudents() {
			in.declares = newVariable(address, room.Operands[0].Type, debug, "")
			f.variables[address] = in.declares
			if debug.Int("arg") > 0 {
				f.Parameters = append(f.Parameters, in.declares)
			}
		}
	}
}

// isTemporary reports whether an address is that of a struct which Clang makes for one expression, as for x = f(x).
func (f *Function) isTemporary(address string) bool {
	room := f.defined[address]
	return room != nil && room.Op == "alloca" && f.variables[address] == nil && strings.Contains(address, "tmp")
}

// write puts the function back into the module's lines, with all its edits.
func (f *Function) write() {
	var written, present string // the labels of the block that we are in, before the edits and with them
	ends := map[string]string{} // the label under which each written block has ended, which a phi must name
	for _, in := range f.code {
		ahead, text := slices.Concat(in.before.lines(), in.prepared), in.text
		for _, line := range ahead {
			if label, isLabel := strings.CutSuffix(line, ":"); isLabel {
				present = "%" + label
			}
		}
		switch in.Op {
		case "label":
			written, present = in.Result, in.Result
		case "phi":
			text = renamed(text, ends)
		}
		ends[written] = present
		clear(f.tree.module.Lines[in.At:in.End])
		f.tree.module.Lines[in.At] = strings.Join(slices.Concat(ahead, []string{text}, in.followers, in.after.lines()), "\n")
	}
}

// renamed returns a line with other names for some values and labels.
func renamed(line string, names map[string]string) string {
	return localName.ReplaceAllStringFunc(line, func(name string) string {
		if other, isRenamed := names[name]; isRenamed {
			return other
		}
		return name
	})
}
