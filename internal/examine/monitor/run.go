package monitor

import (
	"encoding/binary"
	"slices"
)

// This file is the protocol of monitor.c, which has the same structs and numbers.

// Memory is the size of a program's memory, of which Stack is its stack, and
// Tables is set aside for the monitor.
const (
	Memory = 256 << 20
	Stack  = 8 << 20
	Tables = 40 << 20
)

// Garbage is the byte that fills a variable which was never set, unless a Request says otherwise.
const Garbage = 0xAA

// A Request asks for one run.
type Request struct {
	Input        string
	Steps        int      // rounds of loops and calls, after which the run is stopped
	Fill         byte     // the byte that fills variables which were never set
	Filled       int      // the only such variable to get Fill, or None for all
	OtherGarbage bool     // a read outside an array finds the less likely of two values
	MaxEvents    int      // how many events to record; the run goes on after them
	Switches     Switches // which edits of an edited program are on
	Muted        []int    // the sites whose output is dropped
	Board        Layout   // the board to look at; the zero one for none
}

// A Switch turns on one of the edits that package edit has built into a program. The zero one turns on none.
type Switch struct {
	Point int // tells the edit from all others
	Value int // picks one of its variants, such as the number to put in
}

// Switches are those that are on together. The unused ones come last.
type Switches [MostSwitches]Switch

// MostSwitches is enough for one slip in each of a column's tests, and more.
const MostSwitches = 8

// Count returns how many are on.
func (s Switches) Count() int { return slices.Index(append(s[:], Switch{}), Switch{}) }

// With returns these and some more, as far as there is room.
func (s Switches) With(more ...Switch) Switches {
	copy(s[s.Count():], more)
	return s
}

// Cells is how many a board has.
const Cells = 16

// A Layout is where one build of a program keeps its board.
type Layout struct {
	Variable int        // the one that holds the first cell; None for malloc's memory
	CellSize int        // in bytes
	Cells    [Cells]int // their addresses, row by row
}

// Encode returns the request as monitor.c takes it.
func (r Request) Encode() []byte {
	other := 0
	if r.OtherGarbage {
		other = 1
	}
	head := []int{r.Steps, int(r.Fill), r.Filled, other, r.MaxEvents}
	for _, s := range r.Switches {
		head = append(head, s.Point, s.Value)
	}
	encoded := make([]byte, 0, 256) // enough for most
	for _, word := range slices.Concat(head, []int{r.Board.Variable, r.Board.CellSize}, r.Board.Cells[:], []int{len(r.Input)}) {
		encoded = binary.LittleEndian.AppendUint32(encoded, uint32(word))
	}
	if r.Muted == nil {
		return append(encoded, r.Input...)
	}
	const inputRoom = 1024
	rest := make([]byte, inputRoom+maxSites/8)
	copy(rest, r.Input)
	for _, site := range r.Muted {
		if site < maxSites {
			rest[inputRoom+site/8] |= 1 << (site % 8)
		}
	}
	return append(encoded, rest...)
}

// A Fault is something that a program did wrong.
type Fault int

// The faults.
const (
	NoFault       Fault = iota
	Trapped             // the engine stopped it, and the monitor does not know why
	ExitStatus          // it ended with a status other than 0, which is in the report's Index
	OutOfSteps          // it took more steps than the Request allows
	OutputFull          // it printed more than is kept
	ReadOutside         // it read outside the variable that the address came from
	WriteOutside        // it wrote outside that variable
	IndexOutside        // an index left its dimension, but the address is still inside the variable
	NullPointer         // it used a null pointer
	WildPointer         // it used an address that is in no variable
	Division            // it divided by zero
	NoAmpersand         // it gave scanf a number in the place of an address
	NoReturn            // a function of C++ ended without returning its value
	Assertion           // an assert failed; its text is in the Result
	Aborted             // it called abort
	StackOverflow       // it filled the Stack
	OutOfMemory         // it filled the Memory
	Thrown              // it threw an exception of C++
	ReadUnset           // it read a variable that was never set
	WriteConstant       // it wrote to a literal or a const
	TooDeep             // its calls filled the engine's stack, which is far smaller than a judge's
	ReadFile            // it read a file that it has written
	PassedOutside       // it gave the library an address outside a variable
	ReturnedLocal       // a function has returned the address of its own variable, and that has been used
	UsedAfterEnd        // it used a variable after the end of that one's function or block
	UsedAfterFree       // it used a block that it had freed
	FreedTwice          // it freed a block again
	NoElement           // it used an element that a container of C++'s library does not have
	Overfilled          // the library has written on, past the end of a variable
	FreedNoBlock        // it freed a variable, or the middle of a block
	UnendedText         // it gave the library a text that has no end within its variable
)

// A Report is a fault and its place.
type Report struct {
	Fault    Fault
	Site     int
	Variable int // None for memory that has no name
	HasIndex bool
	Index    int
	Length   int // of the dimension that Index is for, or 0 if it is not known
	Time     int // how many events had been recorded before an access
}

// An EventKind is something that a program does.
type EventKind int

// The kinds of event, and what their fields hold.
const (
	Entered  EventKind = iota // a function
	Left                      // a function
	Declared                  // Site is the variable, or None for malloc's memory; Address; Size; Value is the byte that fills it
	Read                      // Address; Size; Value
	Wrote                     // Address; Size; Value
	Changed                   // the library wrote: Address; Size; Value
	Copied                    // by the library: Address; Size; Value is the source's address
	Branched                  // Value is 1 if the branch was taken
	Called                    // comes before the call
	Input                     // the call was to read a number into Address
	Printed                   // Value is the length of the output so far
)

// An Event is an entry in the record of a run.
type Event struct {
	Kind                       EventKind
	Site, Address, Size, Value int
}

// A Result is how a run ended.
type Result struct {
	End            Report   // has NoFault after an exit with status 0
	Unset          []Report // the first read of each variable that was never set
	BadAccesses    []Report
	Output, Stderr string
	Steps          int // how many it took, with those for filling its globals
	Busiest        int // the site that took most of them, if one did
	LastCall       int // the site of the last call
	Assertion      string
	Events         []Event
	Reached        Coverage
	InputTaken     int // bytes

	// What the board of the Request held at the last print, and when the program was done with it.
	BoardAtPrint, BoardAtEnd [Cells]int
}

// Decode reads monitor.c's answer. One that is damaged tells of a program that has overwritten the monitor.
func Decode(answer []byte) (r Result) {
	var parts [][]byte
	for len(answer) >= 4 {
		end := 4 + min(int(binary.LittleEndian.Uint32(answer)), len(answer)-4)
		parts, answer = append(parts, answer[4:end]), answer[end:]
	}
	const headWords, reportWords, sightWords = 3, 7, 1 + 2*Cells
	isWhole := len(parts) == 7 && len(parts[0]) >= 4*(headWords+reportWords) && len(parts[6]) == 4*sightWords
	if !isWhole || word(parts[0], 0) < 0 { // Fewer steps than none would lift every budget.
		return Result{End: Report{Fault: Trapped, Site: None, Variable: None}}
	}
	var reports []Report
	head := words(parts[0])
	for w := head[headWords:]; len(w) >= reportWords; w = w[reportWords:] {
		reports = append(reports, Report{Fault(w[0]), w[1], w[2], w[3] != 0, w[4], w[5], w[6]})
	}
	r = Result{
		Steps: head[0], Busiest: head[1], LastCall: head[2], End: reports[0],
		Output: string(parts[1]), Stderr: string(parts[2]), Assertion: string(parts[3]), Reached: parts[5],
	}
	sights := words(parts[6])
	r.InputTaken, r.BoardAtPrint, r.BoardAtEnd = sights[0], [Cells]int(sights[1:]), [Cells]int(sights[1+Cells:])
	for _, report := range reports[1:] {
		if report.Fault == ReadUnset {
			r.Unset = append(r.Unset, report)
		} else {
			r.BadAccesses = append(r.BadAccesses, report)
		}
	}
	r.Events = eventsIn(parts[4])
	return r
}

func eventsIn(bytes []byte) []Event {
	const size = 5 * 4
	events := make([]Event, len(bytes)/size)
	for i := range events {
		e := bytes[i*size:]
		events[i] = Event{EventKind(word(e, 0)), word(e, 1), word(e, 2), word(e, 3), word(e, 4)}
	}
	return events
}

func word(bytes []byte, index int) int {
	return int(int32(binary.LittleEndian.Uint32(bytes[4*index:])))
}

func words(bytes []byte) []int {
	all := make([]int, len(bytes)/4)
	for i := range all {
		all[i] = word(bytes, i)
	}
	return all
}
