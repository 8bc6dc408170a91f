// Package monitor makes a student's program watch itself. Instrument rewrites
// the program's IR to call monitor.c, which counts its steps, checks each access
// against the variable that it is meant for, and can record all that happens.
package monitor

import "strconv"

// A Map tells what the numbers in a run's reports and events stand for.
type Map struct {
	Sites     []Site
	Variables []Variable
	Loops     []Loop
	Bodies    []Body
}

// None is the index of no site, variable or loop.
const None = -1

// A Site is a place in the program that calls the monitor.
type Site struct {
	Kind     SiteKind
	Line     int
	Function string
	Scopes   []string // the debug scopes that it is in, from the innermost
	Loop     int      // the innermost loop that it is in, or None
	Variable int      // the variable that it reads or writes by name, or None
	Array    int      // the variable that it reads or writes a part of; None if it goes through a pointer
	IsResult bool     // it reads or writes the place in which a function with several returns keeps its result

	// Sources tells what the value that is stored, tested or returned is made of.
	Sources []Source

	Callee    string     // the function that a call calls
	Arguments [][]Source // where each argument of a call comes from
	IsLibrary bool       // the call leaves the student's code

	IsTail bool // nothing follows the call in its function

	IsPlainTest bool // the branch compares variables and Constants, with no calculation
	Constants   []int

	IsLoopTest bool // the branch decides whether its loop goes on
	Repeats    bool // when taken, the branch starts its loop's next round
}

// Named returns the variable that a site reads or writes, whole or in part, or None.
func (s Site) Named() int { return max(s.Variable, s.Array) }

// A SiteKind is what a site does.
type SiteKind int

// The kinds of site.
const (
	Other SiteKind = iota
	Load
	Store
	Test
	Return
	Call
	InputCall // a call of the library that reads from stdin
	PrintCall // a call of the library that writes to stdout
)

// A Source is where a value comes from: a site that reads, a call's result, or
// one of the function's parameters.
type Source struct {
	Site      int // None for a parameter
	Parameter int
	Use       Use
}

// A Use is the most that is done to a value on its way.
type Use int

// The uses, in rising order.
const (
	Copy Use = iota
	Computation
	Comparison
)

// A Loop is a for, while or do statement, or a goto that leads back.
type Loop struct {
	Line   int
	Parent int // the loop around it in the same function, or None
}

// A Variable is one of the student's.
type Variable struct {
	Name     string
	Line     int
	Scope    string // empty for a global
	IsGlobal bool   // or static: it starts at 0, and outlives calls
	Type     Type
}

// A Type is as much of a C type as is needed to name and show its numbers.
type Type struct {
	Size      int // in bytes; 0 for an array of variable length
	IsInteger bool
	Element   *Type    // set for an array
	Members   []Member // set for a struct
}

// A Member is a part of a struct.
type Member struct {
	Name   string
	Line   int
	Offset int
	Type   Type
}

// Overrun returns the declaration of the array that a report is about: its variable, or a member of that.
// It is known if only one of those has the report's length.
func (m *Map) Overrun(r Report) (_ Variable, isKnown bool) {
	if r.Variable < 0 || r.Variable >= len(m.Variables) {
		return Variable{}, false
	}
	parts := m.Variables[r.Variable].partsWith(r.Length)
	if len(parts) != 1 {
		return Variable{}, false
	}
	return parts[0], true
}

// partsWith returns the variable and its members, as far as they are declared with a length.
func (v Variable) partsWith(length int) (parts []Variable) {
	t := v.Type
	for ; t.Element != nil; t = *t.Element {
		if t.Size == length*t.Element.Size {
			parts = []Variable{v}
		}
	}
	for _, m := range t.Members {
		parts = append(parts, Variable{Name: m.Name, Line: m.Line, Type: m.Type}.partsWith(length)...)
	}
	return parts
}

// Path returns how C names the part at an offset, as in "[2][0]" or ".cells[3]".
func (t Type) Path(offset int) string {
	if t.Element != nil && t.Element.Size > 0 {
		return "[" + strconv.Itoa(offset/t.Element.Size) + "]" + t.Element.Path(offset%t.Element.Size)
	}
	for _, m := range t.Members {
		if m.Offset <= offset && offset < m.Offset+m.Type.Size {
			return "." + m.Name + m.Type.Path(offset-m.Offset)
		}
	}
	return ""
}

// Encloses reports whether a site is inside a loop, at any depth.
func (m *Map) Encloses(loop int, site Site) bool {
	for inner := site.Loop; inner != None; inner = m.Loops[inner].Parent {
		if inner == loop {
			return true
		}
	}
	return false
}
