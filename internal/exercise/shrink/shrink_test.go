package shrink

import (
	"slices"
	"testing"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
)

// alone returns a case with tiles in one column only.
func alone(n, column int, tiles engine.Column) judge.Case {
	return judge.Case{N: n, Board: engine.Board{}.WithColumn(column, tiles)}
}

func TestCase(t *testing.T) {
	large := judge.Case{N: 3, Board: engine.Board{{64, 0, 8, 0}, {0, 16, 512, 4}, {2, 16, 0, 8}, {4, 32, 0, 2}}}
	hasMerged := func(c judge.Case) bool { return c.Solve() != c.Board.Spaces() }
	mergesLater := func(c judge.Case) bool { return c.Solve() != c.Board.Slide(1).Spaces() }
	for name, test := range map[string]struct {
		fails func(judge.Case) bool
		want  judge.Case
	}{
		"always":           {func(judge.Case) bool { return true }, judge.Case{N: 1}},
		"on any merge":     {hasMerged, alone(1, 1, engine.Column{0, 0, 2, 2})},
		"on a later slide": {mergesLater, alone(2, 1, engine.Column{0, 2, 2, 4})},
		"on a large tile":  {func(c judge.Case) bool { return c.Board[1][2] > 127 }, alone(1, 2, engine.Column{0, 128, 0, 0})},
	} {
		if got := Case(large, test.fails); got != test.want {
			t.Errorf("a program that fails %s got\n%swant\n%s", name, got, test.want)
		}
	}
}

func TestBySize(t *testing.T) {
	ascending := []judge.Case{
		{N: 9},
		alone(1, 0, engine.Column{0, 0, 0, 2}),
		alone(1, 0, engine.Column{2, 0, 0, 0}), // stands higher
		alone(1, 0, engine.Column{0, 0, 0, 4}), // has a larger sum
		alone(2, 0, engine.Column{0, 0, 0, 2}), // has a larger N
		alone(1, 0, engine.Column{0, 0, 2, 2}), // has more tiles
	}
	for i := 1; i < len(ascending); i++ {
		if BySize(ascending[i-1], ascending[i]) >= 0 {
			t.Errorf("this:\n%sis not smaller than this:\n%s", ascending[i-1], ascending[i])
		}
	}
}

func TestSuspectsAreTheWrongColumnsAloneWithTheSmallestFirst(t *testing.T) {
	c := judge.Case{N: 1, Board: engine.Board{{2, 0, 0, 8}, {2, 0, 0, 0}, {2, 4, 0, 0}, {2, 4, 0, 0}}}
	printed := c.Solve()
	printed[0]++
	printed[3]++
	seen := judge.Observation{Case: c, Printed: printed}
	want := []judge.Case{alone(1, 3, engine.Column{8, 0, 0, 0}), alone(1, 0, engine.Column{2, 2, 2, 2})}
	if got := Suspects([]judge.Observation{seen, seen}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
