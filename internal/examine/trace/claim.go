package trace

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/cause"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/text/fact"
)

// A claim is a cause that the record suggests, and how the replay should show it.
type claim struct {
	cause.Claim
	time   int     // at which it shows best
	column int     // that the program counts wrongly, from 1; or 0
	about  []*tile // that it speaks of
}

// claim returns one whose witness is the nearest event on one of its lines.
func (h *history) claim(time int, f fact.Fact, lines ...int) *claim {
	c := &claim{Claim: cause.New(f, lines...), time: time}
	for distance := 0; distance <= len(h.Events) && c.Events == nil && c.Lines != nil; distance++ {
		for _, t := range []int{time - distance, time + distance} {
			if 0 <= t && t < len(h.Events) && h.Events[t].Kind != monitor.Declared && slices.Contains(c.Lines, h.Sites[h.Events[t].Site].Line) {
				c.Events = []cause.Event{{Time: t, Line: h.Sites[h.Events[t].Site].Line}}
			}
		}
	}
	return c
}

// wrote makes a write, with its value, the claim's witness.
func (c *claim) wrote(w *write) *claim {
	c.Events, c.about = []cause.Event{{Time: w.time, Line: w.site.Line}}, append(c.about, w.tile)
	if w.operands != nil && w.site.Callee == "" { // What the library copies shows in later events.
		c.Held = []cause.Held{{Time: w.time, Address: w.address, Value: w.value}}
	}
	return c
}

// apart adds to the witness that a space lay between two tiles at the claim's time.
func (s slide) apart(c *claim, lower, upper *tile) *claim {
	const mostSpaces = 2
	for _, w := range s.placesOf(lower, c.time) {
		for _, step := range s.stepsIn(w.object) {
			for spaces := 1; spaces <= mostSpaces; spaces++ {
				if other := s.holder(w.address+(spaces+1)*step, c.time); other != nil && other.tile == upper {
					c.Held = []cause.Held{{Time: c.time, Address: w.address + step}}
					return c
				}
			}
		}
	}
	c.Witness = cause.Witness{} // No such space can be found.
	return c
}

// placesOf returns the writes that hold a tile in an array at a time.
func (s slide) placesOf(t *tile, time int) []*write {
	return slices.DeleteFunc(slices.Clone(s.writes), func(w *write) bool {
		return w.tile != t || w.time > time || !w.object.isArray() || s.holder(w.address, time) != w
	})
}

// stepsIn returns how far a neighbour in the same column may be from a place in an array.
func (s slide) stepsIn(o *object) []int {
	steps := []int{o.width(), -o.width()}
	if b := s.study.board; b != nil {
		steps = append(steps, b.layout[0]-b.layout[engine.Size])
	}
	return steps
}
