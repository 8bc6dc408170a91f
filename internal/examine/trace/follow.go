package trace

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/exercise/judge"
)

// This file makes a history of a run's events.

// A follower goes through the events in order.
type follower struct {
	*history
	now     moment
	frames  []*frame
	objects []*object // that are alive, the newest last
	touched []*tile   // by reading or writing, the latest last
	printed int       // bytes
}

// A frame is a call of one of the student's functions.
type frame struct {
	pass      *pass
	arguments [][]operand
	values    map[int][]operand // what each site that reads or calls last gave
	fired     map[int]int       // when each site last used its sources
	call      int               // the site of the call that it is making
	objects   int               // how many were alive before it
	guard     *branch
}

// follow calls observe, unless it is nil, after each event.
func follow(sites *monitor.Map, c judge.Case, result monitor.Result, observe func(*follower, monitor.Event)) *history {
	f := &follower{history: &history{Map: sites, Result: result, Case: c, memory: map[int][]*write{}}}
	f.push(nil)
	for time, e := range result.Events {
		if f.now.time = time; e.Kind != monitor.Declared {
			if e.Site < 0 || e.Site >= len(sites.Sites) {
				break // The library can be made to overwrite the record.
			}
			f.arrive(&sites.Sites[e.Site], e.Kind)
		}
		f.apply(e)
		if observe != nil {
			observe(f, e)
		}
	}
	f.lastPass = f.now.in
	return f.history
}

func (f *follower) frame() *frame { return f.frames[len(f.frames)-1] }

func (f *follower) push(arguments [][]operand) {
	p := &pass{loop: monitor.None, parent: f.now.in, starts: []int{f.now.time}}
	if len(f.frames) > 1 { // Nothing of the student's calls main.
		p.line = f.now.site.Line
	}
	f.now.in = p
	f.frames = append(f.frames, &frame{pass: p, arguments: arguments, values: map[int][]operand{}, fired: map[int]int{}, objects: len(f.objects)})
}

// arrive ends the loops that a site is outside of, and starts those that it is in.
func (f *follower) arrive(site *monitor.Site, kind monitor.EventKind) {
	if kind == monitor.Entered {
		return
	}
	for f.now.in.loop != monitor.None && !f.Encloses(f.now.in.loop, *site) {
		f.now.in.end, f.now.in, f.frame().guard = f.now.time, f.now.in.parent, nil
	}
	var entered []int
	for loop := site.Loop; loop != f.now.in.loop; loop = f.Loops[loop].Parent {
		entered = append(entered, loop)
	}
	for _, loop := range slices.Backward(entered) {
		f.now.in = &pass{loop: loop, line: f.Loops[loop].Line, parent: f.now.in, starts: []int{f.now.time}}
		f.passes = append(f.passes, f.now.in)
	}
	f.now.site = site
}

func (f *follower) apply(e monitor.Event) {
	switch frame := f.frame(); e.Kind {
	case monitor.Entered:
		var arguments [][]operand
		if call := f.now.site; call != nil && !call.IsLibrary {
			arguments = f.arguments(frame.call)
		}
		f.push(arguments)
		f.now.site = &f.Sites[e.Site]
	case monitor.Left:
		f.leave(e.Site)
	case monitor.Declared:
		f.declare(e)
	case monitor.Read:
		frame.values[e.Site] = []operand{{read: f.read(e.Address, e.Value)}}
	case monitor.Wrote:
		f.write(e.Address, e.Value, f.operands(e.Site, f.now.site.Sources))
	case monitor.Changed:
		f.changed(e)
	case monitor.Copied:
		f.copy(e)
	case monitor.Branched:
		f.branch(e)
	case monitor.Called:
		// The library's result is taken to be computed from its arguments.
		frame.call, frame.values[e.Site] = e.Site, used(slices.Concat(f.arguments(e.Site)...), monitor.Computation)
	case monitor.Input:
		f.input(e.Address)
	case monitor.Printed:
		end := max(f.printed, min(e.Value, len(f.Output)))
		f.prints, f.printed = append(f.prints, &printing{f.now, f.arguments(e.Site), f.Output[f.printed:end]}), end
	}
}

func (f *follower) leave(site int) {
	if len(f.frames) == 1 {
		return
	}
	result, done := f.operands(site, f.now.site.Sources), f.frame()
	blocks := slices.DeleteFunc(slices.Clone(f.objects[done.objects:]), func(o *object) bool { return o.variable != nil })
	f.frames, f.objects, f.now.in = f.frames[:len(f.frames)-1], append(f.objects[:done.objects], blocks...), done.pass.parent
	f.frame().values[f.frame().call] = result
}

func (f *follower) arguments(call int) (arguments [][]operand) {
	for _, sources := range f.Sites[call].Arguments {
		arguments = append(arguments, f.resolve(sources, -1))
	}
	return arguments
}

// operands returns what a site's value is made of. A source that has not been
// read since the site last fired is on a path that was not taken.
func (f *follower) operands(site int, sources []monitor.Source) []operand {
	since, ok := f.frame().fired[site]
	if f.frame().fired[site] = f.now.time; !ok {
		since = -1
	}
	return f.resolve(sources, since)
}

func (f *follower) resolve(sources []monitor.Source, since int) (operands []operand) {
	frame := f.frame()
	for _, s := range sources {
		found := frame.values[s.Site]
		if s.Site == monitor.None && s.Parameter < len(frame.arguments) {
			found = frame.arguments[s.Parameter]
		}
		operands = append(operands, used(found, s.Use)...)
	}
	return slices.DeleteFunc(operands, func(o operand) bool { return o.time < since })
}

func used(operands []operand, use monitor.Use) []operand {
	operands = slices.Clone(operands)
	for i := range operands {
		operands[i].use = max(operands[i].use, use)
	}
	return operands
}

func (f *follower) branch(e monitor.Event) {
	b := &branch{f.now, f.operands(e.Site, f.now.site.Sources), e.Value != 0}
	f.branches = append(f.branches, b)
	if f.now.in.exit = b; b.site.Repeats && e.Value != 0 {
		f.now.in.starts = append(f.now.in.starts, f.now.time+1)
	}
	if f.frame().guard = b; b.site.Repeats || b.site.IsLoopTest && len(b.tiles()) == 0 {
		f.frame().guard = nil
	}
}

func (f *follower) declare(e monitor.Event) {
	o := &object{start: e.Address, size: e.Size}
	if e.Site >= 0 && e.Site < len(f.Variables) {
		o.variable = &f.Variables[e.Site]
		own := f.frame().objects
		f.objects = append(f.objects[:own], slices.DeleteFunc(f.objects[own:], func(old *object) bool { return old.variable == o.variable })...)
	}
	if e.Value != 0 {
		o.fill = unset
	}
	f.objects = append(f.objects, o)
}

func (f *follower) objectAt(address int) *object {
	for _, o := range slices.Backward(f.objects) {
		if o.start <= address && address < o.start+o.size {
			return o
		}
	}
	return nil
}

// current returns the write that an address holds, unless that was to an earlier object.
func (f *follower) current(o *object, address int) *write {
	if w := f.holder(address, f.now.time); w != nil && w.object == o {
		return w
	}
	return nil
}

func (f *follower) valueAt(o *object, address int) int {
	if w := f.current(o, address); w != nil {
		return w.value
	}
	return o.fill
}

func (f *follower) read(address, value int) *read {
	r := &read{access: access{moment: f.now, object: f.objectAt(address), address: address, value: value}}
	if w := f.current(r.object, address); w != nil && w.value == value {
		r.source, r.tile, r.fromN = w, w.tile, w.fromN
		f.touch(r.tile)
	}
	return r
}

func (f *follower) touch(t *tile) {
	if t != nil {
		f.touched = append(slices.DeleteFunc(f.touched, func(other *tile) bool { return other == t }), t)
		f.touched = f.touched[max(0, len(f.touched)-4*judge.CaseNumbers):]
	}
}

func (f *follower) write(address, value int, operands []operand) *write {
	w := &write{access: access{moment: f.now, object: f.objectAt(address), address: address, value: value}, operands: operands, guard: f.frame().guard}
	if old := f.current(w.object, address); old != nil {
		w.old = old.tile
	}
	var parents []*tile
	for _, o := range operands {
		if o.use == monitor.Comparison {
			continue
		}
		w.fromN = w.fromN || o.fromN
		// To add a space to a tile is one way to move it.
		if o.value == value && (o.use == monitor.Copy || o.tile != nil) {
			w.copied = o.read
		} else if o.tile != nil && (value != 0 || o.use == monitor.Copy) && !slices.Contains(parents, o.tile) {
			parents = append(parents, o.tile)
		}
	}
	switch {
	case w.copied != nil:
		f.place(w, w.copied.tile)
	case len(parents) > 0:
		f.place(w, f.compute(w, parents))
	}
	f.writes, f.memory[address] = append(f.writes, w), append(f.memory[address], w)
	return w
}

func (f *follower) place(w *write, t *tile) {
	if w.tile = t; t != nil {
		t.isKept = t.isKept || w.object.isArray()
		f.touch(t)
	}
}

// compute returns the tile that a write makes of others.
func (f *follower) compute(w *write, parents []*tile) *tile {
	const recent = 50 // branches
	t := &tile{value: w.value, column: parents[0].column, parent: parents[0], made: w}
	if f.made = append(f.made, t); len(parents) > 1 {
		t.partner = parents[1]
		return t
	}
	for _, b := range slices.Backward(f.branches[max(0, len(f.branches)-recent):]) {
		if pair := b.tiles(); len(pair) == 2 && pair[0].value == pair[1].value && slices.Contains(pair, t.parent) {
			t.partner = pair[1-slices.Index(pair, t.parent)]
			break
		}
	}
	return t
}

// input notes where the case's next number was to go.
func (f *follower) input(address int) {
	place := len(f.inputs)
	o := f.objectAt(address)
	if place == judge.CaseNumbers || o == nil {
		return
	}
	w := f.write(address, f.valueAt(o, address), nil)
	if f.inputs, w.fromN = append(f.inputs, w), place == 0; place > 0 && w.value != 0 {
		f.place(w, &tile{value: w.value, column: (place - 1) % engine.Size, input: place})
	}
}
