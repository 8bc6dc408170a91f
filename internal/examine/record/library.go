package record

import (
	"slices"

	"slide2048/internal/examine/monitor"
)

// This file follows what the library writes, of which only the effect is recorded.

// copy follows memcpy, and the assignment of a struct.
func (f *follower) copy(e monitor.Event) {
	const largest = 4096
	from := f.objectAt(e.Value)
	if from == nil {
		return
	}
	var reads []*Read // All come first, because the two may overlap.
	for offset := 0; offset < min(e.Size, largest); offset += from.Width() {
		reads = append(reads, f.read(e.Value+offset, f.ValueIn(from, e.Value+offset, f.now.Time)))
	}
	for i, r := range reads {
		f.write(e.Address+i*from.Width(), r.Value, []Operand{{Read: r}})
	}
}

// changed follows any other write, as by std::swap or push_back. A value is
// taken for the likeliest tile that has it.
func (f *follower) changed(e monitor.Event) {
	o := f.objectAt(e.Address)
	if o == nil {
		return
	}
	bits := 8 * o.Width()
	for offset := 0; offset < e.Size && e.Address+offset < o.Start+o.Size; offset += o.Width() {
		value := int(int32(e.Value) << (32 - bits - 8*offset) >> (32 - bits))
		if value != f.ValueIn(o, e.Address+offset, f.now.Time) {
			t := f.likeliest(value)
			f.place(f.write(e.Address+offset, value, nil), t)
		}
	}
}

// likeliest prefers a tile that the same call moves out of its place, and
// passes over one that the call has already put somewhere.
func (f *follower) likeliest(value int) *Tile {
	const near = 64 // events
	now := f.now.Time
	first, last := now, now
	for first > 0 && f.Events[first-1].Kind == monitor.Changed {
		first--
	}
	for last+1 < len(f.Events) && f.Events[last+1].Kind == monitor.Changed {
		last++
	}
	var moved, placed []*Tile
	for _, e := range f.Events[max(first, now-near):min(last+1, now+near)] {
		if w := f.Holder(e.Address, first-1); w != nil {
			moved = append(moved, w.Tile)
		}
		if w := f.Holder(e.Address, now); w != nil && w.Time >= first {
			placed = append(placed, w.Tile)
		}
	}
	for _, t := range slices.Backward(slices.Concat(f.touched, moved)) {
		if t != nil && t.Value == value && !slices.Contains(placed, t) {
			return t
		}
	}
	return nil
}
