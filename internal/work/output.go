package work

import (
	"strings"

	"slide2048/internal/fact"
)

// This file is what the student's program printed for the cases.

// ErrOutputTooLarge refuses an output of more than MaxEditable bytes.
var ErrOutputTooLarge = fact.NewError("output.too-large", MaxEditable>>10)

// Output returns the text of Your output.
func (c *Cases) Output() string { return c.present().Output }

// OutputFits reports whether the output was given for the present cases.
func (c *Cases) OutputFits() bool { return c.present().outputFits(c.doc) }

// EditOutput takes an edit of Your output. While any of an output for other
// cases is left in the box, it stays theirs.
func (c *Cases) EditOutput(e Edit) error {
	e.Inserted = AsInTextBox(e.Inserted)
	if len(e.after()) > MaxEditable && len(e.Inserted) > len(e.Removed) {
		return ErrOutputTooLarge
	}
	c.act(func() {
		s := c.present()
		fits := s.outputFits(c.doc) || isBlank(e.Head+e.Tail) && !e.Composing
		if s.Output = e.after(); fits {
			s.bindOutput(c.doc)
		}
		c.record(OutputEntry, s, c.typing.add("output", e))
		c.entry = nil
	})
	return nil
}

// AdoptOutput declares that the output is for the present cases.
func (c *Cases) AdoptOutput() { c.act(func() { c.adjust(func(s *sheet) { s.bindOutput(c.doc) }) }) }

func linesIn(text string) (count int) {
	for line := range strings.Lines(text) {
		if !isBlank(line) {
			count++
		}
	}
	return count
}
