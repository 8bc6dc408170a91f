package record

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/exercise/judge"
)

// This file follows the tiles through reads and writes.

func (f *follower) access(address, value int) Access {
	return Access{Moment: f.now, Object: f.objectAt(address), Address: address, Value: value}
}

func (f *follower) read(address, value int) *Read {
	r := &Read{Access: f.access(address, value)}
	if w := f.holderIn(r.Object, address, r.Time); w != nil && w.Value == value {
		r.Source, r.Tile, r.FromN = w, w.Tile, w.FromN
		f.touch(r.Tile)
	}
	f.Reads = append(f.Reads, r)
	return r
}

func (f *follower) touch(t *Tile) {
	const remembered = 4 * judge.CaseNumbers
	if t != nil {
		f.touched = append(slices.DeleteFunc(f.touched, func(other *Tile) bool { return other == t }), t)
		f.touched = f.touched[max(0, len(f.touched)-remembered):]
	}
}

func (f *follower) write(address, value int, operands []Operand) *Write {
	w := &Write{Access: f.access(address, value), Operands: operands, Guard: f.frame().guard}
	if old := f.holderIn(w.Object, address, w.Time); old != nil {
		w.Old = old.Tile
	}
	var parents []*Tile
	for _, o := range operands {
		if o.Use == monitor.Comparison {
			continue
		}
		w.FromN = w.FromN || o.FromN
		// To add a space to a tile is one way to move it.
		if o.Value == value && (o.Use == monitor.Copy || o.Tile != nil) {
			w.Copied = o.Read
		} else if o.Tile != nil && value != 0 && !slices.Contains(parents, o.Tile) {
			parents = append(parents, o.Tile)
		}
	}
	switch {
	case w.Copied != nil:
		f.place(w, w.Copied.Tile)
	case len(parents) > 0:
		f.place(w, f.compute(w, parents))
	}
	f.Writes = append(f.Writes, w)
	f.memory[address] = append(f.memory[address], w)
	return w
}

func (f *follower) place(w *Write, t *Tile) {
	if t == nil {
		return
	}
	w.Tile = t
	t.IsKept = t.IsKept || w.IsOfArray()
	f.touch(t)
}

// compute returns the tile that a write makes of others.
func (f *follower) compute(w *Write, parents []*Tile) *Tile {
	t := &Tile{Value: w.Value, Column: parents[0].Column, Parent: parents[0], Made: w}
	if len(parents) > 1 {
		t.Partner = parents[1]
	} else {
		t.Partner = f.lastFoundEqual(t.Parent)
	}
	f.Made = append(f.Made, t)
	return t
}

// lastFoundEqual returns the tile of the same value that one has just been compared with, or nil.
func (f *follower) lastFoundEqual(t *Tile) *Tile {
	const recent = 50 // branches
	for _, b := range slices.Backward(f.Branches[max(0, len(f.Branches)-recent):]) {
		if pair := b.Tiles; len(pair) == 2 && pair[0].Value == pair[1].Value && slices.Contains(pair, t) {
			return pair[1-slices.Index(pair, t)]
		}
	}
	return nil
}

// input notes where the case's next number was to go.
func (f *follower) input(address int) {
	place, o := len(f.Inputs), f.objectAt(address)
	if place == judge.CaseNumbers || o == nil {
		return
	}
	w := f.write(address, f.ValueIn(o, address, f.now.Time), nil)
	f.Inputs = append(f.Inputs, w)
	if place == 0 {
		w.FromN = true
	} else if w.Value != 0 {
		f.place(w, &Tile{Value: w.Value, Column: (place - 1) % engine.Size, Input: place})
	}
}
