package explain

import (
	"strconv"

	"slide2048/engine"
	"slide2048/internal/text/fact"
)

// A column writes its part of a step: its facts and its marks.
type column struct {
	step   *Step
	index  int
	before engine.Column
	moves  engine.Moves
}

func (c column) tell(f fact.Fact) { c.step.Facts = append(c.step.Facts, f) }

// mark keeps a cell's first mark.
func (c column) mark(row int, mark Mark) {
	if c.step.Marks[row][c.index] == "" {
		c.step.Marks[row][c.index] = mark
	}
}

func (c column) describeFall(phase engine.Phase) {
	var tiles [engine.Size]int
	falling := 0
	for row, down := range c.moves {
		if down > 0 {
			c.mark(row+down, Fell)
			tiles[falling] = c.before[row]
			falling++
		}
	}
	if falling > 0 {
		c.tell(fact.Of("step.falling."+phases[phase]+"."+fact.Kind(strconv.Itoa(falling)), c.index+1, tiles[0], tiles[1], tiles[2]))
	}
}

func (c column) describeMerges() {
	for upper := engine.Size - 2; upper >= 0; upper-- {
		if c.moves[upper] == 0 {
			continue
		}
		tile := c.before[upper]
		c.mark(upper+1, Merged)
		if third := upper - 1; third >= 0 && c.before[third] == tile && !c.isNew(third) {
			c.mark(third, Held)
			c.tell(fact.Of("step.merge-of-three", c.index+1, tile, 2*tile))
		} else {
			c.tell(fact.Of("step.merge", c.index+1, tile, 2*tile))
		}
	}
	c.describeHeld()
}

// isNew reports whether a merge made the tile that is now in the row.
func (c column) isNew(row int) bool { return row > 0 && c.moves[row-1] > 0 }

// describeHeld explains the equal tiles that are left after merging.
func (c column) describeHeld() {
	after := c.step.Board.Column(c.index)
	var rows []int // that hold a tile, from the top
	for row, tile := range after {
		if tile != 0 {
			rows = append(rows, row)
		}
	}
	for i, upper := range rows {
		tile, below := after[upper], rows[i+1:]
		switch {
		case len(below) > 0 && after[below[0]] == tile:
			lower := below[0]
			c.mark(upper, Held)
			c.mark(lower, Held)
			switch {
			case c.isNew(upper) && c.isNew(lower):
				c.tell(fact.Of("step.held-both-new", c.index+1, tile))
			case c.isNew(upper):
				c.tell(fact.Of("step.held-upper-new", c.index+1, tile))
			default:
				c.tell(fact.Of("step.held-lower-new", c.index+1, tile))
			}
		case len(below) > 1 && after[below[1]] == tile && !c.isNew(upper) && !c.isNew(below[1]):
			c.mark(upper, Held)
			c.mark(below[1], Held)
			c.tell(fact.Of("step.held-apart", c.index+1, tile, after[below[0]]))
		}
	}
}
