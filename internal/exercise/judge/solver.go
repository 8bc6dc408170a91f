package judge

import "slide2048/engine"

// ranks numbers the tiles. It is quicker than bits.Len, which is slow on AMD's processors.
var ranks = func() (table [MaxTile + 1]uint8) {
	for rank := uint8(1); 1<<(rank-1) <= MaxTile; rank++ {
		table[1<<(rank-1)] = rank
	}
	return table
}()

// A Solver answers a long series of valid cases faster than Case.Solve does,
// by remembering what the engine said of each column. Its zero value is ready.
type Solver struct {
	spaces [1 << 16][engine.Size]uint8 // by column and N; the answer plus one, or 0
}

// Solve returns c.Solve(). Every tile of c must satisfy IsTile.
func (s *Solver) Solve(c *Case) (counts engine.Counts) {
	// A slide that merges nothing ends all change, and four tiles allow three merges.
	n := min(c.N, engine.Size-1)
	for col := range counts {
		var column uint16
		for row := range engine.Size {
			column = column<<4 | uint16(ranks[c.Board[row][col]])
		}
		known := &s.spaces[column][n]
		if *known == 0 {
			slid := c.Board.Column(col).Slide(n)
			*known = uint8(engine.Board{}.WithColumn(0, slid).Spaces()[0]) + 1
		}
		counts[col] = int(*known) - 1
	}
	return counts
}
