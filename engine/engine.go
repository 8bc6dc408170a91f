// Package engine holds the rules for sliding a 4x4 board of 2048 tiles down.
//
//  1. Tiles fall through spaces, so the spaces end up on top.
//  2. Equal neighbours then merge into their sum, and the tiles fall again.
//  3. A tile merges at most once in a slide.
//  4. Pairs are taken from the bottom.
//  5. No new tile ever appears.
//
// Every function takes values and returns new ones.
package engine

// Size is the number of rows and of columns.
const Size = 4

// A Board is indexed [row][column], from the top left. 0 is a space.
type Board [Size][Size]int

// A Column lists its cells from top to bottom. Columns never affect each other.
type Column [Size]int

// Moves tells, for the tile that stood in each row, how many rows it went down.
type Moves [Size]int

// Counts holds one number for each column, from left to right.
type Counts [Size]int

// Fall drops every tile as far as it can go (rule 1).
func Fall(c Column) (fallen Column, moves Moves) {
	spacesBelow := 0
	for row := Size - 1; row >= 0; row-- {
		if c[row] == 0 {
			spacesBelow++
			continue
		}
		fallen[row+spacesBelow] = c[row]
		moves[row] = spacesBelow
	}
	return fallen, moves
}

// Merge joins equal neighbours (rule 2), starting from the bottom (rule 4).
// The upper tile of a pair moves into the lower one. The space it leaves
// keeps the sum from merging again (rule 3).
func Merge(c Column) (merged Column, moves Moves) {
	for lower := Size - 1; lower > 0; lower-- {
		upper := lower - 1
		if c[upper] == c[lower] && c[lower] != 0 {
			c[lower] += c[upper]
			c[upper] = 0
			moves[upper] = 1
		}
	}
	return c, moves
}

// Slide returns the column after n slides. Once a slide merges nothing, no
// later slide can change anything, so any n costs at most four rounds.
func (c Column) Slide(n int) Column {
	if n > 0 {
		c, _ = Fall(c) // Later slides start from a column that has fallen already.
	}
	for range n {
		merged, moves := Merge(c)
		if moves == (Moves{}) {
			break
		}
		c, _ = Fall(merged)
	}
	return c
}

// Slide returns the board after n slides.
func (b Board) Slide(n int) Board {
	for col := range Size {
		for row, tile := range b.Column(col).Slide(n) {
			b[row][col] = tile
		}
	}
	return b
}

// Spaces counts the spaces in each column.
func (b Board) Spaces() (spaces Counts) {
	for row := range Size {
		for col := range Size {
			if b[row][col] == 0 {
				spaces[col]++
			}
		}
	}
	return spaces
}

// Column returns the column at index col.
func (b Board) Column(col int) Column {
	return Column{b[0][col], b[1][col], b[2][col], b[3][col]}
}

// WithColumn returns the board with c in place of the column at index col.
func (b Board) WithColumn(col int, c Column) Board {
	for row, tile := range c {
		b[row][col] = tile
	}
	return b
}
