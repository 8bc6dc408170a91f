package record

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/exercise/judge"
)

// A Layout is where a program keeps its board, and in what form.
type Layout struct {
	monitor.Layout
	// Code is nil if a cell holds its tile. For a board of exponents, say, it tells
	// the tile that each stored value stands for.
	Code map[int]int
}

// NoTile is a stored value that stands for nothing in a layout's Code.
const NoTile = -1

// Decode returns the board that the values of the cells stand for.
func (l Layout) Decode(stored [monitor.Cells]int) (b engine.Board) {
	for i, value := range stored {
		if tile, isKnown := l.Code[value]; isKnown {
			value = tile
		} else if l.Code != nil {
			value = NoTile
		}
		b[i/engine.Size][i%engine.Size] = value
	}
	return b
}

// Last returns the board as a run that has looked at it leaves it. See Run.Finish.
func (l Layout) Last(result monitor.Result) engine.Board {
	if _, hasCounts := judge.FindCounts(result.Output); hasCounts {
		return l.Decode(result.BoardAtPrint)
	}
	return l.Decode(result.BoardAtEnd)
}

// A Board is a layout during one run, in which it has held the case.
type Board struct {
	Layout
	Object  *Object  // the variable or block that holds the first cell
	Ready   int      // the time at which it first holds the whole case
	Changes []*Write // the writes that change a cell's value from then on

	run *Run
}

// boardAt returns nil if the layout never holds the case.
func (r *Run) boardAt(l Layout) *Board {
	if len(r.Inputs) < judge.CaseNumbers {
		return nil
	}
	b := &Board{Layout: l, Ready: r.Inputs[judge.CaseNumbers-1].Time, run: r}
	isReady := false
	for _, w := range r.Writes {
		switch {
		case !w.IsOfArray() || !slices.Contains(l.Cells[:], w.Address):
		case !isReady:
			if b.Object == nil || w.Address == l.Cells[0] {
				b.Object = w.Object
			}
			b.Ready = max(b.Ready, w.Time)
			isReady = b.Values(b.Ready) == r.Board
		case w.Time > b.Ready && b.stored(w.Address, w.Time-1) != w.Value:
			b.Changes = append(b.Changes, w)
		}
	}
	if !isReady {
		return nil
	}
	return b
}

func (b *Board) stored(address, time int) int {
	if w := b.run.Holder(address, time); w != nil {
		return w.Value
	}
	return b.Object.fill
}

// Values returns the board at a time.
func (b *Board) Values(time int) engine.Board {
	var stored [monitor.Cells]int
	for i, address := range b.Cells {
		stored[i] = b.stored(address, time)
	}
	return b.Decode(stored)
}

// Last returns the board when the program is done with it.
func (b *Board) Last() engine.Board { return b.Values(b.run.Finish()) }

// Cell returns the place of an address on the board, which may be nil.
func (b *Board) Cell(address int) (row, column int, isCell bool) {
	if b == nil {
		return 0, 0, false
	}
	i := slices.Index(b.Cells[:], address)
	return i / engine.Size, i % engine.Size, i >= 0
}

// Has reports whether an address is a cell of the board, which may be nil.
func (b *Board) Has(address int) bool {
	_, _, isCell := b.Cell(address)
	return isCell
}

// IsRead reports whether a read is of a cell.
func (b *Board) IsRead(r *Read) bool { return b.Has(r.Address) }

// Column returns the writes that put the tiles into a column, from the bottom.
func (b *Board) Column(column, time int) (writes []*Write) {
	for row := engine.Size - 1; row >= 0; row-- {
		if w := b.run.Holder(b.Cells[row*engine.Size+column], time); w != nil && w.Value != 0 {
			writes = append(writes, w)
		}
	}
	return writes
}

// CellsOf returns where some tiles stand at a time, row by row from 0.
func (b *Board) CellsOf(time int, tiles ...*Tile) (cells []int) {
	for cell, address := range b.Cells {
		if w := b.run.Holder(address, time); w != nil && w.Tile != nil && slices.Contains(tiles, w.Tile) {
			cells = append(cells, cell)
		}
	}
	return cells
}
