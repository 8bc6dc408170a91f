package suite

import (
	"hash/crc32"
	"slices"
	"testing"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
)

func requireFair(t *testing.T, cases ...judge.Case) {
	t.Helper()
	for _, c := range cases {
		for n := 0; n <= min(c.N, 4); n++ {
			for _, row := range c.Board.Slide(n) {
				if c.N < 1 || slices.Contains(row[:], 1) || slices.Max(row[:]) > 8192 {
					t.Fatalf("unfair case:\n%s", c)
				}
			}
		}
	}
}

func TestSuite(t *testing.T) {
	suite := Cases()
	if len(suite) < 900 || len(suite) > 1100 || !slices.Equal(suite[:4], judge.Samples()) {
		t.Fatalf("got %d cases, want about a thousand with the samples first", len(suite))
	}
	// A change to the suite can change verdicts, so it must be a deliberate one.
	if got := crc32.ChecksumIEEE([]byte(judge.FormatCases(suite...))); got != 0xd74002b5 {
		t.Errorf("the suite has changed; its checksum is now %#x", got)
	}
	requireFair(t, suite...)
	requireFair(t, Tricky()...)

	type placed struct {
		column engine.Column
		col, n int
	}
	small := map[placed]bool{}
	for _, c := range suite {
		for col := range engine.Size {
			if column := c.Board.Column(col); slices.Max(column[:]) <= 8 && c.N <= 3 {
				small[placed{column, col, c.N}] = true
			}
		}
	}
	if want := 256 * 4 * 3; len(small) != want {
		t.Errorf("the suite has %d placings of small columns, want %d", len(small), want)
	}
}
