package report

import (
	"slices"

	"slide2048/internal/text/fact"
)

// MaxLines is how many lines a cause may name.
const MaxLines = 3

// A Cause is why a program fails on a case.
type Cause struct {
	Facts []fact.Fact // none if the verdict says all there is to say
	Lines []int       // the weightiest first
}

// Is reports whether the first fact is of one of the kinds, or in its family.
func (c *Cause) Is(kinds ...fact.Kind) bool { return len(c.Facts) > 0 && c.Facts[0].Is(kinds...) }

// Name adds lines, for as long as there is room.
func (c *Cause) Name(lines ...int) {
	for _, line := range lines {
		if line > 0 && len(c.Lines) < MaxLines && !slices.Contains(c.Lines, line) {
			c.Lines = append(c.Lines, line)
		}
	}
}
