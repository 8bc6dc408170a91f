package trace

import (
	"slices"
	"sort"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/exercise/judge"
)

// A history is a recorded run, with every value tied to where it came from.
// Time is an index into the run's events.
type history struct {
	*monitor.Map
	monitor.Result
	judge.Case

	writes   []*write
	branches []*branch
	prints   []*printing
	inputs   []*write // of the case's numbers, in order
	made     []*tile  // by computing with other tiles
	passes   []*pass  // of loops
	lastPass *pass    // that the run ended in

	memory map[int][]*write // by address
}

// A moment is when and where something happened.
type moment struct {
	time int
	site *monitor.Site
	in   *pass
}

// A pass is one run through a loop, or one call of a function.
type pass struct {
	loop   int // monitor.None for a call
	line   int // of the loop, or of the call
	parent *pass
	starts []int   // the time of each round
	end    int     // 0 while it goes on
	exit   *branch // the last of its own
}

// An object is a variable during one of its lives, or a block from malloc.
type object struct {
	variable    *monitor.Variable // nil for a block
	start, size int
	fill        int // what it holds until it is written to
}

// An access is a read or a write of one number.
type access struct {
	moment
	object  *object // nil if it is none of the student's
	address int
	value   int
	tile    *tile // that the value is, or nil
	fromN   bool  // the value is N, or is computed from it
}

type read struct {
	access
	source *write // nil if nothing has been written there
}

// An operand is a read that a value is made of.
type operand struct {
	*read
	use monitor.Use
}

type write struct {
	access
	operands []operand
	copied   *read   // if the value is that read's
	old      *tile   // that it wrote over
	guard    *branch // the last test before it, in the same round
}

type branch struct {
	moment
	operands []operand
	taken    bool
}

type printing struct {
	moment
	arguments [][]operand
	text      string
}

// A tile is a number of the input's board, wherever it is copied to, or one
// that the program has computed from such numbers.
type tile struct {
	value, column int
	input         int   // its place among the case's numbers, if it is one
	parent        *tile // that it was computed from
	partner       *tile // that the parent was added to, or last found equal to
	made          *write
	isKept        bool // it was stored in an array, and so is no passing thought
}

// unset is the value of a variable that was never set.
const unset = -0x55555556

// holder returns the last write to an address up to a time, or nil.
func (h *history) holder(address, time int) *write {
	writes := h.memory[address]
	if i := sort.Search(len(writes), func(i int) bool { return writes[i].time > time }); i > 0 {
		return writes[i-1]
	}
	return nil
}

func (o *object) isArray() bool {
	return o != nil && (o.variable == nil || o.variable.Type.Element != nil || o.variable.Type.Members != nil)
}

// name returns what the student would call the place, or "".
func (a access) name() string {
	if a.object == nil || a.object.variable == nil {
		return ""
	}
	return a.object.variable.Name + a.object.variable.Type.Path(a.address-a.object.start)
}

// origin follows a read back through plain copies, and returns the first read
// on the way that stop accepts, or nil.
func (r *read) origin(stop func(*read) bool) *read {
	for r != nil && !stop(r) {
		if r.source == nil {
			return nil
		}
		r = r.source.copied
	}
	return r
}

// tested returns what a branch depends on. A flag that holds the result of a
// comparison, or a difference of 0, stands for what was compared.
func (b *branch) tested() (reads []*read) {
	for _, o := range b.operands {
		reads = append(reads, o.read)
		for i := 0; o.source != nil && !o.object.isArray() && i < len(o.source.operands); i++ {
			if inner := o.source.operands[i]; inner.use == monitor.Comparison || inner.tile != nil && o.value == 0 {
				reads = append(reads, inner.read)
			}
		}
	}
	return reads
}

// tiles returns the different tiles that a branch depends on.
func (b *branch) tiles() (tiles []*tile) {
	for _, r := range b.tested() {
		if r.tile != nil && !slices.Contains(tiles, r.tile) {
			tiles = append(tiles, r.tile)
		}
	}
	return tiles
}

// loops returns the passes of loops that a moment is in, from the innermost.
func (m moment) loops() (loops []*pass) {
	for p := m.in; p != nil; p = p.parent {
		if p.loop != monitor.None {
			loops = append(loops, p)
		}
	}
	return loops
}

func (m moment) isIn(p *pass) bool { return slices.Contains(m.loops(), p) }

// rounds returns how often a loop's body was begun.
func (p *pass) rounds() int {
	if p.end > 0 && p.exit != nil && p.exit.site.IsLoopTest && !p.exit.site.Repeats {
		return len(p.starts) - 1 // The last was only the test that ended it.
	}
	return len(p.starts)
}

// round returns the round that a time is in, counted from 1.
func (p *pass) round(time int) int { return sort.SearchInts(p.starts, time+1) }

// A span is the times from start up to end.
type span struct{ start, end int }

func (s span) has(time int) bool { return s.start <= time && time < s.end }
