// Package recordtest lets a test write a student's program in Go, and gives the
// record that monitor.c would make of it. It needs no compiler.
//
// Each statement takes the number of the line that it stands for.
package recordtest

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/exercise/judge"
)

// Survey surveys a program, whose further runs are then made by the survey's Run.
func Survey(main func(*Machine)) (*record.Survey, error) {
	sites := &monitor.Map{} // It grows as runs come to new statements.
	return record.Take(sites, func(c judge.Case) (monitor.Result, error) {
		m := &Machine{sites: sites, input: c, loop: monitor.None, memory: map[int]int{}, free: 1 << 10}
		m.emit(monitor.Entered, m.site(0, monitor.Site{}), 0, 0)
		main(m)
		m.emit(monitor.Left, m.site(0, monitor.Site{}), 0, 0)
		return m.result, nil
	})
}

// A Machine is one run of a program.
type Machine struct {
	sites  *monitor.Map
	result monitor.Result

	input   judge.Case
	scanned int         // how many of the input's numbers have been read
	memory  map[int]int // the value at each address
	free    int         // the lowest address that no variable has
	loop    int         // the innermost loop that is running
	reads   int         // how many the present statement has made
}

// A Place is a variable, or a part of one.
type Place struct {
	variable, address int
	of                monitor.Type
}

// At returns an element of an array.
func (p Place) At(indices ...int) Place {
	for _, i := range indices {
		p = Place{p.variable, p.address + i*p.of.Element.Size, *p.of.Element}
	}
	return p
}

// The sizes of C's types.
const (
	Char = 1
	Int  = 4
)

// Declare declares a global, which is an array if it has lengths.
func (m *Machine) Declare(line, size int, name string, lengths ...int) Place {
	t := monitor.Type{Size: size, IsInteger: true}
	for _, length := range slices.Backward(lengths) {
		t = monitor.Type{Size: length * t.Size, Element: new(t)}
	}
	v := monitor.Variable{Name: name, Line: line, IsGlobal: true, Type: t}
	p := Place{indexIn(&m.sites.Variables, v, func(known monitor.Variable) bool { return known.Name == name }), m.free, t}
	m.free += t.Size
	m.result.Events = append(m.result.Events, monitor.Event{Kind: monitor.Declared, Site: p.variable, Address: p.address, Size: t.Size})
	return p
}

// Scan reads the input's next number.
func (m *Machine) Scan(line int, to Place) {
	site := m.site(line, monitor.Site{Kind: monitor.InputCall, Callee: "scanf", IsLibrary: true})
	m.emit(monitor.Called, site, 0, 0)
	m.store(monitor.Changed, site, to, *m.input.Number(m.scanned))
	m.emit(monitor.Input, site, to.address, 0)
	m.scanned++
	rest := m.input.String()
	for i := range m.scanned {
		_, rest, _ = strings.Cut(rest, strconv.Itoa(*m.input.Number(i)))
	}
	m.result.InputTaken = len(m.input.String()) - len(rest)
}

// Read returns what a place holds.
func (m *Machine) Read(line int, from Place) Value {
	m.reads++
	// The scope tells one read of a statement from the next.
	site := m.siteOn(from, line, monitor.Site{Kind: monitor.Load, Scopes: []string{strconv.Itoa(m.reads)}})
	m.emit(monitor.Read, site, from.address, m.memory[from.address])
	return Value{m.memory[from.address], []monitor.Source{{Site: site}}}
}

// Write assigns a value to a place.
func (m *Machine) Write(line int, to Place, v Value) {
	m.store(monitor.Wrote, m.siteOn(to, line, monitor.Site{Kind: monitor.Store, Sources: v.sources}), to, v.number)
}

// Print is printf.
func (m *Machine) Print(line int, format string, values ...Value) {
	call := monitor.Site{Kind: monitor.PrintCall, Callee: "printf", IsLibrary: true, Arguments: [][]monitor.Source{nil}}
	var numbers []any
	for _, v := range values {
		call.Arguments, numbers = append(call.Arguments, v.sources), append(numbers, v.number)
	}
	site := m.site(line, call)
	m.emit(monitor.Called, site, 0, 0)
	m.result.Output += fmt.Sprintf(format, numbers...)
	m.emit(monitor.Printed, site, 0, len(m.result.Output))
}

// If records a test, and reports whether it holds.
func (m *Machine) If(line int, condition Value) bool {
	return m.branch(line, monitor.Site{Kind: monitor.Test}, condition)
}

// While runs a loop. It stops the run once the record is full.
func (m *Machine) While(line int, condition func() Value, body func()) {
	outer := m.loop
	m.loop = indexIn(&m.sites.Loops, monitor.Loop{Line: line, Parent: outer}, func(known monitor.Loop) bool { return known.Line == line })
	for m.branch(line, monitor.Site{Kind: monitor.Test, IsLoopTest: true}, condition()) && m.result.End.Fault == monitor.NoFault {
		body()
		m.branch(line, monitor.Site{Repeats: true}, Number(1))
	}
	m.loop = outer
}

// For counts from first to last, upwards or downwards, with a counter that is not recorded.
func (m *Machine) For(line, first, last int, body func(i int)) {
	step := 1
	if last < first {
		step = -1
	}
	i := first
	m.While(line, func() Value { return truth(i != last+step) }, func() {
		body(i)
		i += step
	})
}

func (m *Machine) branch(line int, test monitor.Site, condition Value) (isTaken bool) {
	test.Sources = condition.sources
	m.emit(monitor.Branched, m.site(line, test), 0, condition.number)
	return condition.number != 0
}

func (m *Machine) store(kind monitor.EventKind, site int, to Place, value int) {
	if to.of.Size == Char {
		value = int(int8(value))
	}
	m.memory[to.address] = value
	m.emit(kind, site, to.address, value)
}

func (m *Machine) emit(kind monitor.EventKind, site, address, value int) {
	if kind != monitor.Read {
		m.reads = 0
	}
	switch {
	case len(m.result.Events) < record.MaxEvents:
		m.result.Events = append(m.result.Events, monitor.Event{Kind: kind, Site: site, Address: address, Size: Int, Value: value})
	case m.result.End.Fault == monitor.NoFault:
		m.result.End = monitor.Report{Fault: monitor.OutOfSteps, Site: site, Variable: monitor.None}
	}
}

// site returns the index of one that touches no variable.
func (m *Machine) site(line int, s monitor.Site) int {
	return m.siteOn(Place{variable: monitor.None}, line, s)
}

func (m *Machine) siteOn(p Place, line int, s monitor.Site) int {
	s.Line, s.Function, s.Loop = line, "main", m.loop
	s.Variable, s.Array = p.variable, monitor.None
	if p.variable != monitor.None && m.sites.Variables[p.variable].Type.Element != nil {
		s.Variable, s.Array = monitor.None, p.variable
	}
	return indexIn(&m.sites.Sites, s, func(known monitor.Site) bool { return known.Line == line && reflect.DeepEqual(known, s) })
}

// indexIn returns where a list has an element, and adds it if it is new.
func indexIn[T any](list *[]T, element T, isSame func(T) bool) int {
	if i := slices.IndexFunc(*list, isSame); i >= 0 {
		return i
	}
	*list = append(*list, element)
	return len(*list) - 1
}
