// Package record turns the events of one run into values that can be asked
// questions: each number is followed back to the tile of the input that it came
// from, and the board is found among the program's variables.
//
// It judges nothing. Time is an index into the run's events, and nothing in a
// Run changes once Follow has returned it.
package record

import (
	"slices"
	"sort"
	"strconv"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/exercise/judge"
)

// MaxEvents is how much of a run is recorded.
const MaxEvents = 60_000

// A Run is a recorded run. Each of its lists is in the order of time.
type Run struct {
	*monitor.Map
	monitor.Result
	judge.Case

	Moments  []Moment // one for each event
	Objects  []*Object
	Reads    []*Read
	Writes   []*Write
	Branches []*Branch
	Prints   []*Print
	Inputs   []*Write // the writes that store the case's numbers, in order
	Made     []*Tile  // the tiles that were computed from other tiles
	Passes   []*Pass  // each time that a loop was entered

	memory map[int][]*Write // the writes to each address, in order
	isCut  bool
}

// A Moment is when and where something happened.
type Moment struct {
	Time int
	Site *monitor.Site
	In   *Pass
}

// An Object is a variable during one of its lives, or a block from malloc.
type Object struct {
	Variable    *monitor.Variable // nil for a block
	Index       int               // the variable's place in the Map, or monitor.None
	Start, Size int
	Life        Span
	Call        *Pass // the call that has declared it

	fill int // what it holds until it is written to
}

// An Access is a read or a write of one number.
type Access struct {
	Moment
	Object  *Object // nil if it is none of the student's
	Address int
	Value   int
	Tile    *Tile // the tile that the value is, or nil
	FromN   bool  // the value is N, or is computed from it
}

// A Read is an access that finds a value.
type Read struct {
	Access
	Source *Write // nil if nothing has been written there
}

// An Operand is a read that a value is made of.
type Operand struct {
	*Read
	Use monitor.Use
}

// A Write is an access that stores a value.
type Write struct {
	Access
	Operands []Operand
	Copied   *Read   // the read whose value is written unchanged, or nil
	Old      *Tile   // the tile that it wrote over, or nil
	Guard    *Branch // the last test before it, in the same round
}

// A Branch is a test, or a jump that repeats or leaves a loop.
type Branch struct {
	Moment
	Operands []Operand
	Taken    bool
	Tested   []*Read // the operands, and what a flag among them stands for
	Tiles    []*Tile // the different ones among those
}

// A Print is a call that has added to the output.
type Print struct {
	Moment
	Arguments [][]Operand
	Text      string
}

// A Tile is a number of the input's board, wherever it is copied to, or one
// that the program has computed from such numbers.
type Tile struct {
	Value, Column int
	Input         int    // its place among the case's numbers, if it is one
	Parent        *Tile  // the tile that it was computed from
	Partner       *Tile  // the tile that the parent was added to, or last found equal to
	Made          *Write // the write that computed it
	IsKept        bool   // it was stored in an array, and so is no passing thought
}

// A Span is the times from Start up to End.
type Span struct{ Start, End int }

// Has reports whether a time is in the span.
func (s Span) Has(time int) bool { return s.Start <= time && time < s.End }

// unset is the value of a variable that was never set.
const unset = -0x55555556

// Show returns a value as a student should see it.
func Show(value int) string {
	if value == unset {
		return "?"
	}
	return strconv.Itoa(value)
}

// IsCut reports whether the run went on after the record was full.
func (r *Run) IsCut() bool { return r.isCut }

// IsWhole reports whether the record goes on to a normal end.
func (r *Run) IsWhole() bool {
	return !r.IsCut() && (r.End.Fault == monitor.NoFault || r.End.Fault == monitor.ExitStatus)
}

// Finish returns when the program is done with its board: when it has printed
// its counts, or else at its end.
func (r *Run) Finish() int {
	if _, hasCounts := judge.FindCounts(r.Output); hasCounts && len(r.Prints) > 0 {
		return r.Prints[len(r.Prints)-1].Time
	}
	return len(r.Events)
}

// WritesTo returns all the writes to an address.
func (r *Run) WritesTo(address int) []*Write { return r.memory[address] }

// Holder returns the last write to an address up to a time, or nil.
func (r *Run) Holder(address, time int) *Write {
	writes := r.memory[address]
	if i := sort.Search(len(writes), func(i int) bool { return writes[i].Time > time }); i > 0 {
		return writes[i-1]
	}
	return nil
}

// holderIn is Holder, but passes over a write to an earlier object at the same address.
func (r *Run) holderIn(o *Object, address, time int) *Write {
	if w := r.Holder(address, time); w != nil && w.Object == o {
		return w
	}
	return nil
}

// ValueIn returns what an address in an object holds at a time.
func (r *Run) ValueIn(o *Object, address, time int) int {
	if w := r.holderIn(o, address, time); w != nil {
		return w.Value
	}
	return o.fill
}

// Line returns the line of the source.
func (m Moment) Line() int { return m.Site.Line }

// IsArray reports whether an object, which may be nil, has parts.
func (o *Object) IsArray() bool {
	return o != nil && (o.Variable == nil || o.Variable.Type.Element != nil || o.Variable.Type.Members != nil)
}

// Width returns the size of the numbers in an object.
func (o *Object) Width() int {
	const ofInt = 4
	if o.Variable == nil {
		return ofInt
	}
	t := &o.Variable.Type
	for t.Element != nil {
		t = t.Element
	}
	if t.IsInteger {
		return min(t.Size, ofInt)
	}
	return ofInt
}

// IsUnset reports whether the value is that of a variable which was never set.
func (a Access) IsUnset() bool { return a.Value == unset }

// IsOfArray reports whether the place is a part of an object.
func (a Access) IsOfArray() bool { return a.Object.IsArray() }

// Name returns what the student would call the place, or "".
func (a Access) Name() string {
	if a.Object == nil || a.Object.Variable == nil {
		return ""
	}
	return a.Object.Variable.Name + a.Object.Variable.Type.Path(a.Address-a.Object.Start)
}

// Origin follows a read, which may be nil, back through plain copies. It returns
// the first read on the way that stop accepts, or nil.
func (r *Read) Origin(stop func(*Read) bool) *Read {
	for r != nil && !stop(r) {
		if r.Source == nil {
			return nil
		}
		r = r.Source.Copied
	}
	return r
}

// FromArray returns the read of an array that a write copies, or nil.
func (w *Write) FromArray() *Read { return w.Copied.Origin((*Read).IsOfArray) }

// IsMerge reports whether a computed tile is made of two, and the program goes on with it.
func (t *Tile) IsMerge() bool { return t.IsKept && t.Partner != nil }

// HasMerged reports whether any two tiles have become one.
func (r *Run) HasMerged() bool { return slices.ContainsFunc(r.Made, (*Tile).IsMerge) }
