package record

import (
	"slices"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/exercise/judge"
)

// This file goes through a run's events, and keeps track of its calls, loops and variables.

type follower struct {
	*Run
	now     Moment
	frames  []*frame
	alive   []*Object // the newest last
	touched []*Tile   // the tiles that were last read or written, the latest last
	printed int       // how many bytes of the output have been printed
}

// A frame is a call of one of the student's functions.
type frame struct {
	pass      *Pass
	arguments [][]Operand
	values    map[int][]Operand // what each site that reads or calls last gave
	fired     map[int]int       // when each site last used its sources
	call      int               // the site of the call that it is making
	objects   int               // how many were alive before it
	guard     *Branch
}

// Follow makes a Run of what a program recorded on a case.
func Follow(sites *monitor.Map, c judge.Case, result monitor.Result) *Run {
	run := &Run{Map: sites, Result: result, Case: c, Moments: make([]Moment, 0, len(result.Events)), memory: map[int][]*Write{}}
	run.isCut = len(result.Events) == MaxEvents
	f := &follower{Run: run, now: Moment{Site: &monitor.Site{}}} // A global's first value comes before any site.
	f.push(nil)
	for time, e := range result.Events {
		f.now.Time = time
		if e.Kind != monitor.Declared {
			if e.Site < 0 || e.Site >= len(sites.Sites) {
				break // The library can be made to overwrite the record.
			}
			f.arrive(&sites.Sites[e.Site], e.Kind)
		}
		f.apply(e)
		run.Moments = append(run.Moments, f.now)
	}
	return run
}

func (f *follower) frame() *frame { return f.frames[len(f.frames)-1] }

func (f *follower) push(arguments [][]Operand) {
	p := &Pass{Loop: monitor.None, Parent: f.now.In, Starts: []int{f.now.Time}}
	if len(f.frames) > 1 { // Nothing of the student's calls main.
		p.Line = f.now.Line()
	}
	f.now.In = p
	f.frames = append(f.frames, &frame{
		pass: p, arguments: arguments, values: map[int][]Operand{}, fired: map[int]int{}, objects: len(f.alive),
	})
}

// arrive ends the loops that a site is outside of, and starts those that it is in.
func (f *follower) arrive(site *monitor.Site, kind monitor.EventKind) {
	if kind == monitor.Entered {
		return
	}
	for f.now.In.IsLoop() && !f.Encloses(f.now.In.Loop, *site) {
		f.now.In.End = f.now.Time
		f.now.In = f.now.In.Parent
		f.frame().guard = nil
	}
	var entered []int
	for loop := site.Loop; loop != f.now.In.Loop; loop = f.Loops[loop].Parent {
		entered = append(entered, loop)
	}
	for _, loop := range slices.Backward(entered) {
		f.now.In = &Pass{Loop: loop, Line: f.Loops[loop].Line, Parent: f.now.In, Starts: []int{f.now.Time}}
		f.Passes = append(f.Passes, f.now.In)
	}
	f.now.Site = site
}

func (f *follower) apply(e monitor.Event) {
	switch e.Kind {
	case monitor.Entered:
		f.enter(e.Site)
	case monitor.Left:
		f.leave(e.Site)
	case monitor.Declared:
		f.declare(e)
	case monitor.Read:
		f.frame().values[e.Site] = []Operand{{Read: f.read(e.Address, e.Value)}}
	case monitor.Wrote:
		f.write(e.Address, e.Value, f.operands(e.Site))
	case monitor.Changed:
		f.changed(e)
	case monitor.Copied:
		f.copy(e)
	case monitor.Branched:
		f.branch(e)
	case monitor.Called:
		f.frame().call = e.Site
		// The library's result is taken to be computed from its arguments.
		f.frame().values[e.Site] = used(slices.Concat(f.arguments(e.Site)...), monitor.Computation)
	case monitor.Input:
		f.input(e.Address)
	case monitor.Printed:
		end := max(f.printed, min(e.Value, len(f.Output)))
		f.Prints = append(f.Prints, &Print{f.now, f.arguments(e.Site), f.Output[f.printed:end]})
		f.printed = end
	}
}

func (f *follower) enter(site int) {
	var arguments [][]Operand
	if call := f.now.Site; call.Callee != "" && !call.IsLibrary {
		arguments = f.arguments(f.frame().call)
	}
	f.push(arguments)
	f.now.Site = &f.Sites[site]
}

func (f *follower) leave(site int) {
	if len(f.frames) == 1 {
		return
	}
	result, done := f.operands(site), f.frame()
	f.endOwn(func(o *Object) bool { return o.Variable != nil })
	done.pass.End = f.now.Time
	f.frames = f.frames[:len(f.frames)-1]
	f.now.In = done.pass.Parent
	f.frame().values[f.frame().call] = result
}

// endOwn ends the lives of some of the objects that the present call has made.
func (f *follower) endOwn(isOver func(*Object) bool) {
	first := f.frame().objects
	kept := slices.DeleteFunc(f.alive[first:], func(o *Object) bool {
		if isOver(o) {
			o.Life.End = f.now.Time
		}
		return isOver(o)
	})
	f.alive = f.alive[:first+len(kept)]
}

func (f *follower) declare(e monitor.Event) {
	o := &Object{Start: e.Address, Size: e.Size, Life: Span{f.now.Time, len(f.Events)}, Call: f.frame().pass, Index: monitor.None}
	if e.Site >= 0 && e.Site < len(f.Variables) {
		o.Index, o.Variable = e.Site, &f.Variables[e.Site]
		f.endOwn(func(old *Object) bool { return old.Variable == o.Variable }) // A loop declares it again.
	}
	if e.Value != 0 {
		o.fill = unset
	}
	f.alive = append(f.alive, o)
	f.Objects = append(f.Objects, o)
}

func (f *follower) objectAt(address int) *Object {
	for _, o := range slices.Backward(f.alive) {
		if o.Start <= address && address < o.Start+o.Size {
			return o
		}
	}
	return nil
}

func (f *follower) arguments(call int) (arguments [][]Operand) {
	for _, sources := range f.Sites[call].Arguments {
		arguments = append(arguments, f.resolve(sources, -1))
	}
	return arguments
}

// operands returns what a site's value is made of. A source that has not been
// read since the site last fired is on a path that was not taken.
func (f *follower) operands(site int) []Operand {
	since, hasFired := f.frame().fired[site]
	if !hasFired {
		since = -1
	}
	f.frame().fired[site] = f.now.Time
	return f.resolve(f.Sites[site].Sources, since)
}

func (f *follower) resolve(sources []monitor.Source, since int) (operands []Operand) {
	frame := f.frame()
	for _, s := range sources {
		found := frame.values[s.Site]
		if s.Site == monitor.None && s.Parameter < len(frame.arguments) {
			found = frame.arguments[s.Parameter]
		}
		for _, o := range found {
			if o.Time >= since {
				operands = append(operands, Operand{o.Read, max(o.Use, s.Use)})
			}
		}
	}
	return operands
}

// used raises the use of operands, in place.
func used(operands []Operand, use monitor.Use) []Operand {
	for i := range operands {
		operands[i].Use = max(operands[i].Use, use)
	}
	return operands
}

func (f *follower) branch(e monitor.Event) {
	b := &Branch{Moment: f.now, Operands: f.operands(e.Site), Taken: e.Value != 0}
	b.Tested = tested(b.Operands)
	for _, r := range b.Tested {
		if r.Tile != nil && !slices.Contains(b.Tiles, r.Tile) {
			b.Tiles = append(b.Tiles, r.Tile)
		}
	}
	f.Branches = append(f.Branches, b)
	b.In.Exit = b
	if b.Site.Repeats && b.Taken {
		b.In.Starts = append(b.In.Starts, b.Time+1)
	}
	f.frame().guard = b
	if startsARound := b.Site.Repeats || b.Site.IsLoopTest && len(b.Tiles) == 0; startsARound {
		f.frame().guard = nil
	}
}

// tested returns what a branch depends on. A flag that holds the result of a
// comparison, or a difference of 0, stands for what was compared.
func tested(operands []Operand) (reads []*Read) {
	for _, o := range operands {
		reads = append(reads, o.Read)
		if o.Source == nil || o.IsOfArray() {
			continue
		}
		for _, inner := range o.Source.Operands {
			if inner.Use == monitor.Comparison || inner.Tile != nil && o.Value == 0 {
				reads = append(reads, inner.Read)
			}
		}
	}
	return reads
}
