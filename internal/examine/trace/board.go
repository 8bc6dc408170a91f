package trace

import (
	"cmp"
	"slices"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
)

// This file finds the program's board without knowing its name.

// probe is a case whose tiles all differ, so that nothing falls or merges.
func probe() judge.Case {
	c := judge.Case{N: 1}
	for i := 1; i < judge.CaseNumbers; i++ {
		*c.Number(i) = 100 + i // which fits any type
	}
	return c
}

// A layout is the address of each cell, row by row.
type layout [engine.Size * engine.Size]int

// layouts returns the evenly spaced places that hold all of the probe's board
// at some time, the earliest first. One in which tiles change places is left
// out, and reported: the program turns its board, and its states mean nothing.
func (h *history) layouts() (found []layout, isTurned bool) {
	const mostPlaces = 32 // A recursion may copy the board thousands of times.
	var held [judge.CaseNumbers][]int
	for _, w := range h.writes {
		if w.tile != nil && w.object.isArray() && len(held[w.tile.input]) < mostPlaces && !slices.Contains(held[w.tile.input], w.address) {
			held[w.tile.input] = append(held[w.tile.input], w.address)
		}
	}
	var boards []*board
	for _, corner := range held[1] {
		for _, right := range held[2] {
			for _, below := range held[1+engine.Size] {
				var l layout
				isHeld := true
				for i := range l {
					l[i] = corner + i%engine.Size*(right-corner) + i/engine.Size*(below-corner)
					isHeld = isHeld && slices.Contains(held[i+1], l[i])
				}
				if !isHeld {
					continue
				}
				if b := h.boardAt(l); b != nil {
					boards = append(boards, b)
				}
			}
		}
	}
	slices.SortStableFunc(boards, func(a, b *board) int { return cmp.Compare(a.ready, b.ready) })
	for _, b := range boards {
		if slices.ContainsFunc(b.changes, func(w *write) bool { return isShuffled(b.values(w.time), h.Board) }) {
			return nil, true
		}
		found = append(found, b.layout)
	}
	return found, false
}

func isShuffled(b, original engine.Board) bool {
	sorted := func(b engine.Board) []int {
		return slices.Sorted(slices.Values(slices.Concat(b[0][:], b[1][:], b[2][:], b[3][:])))
	}
	return b != original && slices.Equal(sorted(b), sorted(original))
}

// A board is a layout that holds the case's board at some time.
type board struct {
	layout
	h       *history
	object  *object
	ready   int      // when it first holds the case
	changes []*write // of a cell's value, from then until the last print
}

// boardAt returns nil if the layout never holds the case.
func (h *history) boardAt(l layout) *board {
	if len(h.inputs) < judge.CaseNumbers {
		return nil
	}
	b := &board{layout: l, h: h, ready: h.inputs[judge.CaseNumbers-1].time}
	for _, w := range h.writes {
		switch {
		case !slices.Contains(l[:], w.address) || w.time > h.finish():
		case b.object == nil || w.time > b.ready && b.values(b.ready) != h.Board:
			b.object, b.ready = w.object, max(b.ready, w.time)
		case w.time > b.ready && b.value(w.address, w.time-1) != w.value:
			b.changes = append(b.changes, w)
		}
	}
	if b.object == nil || b.values(b.ready) != h.Board {
		return nil
	}
	return b
}

// finish returns when the program is done with its board.
func (h *history) finish() int {
	if len(h.prints) == 0 || h.End.Fault != 0 {
		return len(h.Events)
	}
	return h.prints[len(h.prints)-1].time
}

func (b *board) value(address, time int) int {
	if w := b.h.holder(address, time); w != nil {
		return w.value
	}
	return b.object.fill
}

func (b *board) values(time int) (values engine.Board) {
	for i, address := range b.layout {
		values[i/engine.Size][i%engine.Size] = b.value(address, time)
	}
	return values
}

// cell returns the place of an address on the board, which may be nil.
func (b *board) cell(address int) (row, column int, ok bool) {
	if b == nil {
		return 0, 0, false
	}
	i := slices.Index(b.layout[:], address)
	return i / engine.Size, i % engine.Size, i >= 0
}

// isRead reports whether a read is of a cell.
func (b *board) isRead(r *read) bool {
	_, _, ok := b.cell(r.address)
	return ok
}

// column returns the writes that put the tiles into a column, from the bottom.
func (b *board) column(column, time int) (writes []*write) {
	for row := engine.Size - 1; row >= 0; row-- {
		if w := b.h.holder(b.layout[row*engine.Size+column], time); w != nil && w.value != 0 {
			writes = append(writes, w)
		}
	}
	return writes
}

// findBoard returns the layout that the program works on, or nil. Of several it
// prefers one whose spaces are what is printed, and then one that is written to.
func (h *history) findBoard(layouts []layout) (best *board) {
	printed, _ := judge.ParseCounts(h.Output)
	rank := func(b *board) (rank int) {
		if b.values(h.finish()).Spaces() == printed {
			rank += 2
		}
		return rank + min(len(b.changes), 1)
	}
	for _, l := range layouts {
		if b := h.boardAt(l); b != nil && (best == nil || rank(b) > rank(best)) {
			best = b
		}
	}
	return best
}
