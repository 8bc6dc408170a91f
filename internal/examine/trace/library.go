package trace

import (
	"slices"

	"slide2048/internal/examine/monitor"
)

// This file follows what the library writes, of which only the effect is recorded.

// width returns the size of the numbers in an object.
func (o *object) width() int {
	if o.variable != nil {
		t := &o.variable.Type
		for t.Element != nil {
			t = t.Element
		}
		if t.IsInteger && t.Size < 4 {
			return t.Size
		}
	}
	return 4
}

// copy follows memcpy, and the assignment of a struct.
func (f *follower) copy(e monitor.Event) {
	const largest = 4096
	from := f.objectAt(e.Value)
	if from == nil {
		return
	}
	var reads []*read // All come first, because the two may overlap.
	for offset := 0; offset < min(e.Size, largest); offset += from.width() {
		reads = append(reads, f.read(e.Value+offset, f.valueAt(from, e.Value+offset)))
	}
	for i, r := range reads {
		f.write(e.Address+i*from.width(), r.value, []operand{{read: r}})
	}
}

// changed follows any other write, as by std::swap or push_back. A value is
// taken for the likeliest tile that has it.
func (f *follower) changed(e monitor.Event) {
	o := f.objectAt(e.Address)
	if o == nil {
		return
	}
	for offset, bits := 0, 8*o.width(); offset < e.Size && e.Address+offset < o.start+o.size; offset += o.width() {
		value := int(int32(e.Value) << (32 - bits - 8*offset) >> (32 - bits))
		if f.now.site == nil { // A global's first value comes before any site.
			f.now.site = &monitor.Site{}
		}
		if value != f.valueAt(o, e.Address+offset) {
			t := f.likeliest(value)
			f.place(f.write(e.Address+offset, value, nil), t)
		}
	}
}

// likeliest prefers a tile that the same call moves out of its place, and
// passes over one that the call has already put somewhere.
func (f *follower) likeliest(value int) *tile {
	first, last := f.now.time, f.now.time
	for first > 0 && f.Events[first-1].Kind == monitor.Changed {
		first--
	}
	for last+1 < len(f.Events) && f.Events[last+1].Kind == monitor.Changed {
		last++
	}
	var moved, placed []*tile
	for _, e := range f.Events[max(first, f.now.time-64):min(last+1, f.now.time+64)] {
		if w := f.holder(e.Address, first-1); w != nil {
			moved = append(moved, w.tile)
		}
		if w := f.holder(e.Address, f.now.time); w != nil && w.time >= first {
			placed = append(placed, w.tile)
		}
	}
	for _, t := range slices.Backward(slices.Concat(f.touched, moved)) {
		if t != nil && t.value == value && !slices.Contains(placed, t) {
			return t
		}
	}
	return nil
}
