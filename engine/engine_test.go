package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"slide2048/engine"
)

var worked = engine.Board{
	{2, 2, 64, 128},
	{4, 0, 4, 16},
	{4, 4, 4, 4},
	{0, 0, 2, 0},
}

func ExampleBoard_Slide() {
	board := engine.Board{
		{2, 4, 0, 128},
		{2, 2, 2, 64},
		{4, 2, 2, 32},
		{8, 2, 4, 0},
	}
	fmt.Println(board.Slide(2).Spaces())
	// Output: [2 1 3 1]
}

func TestWorkedBoard(t *testing.T) {
	want := engine.Board{
		{0, 0, 0, 0},
		{0, 0, 64, 128},
		{2, 2, 8, 16},
		{8, 4, 2, 4},
	}
	if got := worked.Slide(1); got != want {
		t.Errorf("one slide gives %v, want %v", got, want)
	}
	if got := worked.Slide(0); got != worked {
		t.Errorf("no slide gives %v, want the board unchanged", got)
	}
}

// oracle slides a column once by another method than the engine's: it deals
// the tiles off a list, one or two at a time.
func oracle(c engine.Column) engine.Column {
	tiles := slices.DeleteFunc(slices.Clone(c[:]), func(tile int) bool { return tile == 0 })
	slices.Reverse(tiles)
	var dealt []int
	for len(tiles) > 0 {
		if len(tiles) > 1 && tiles[0] == tiles[1] {
			dealt, tiles = append(dealt, 2*tiles[0]), tiles[2:]
		} else {
			dealt, tiles = append(dealt, tiles[0]), tiles[1:]
		}
	}
	var result engine.Column
	copy(result[:], dealt)
	slices.Reverse(result[:])
	return result
}

func TestEveryColumnAgainstOracle(t *testing.T) {
	const values = 14 // 0, 2, 4 ... 8192
	var changingSlides [6]int
	for code := range values * values * values * values {
		var start engine.Column
		for row := range start {
			start[row] = 1 << (code % values) &^ 1
			code /= values
		}
		want, changes := start, 0
		for n := 1; n <= 5; n++ {
			next := oracle(want)
			if next != want {
				changes++
			}
			want = next
			if got := start.Slide(n); got != want {
				t.Fatalf("%v after %d slides is %v, want %v", start, n, got, want)
			}
		}
		if got := start.Slide(math.MaxInt32); got != want {
			t.Fatalf("%v settles as %v, want %v", start, got, want)
		}
		changingSlides[changes]++
	}
	if want := [6]int{24506, 13225, 641, 44, 0, 0}; changingSlides != want {
		t.Errorf("columns by number of changing slides: %v, want %v", changingSlides, want)
	}
}

func forRandomBoards(check func(b engine.Board, n int)) {
	random := rand.New(rand.NewPCG(2048, 1))
	for range 5000 {
		var b engine.Board
		for row := range b {
			for col := range b[row] {
				b[row][col] = 1 << random.IntN(5) &^ 1
			}
		}
		check(b, 1+random.IntN(5))
	}
}

func TestProperties(t *testing.T) {
	sum := func(c engine.Column) int { return c[0] + c[1] + c[2] + c[3] }
	forRandomBoards(func(b engine.Board, n int) {
		slid := b.Slide(n)
		for col, spaces := range slid.Spaces() {
			before, after := b.Column(col), slid.Column(col)
			if sum(before) != sum(after) {
				t.Fatalf("%v became %v: the sum changed", before, after)
			}
			if slices.Contains(after[spaces:], 0) {
				t.Fatalf("%v became %v: a space is below a tile", before, after)
			}
			if alone := (engine.Board{}).WithColumn(col, before).Slide(n).Column(col); alone != after {
				t.Fatalf("%v became %v, but %v without its neighbours", before, after, alone)
			}
		}
	})
}

func TestTraceTellsWhereEachTileWent(t *testing.T) {
	forRandomBoards(func(start engine.Board, n int) {
		b := start
		for i, step := range engine.Trace(start, n) {
			if step.Before != b || step.Slide != i/3+1 || step.Phase != engine.Phase(i%3) {
				t.Fatalf("step %d of %v is out of order: %+v", i, start, step)
			}
			b = engine.Board{}
			for col, moves := range step.Moves {
				for row, down := range moves {
					b[row+down][col] += step.Before[row][col]
				}
			}
			if b != step.After {
				t.Fatalf("the moves of %+v lead to %v", step, b)
			}
		}
		if want := start.Slide(n); b != want {
			t.Fatalf("the trace of %v ends at %v, want %v", start, b, want)
		}
	})
}

func TestTraceStopsWhenSettled(t *testing.T) {
	if steps := engine.Trace(worked, math.MaxInt32); len(steps) != 3 {
		t.Errorf("got %d steps, want the 3 of the only slide that changes the board", len(steps))
	}
}
