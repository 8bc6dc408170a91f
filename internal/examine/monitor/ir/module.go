// Package ir reads the LLVM IR that Clang prints at -O0 with debug information.
// It knows as much of the language as package monitor needs, and keeps the
// rest as lines of text.
package ir

import (
	"strconv"
	"strings"
)

// A Module is a compiled file.
type Module struct {
	Lines     []string
	Globals   []Global   // those that the module defines
	Functions []Function // those that it defines
	metadata  map[string]string
}

// A Global is a variable outside any function, or a static one.
type Global struct {
	At          int    // index in Lines
	Name        string // with its @
	Linkage     string // the words before "global" or "constant"
	Constant    bool
	Initialiser Operand
	Debug       Node // a DIGlobalVariable
}

// A Function is a function's definition.
type Function struct {
	At         int    // index of its first line
	Name       string // with its @
	Parameters []Operand
	Debug      Node // a DISubprogram
	module     *Module
}

// Parse reads a module. What it does not understand, it passes over.
func Parse(text string) *Module {
	m := &Module{Lines: strings.Split(text, "\n"), metadata: map[string]string{}}
	for _, line := range m.Lines {
		if strings.HasPrefix(line, "!") {
			id, node, _ := strings.Cut(line, " = ")
			m.metadata[id] = strings.TrimPrefix(node, "distinct ")
		}
	}
	for at, line := range m.Lines {
		switch {
		case strings.HasPrefix(line, "@"):
			m.addGlobal(at, line)
		case strings.HasPrefix(line, "define "):
			name, parameters := callee(line)
			m.Functions = append(m.Functions, Function{at, name, parameters, m.attached(line, "!dbg"), m})
		}
	}
	return m
}

func (m *Module) addGlobal(at int, line string) {
	name, rest, _ := strings.Cut(line, " = ")
	words := split(split(rest, ',')[0], ' ')
	for i, word := range words {
		if (word == "global" || word == "constant") && i+2 < len(words) {
			m.Globals = append(m.Globals, Global{
				At: at, Name: name, Linkage: strings.Join(words[:i], " "), Constant: word == "constant",
				Initialiser: Operand{Type: words[i+1], Value: strings.Join(words[i+2:], " ")},
				Debug:       m.attached(line, "!dbg").Node("var"),
			})
			return
		}
	}
}

// attached returns the metadata that a line carries under a name, such as !dbg.
func (m *Module) attached(line, name string) Node {
	i := strings.LastIndex(line, " "+name+" ")
	if i < 0 {
		return Node{}
	}
	id, _, _ := strings.Cut(line[i+len(name)+2:], " ")
	return m.Node(strings.TrimSuffix(id, ","))
}

// A Node is a piece of metadata. The zero Node stands for none, and has no fields.
type Node struct {
	ID     string   // such as !12
	Kind   NodeKind // empty for a list
	fields []string
	module *Module
}

// A NodeKind is the word before a node's fields.
type NodeKind string

// The kinds that are told apart.
const (
	Location     NodeKind = "DILocation"
	Subprogram   NodeKind = "DISubprogram"
	LexicalBlock NodeKind = "DILexicalBlock"
	BasicType    NodeKind = "DIBasicType"
)

// Node returns the node with an id.
func (m *Module) Node(id string) Node {
	text, ok := m.metadata[id]
	open := strings.IndexAny(text, "({")
	if !ok || open < 1 {
		return Node{}
	}
	return Node{id, NodeKind(text[1:open]), split(text[open+1:len(text)-1], ','), m}
}

// Field returns a field's value, without quotes, or "".
func (n Node) Field(name string) string {
	for _, field := range n.fields {
		if value, ok := strings.CutPrefix(field, name+": "); ok {
			return Unquote(value)
		}
	}
	return ""
}

// Int returns a field's value, or 0 if it is no number.
func (n Node) Int(name string) int {
	value, _ := strconv.Atoi(n.Field(name))
	return value
}

// Node returns the node that a field refers to.
func (n Node) Node(name string) Node {
	if n.module == nil {
		return Node{}
	}
	return n.module.Node(n.Field(name))
}

// List returns the nodes in a list.
func (n Node) List() (nodes []Node) {
	for _, id := range n.fields {
		nodes = append(nodes, n.module.Node(id))
	}
	return nodes
}

// TextIn returns the rest of the source's line from a Location on, or "".
func (n Node) TextIn(lines []string) string {
	row, column := n.Int("line")-1, n.Int("column")-1
	if row < 0 || row >= len(lines) || column < 0 || column >= len(lines[row]) {
		return ""
	}
	return lines[row][column:]
}

// IsStudents reports whether a function or a variable is written in the program's own file.
func (n Node) IsStudents() bool {
	return strings.HasPrefix(n.Node("file").Field("filename"), "main.c") &&
		n.Field("name") != "" && !strings.Contains(n.Field("flags"), "DIFlagArtificial")
}

// GlobalIn returns the global that a constant address is a part of, or else the address.
func GlobalIn(address string) string {
	if at := strings.IndexByte(address, '@'); at > 0 {
		return address[at : at+strings.IndexAny(address[at:], ", )")]
	}
	return address
}

// Unquote undoes the quoting of a string, in which \XX is a byte.
func Unquote(value string) string {
	if !strings.HasPrefix(value, `"`) {
		return value
	}
	if text, err := strconv.Unquote(strings.ReplaceAll(value, `\`, `\x`)); err == nil {
		return text
	}
	return strings.Trim(value, `"`)
}
