package judge

import (
	"testing"

	"slide2048/engine"
)

func TestSolverAgreesWithTheEngineOnEveryColumn(t *testing.T) {
	const values = 15 // 0, 1, 2, 4 ... 8192
	var solver Solver
	for _, n := range []int{MaxN, 4, 3, 2, 1, 0} {
		for code := range values * values * values * values {
			c := Case{N: n}
			for row := range engine.Size {
				c.Board[row][n%engine.Size] = 1 << (code % values) >> 1
				code /= values
			}
			if got, want := solver.Solve(&c), c.Solve(); got != want {
				t.Fatalf("got %v, want %v for\n%s", got, want, c)
			}
		}
	}
}
