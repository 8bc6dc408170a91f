package explain

import (
	"fmt"
	"strconv"
	"strings"

	"slide2048/engine"
)

// A column writes its part of a step: its sentences and its marks.
type column struct {
	step   *Step
	index  int
	before engine.Column
	moves  engine.Moves
}

func (c column) say(format string, args ...any) {
	c.step.Sentences = append(c.step.Sentences, fmt.Sprintf("Column %d: ", c.index+1)+fmt.Sprintf(format, args...))
}

// mark keeps a cell's first mark.
func (c column) mark(row int, mark Mark) {
	if c.step.Marks[row][c.index] == "" {
		c.step.Marks[row][c.index] = mark
	}
}

func (c column) describeFall(phase engine.Phase) {
	var tiles []string
	for row, down := range c.moves {
		if down > 0 {
			c.mark(row+down, Fell)
			tiles = append(tiles, strconv.Itoa(c.before[row]))
		}
	}
	if len(tiles) == 0 {
		return
	}
	subject := tiles[0] + " falls"
	if last := len(tiles) - 1; last > 0 {
		subject = strings.Join(tiles[:last], ", ") + " and " + tiles[last] + " fall"
	}
	if phase == engine.FirstFall {
		c.say("the %s, because tiles drop through spaces.", subject)
	} else {
		c.say("the %s into the hole that a merge left.", subject)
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
			c.say("of the three %ds, the lower two merge into %d, because pairs are taken from the bottom.", tile, 2*tile)
		} else {
			c.say("%d and %d are equal neighbours, so they merge into %d.", tile, tile, 2*tile)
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
	const once = "because a tile merges once per slide."
	for i, upper := range rows {
		tile, below := after[upper], rows[i+1:]
		switch {
		case len(below) > 0 && after[below[0]] == tile:
			lower := below[0]
			c.mark(upper, Held)
			c.mark(lower, Held)
			switch {
			case c.isNew(upper) && c.isNew(lower):
				c.say("the two new %ds do not merge with each other, %s", tile, once)
			case c.isNew(upper):
				c.say("the new %d does not merge with the %d below it, %s", tile, tile, once)
			default:
				c.say("the new %d does not merge with the %d above it, %s", tile, tile, once)
			}
		case len(below) > 1 && after[below[1]] == tile && !c.isNew(upper) && !c.isNew(below[1]):
			c.mark(upper, Held)
			c.mark(below[1], Held)
			c.say("the two %ds do not merge, because the %d stands between them.", tile, after[below[0]])
		}
	}
}
