package report

import "slide2048/internal/text/fact"

// MaxLines is how many lines a cause may name.
const MaxLines = 3

// A Cause is why a program fails on a case.
type Cause struct {
	Facts []fact.Fact // none if the verdict says all there is to say
	Lines []int       // the weightiest first
}

// Is reports whether the first fact is of one of the kinds, or in its family.
func (c *Cause) Is(kinds ...fact.Kind) bool { return len(c.Facts) > 0 && c.Facts[0].Is(kinds...) }
