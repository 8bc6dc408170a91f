package work

import (
	"slices"

	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// This file is what the student's program printed for the cases.

// ErrOutputTooLarge refuses an output of more than MaxEditable bytes.
var ErrOutputTooLarge = fact.NewError("output.too-large", MaxEditable>>10)

// Output returns the text of Your output.
func (c *Cases) Output() string { return c.ledger.Present().Output }

// OutputFits reports whether the output was given for the present cases.
func (c *Cases) OutputFits() bool { return c.ledger.Present().outputFits(c.doc) }

// EditOutput takes an edit of Your output. While any of an output for other
// cases is left in the box, it stays theirs.
func (c *Cases) EditOutput(e history.Edit) error {
	e.Inserted = asInTextBox(e.Inserted)
	if len(e.After()) > MaxEditable && len(e.Inserted) > len(e.Removed) {
		return ErrOutputTooLarge
	}
	c.ledger.Act(func() {
		s := c.ledger.Present()
		fits := s.outputFits(c.doc) || isBlank(e.Head+e.Tail) && !e.Composing
		s.Output = e.After()
		if fits {
			s.bindOutput(c.doc)
		}
		// One line in the place of all is the answer that was last asked for.
		if asked := s.Asked.Cases; asked != nil && isBlank(e.Head+e.Tail) && linesIn(s.Output) == 1 {
			s.Asked = asking{Cases: asked[len(asked)-1:]}
		}
		c.ledger.Type(history.OutputEntry, s, "output", e)
		c.entry = nil
	})
	return nil
}

// OutputOrder returns the index of the case that each answer in the output is
// for. It is nil if they are simply in order.
func (c *Cases) OutputOrder() (order []int) {
	s := c.ledger.Present()
	if s.Asked.Cases == nil || linesIn(s.Output) > s.Asked.After+len(s.Asked.Cases) {
		return nil
	}
	for i := range s.Asked.After {
		order = append(order, i)
	}
	return slices.DeleteFunc(append(order, s.Asked.Cases...), func(i int) bool { return i < 0 || i >= len(c.doc.Cases) })
}

// AdoptOutput declares that the output is for the present cases.
func (c *Cases) AdoptOutput() {
	c.ledger.Act(func() { c.adjust(func(s *sheet) { s.bindOutput(c.doc) }) })
}
