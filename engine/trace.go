package engine

// A Phase is one of the three parts of a slide.
type Phase int

// The phases, in the order they happen.
const (
	FirstFall Phase = iota
	Merging
	SecondFall
)

// A Step reports what one phase of one slide did to the board.
type Step struct {
	Slide         int // counted from 1
	Phase         Phase
	Before, After Board
	Moves         [Size]Moves // indexed [column][row], by the tile's place in Before
}

// Trace reports all three phases of each of the first n slides, up to the
// first slide that changes nothing. That slide and the rest are left out.
func Trace(b Board, n int) []Step {
	rules := [...]func(Column) (Column, Moves){FirstFall: Fall, Merging: Merge, SecondFall: Fall}
	var steps []Step
	for slide := 1; slide <= n && b.Slide(1) != b; slide++ {
		for phase, rule := range rules {
			step := Step{Slide: slide, Phase: Phase(phase), Before: b}
			for col := range Size {
				column, moves := rule(b.Column(col))
				b = b.WithColumn(col, column)
				step.Moves[col] = moves
			}
			step.After = b
			steps = append(steps, step)
		}
	}
	return steps
}
