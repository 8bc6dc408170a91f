package work

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/text/charset"
)

// This file is the text's side of the cases: edits of Judge input.

// EditText takes an edit of Judge input. One that inserts more than MaxEditable
// bytes is slow to read, so it should come through PasteLarge.
func (c *Cases) EditText(e history.Edit) {
	c.ledger.Act(func() {
		e.Inserted = asInTextBox(e.Inserted)
		e.Pasted = e.Pasted || !isFragment(e.Inserted) // A phone's keyboard pastes by typing all at once.
		was := c.window
		overAll := e.Pasted && e.Head+e.Tail == "" && e.Removed != ""
		e, inWindow := c.widen(e)
		e = c.intoGap(e)
		switch {
		case inWindow && overAll: // The student has selected all, and means all.
			c.load(history.Pasting, c.read(e.Inserted), "")
		case e.Pasted:
			c.paste(e)
		case !c.doc.Large(): // Its box shows only a part, and takes no typing.
			hadFault := c.TextFault() != nil
			c.ledger.Type(history.Typing, c.rewrite(c.read(e.After()), true), "text", e)
			if inWindow {
				c.window = was
			} else if !c.doc.Large() {
				c.window = window{} // The caret would be lost.
			}
			c.checked = hadFault && c.doc.Err != nil && !isBlank(c.doc.Text)
		}
	})
}

// intoGap keeps the first numbers that are entered where Slide has put the caret from joining their neighbours.
func (c *Cases) intoGap(e history.Edit) history.Edit {
	fault, entered := c.doc.Err, numbersIn(e.Inserted)
	isAtCaret := fault != nil && e.Before() == c.doc.Text && fault.Place == input.Span{Start: len(e.Head), End: len(e.Head)}
	if !c.Slid() || !isAtCaret || e.Removed != "" || len(entered) == 0 || !isFragment(e.Inserted) {
		return e
	}
	short := c.doc.Text[fault.Span.Start:fault.Span.End]
	switch {
	case fault.Gap == " " && short != "" && len(entered) == engine.Size && holdsInOrder(entered, numbersIn(short)): // It is that row, made whole.
		e.Head, e.Removed, e.Inserted = e.Head[:fault.Span.Start], short, strings.TrimSpace(e.Inserted)
	case fault.Gap != "" && strings.HasPrefix(charset.PlainText(e.Inserted), entered[0]):
		e.Inserted = fault.Gap + e.Inserted
	case fault.LacksN && (e.Pasted || len(entered) > 1):
		e.Inserted = strings.TrimRight(e.Inserted, "\n") + "\n"
	}
	return e
}

// PasteLarge replaces the text with one that was pasted.
func (c *Cases) PasteLarge(d *Document) { c.ledger.Act(func() { c.load(history.Pasting, d, "") }) }

func (c *Cases) read(text string) *Document { return Read(text, c.N(), nil) }

// readBoard reads a text that is known to be no case with a tile missing.
func (c *Cases) readBoard(text string) *Document {
	d := c.read(text)
	if d.Err == nil || !d.Err.MayLackTile {
		return d
	}
	return c.read(d.Text[:d.Err.Span.Start] + strconv.Itoa(c.N()) + "\n" + d.Text[d.Err.Span.Start:])
}

// ConfirmBoard takes 16 numbers for a board, and writes N above them.
func (c *Cases) ConfirmBoard() {
	c.ledger.Act(func() { c.ledger.Record(history.Typing, c.rewrite(c.readBoard(c.doc.Text), true)) })
}

// N returns the number of slides that a board without one gets.
func (c *Cases) N() int { return c.ledger.Present().N }

// rewrite returns the sheet with an edited text. The grid follows the first case that changed.
func (c *Cases) rewrite(d *Document, isTyped bool) sheet {
	same := 0
	for same < min(len(d.Cases), len(c.doc.Cases)) && d.Cases[same] == c.doc.Cases[same] {
		same++
	}
	selected := c.Selected()
	if same < len(d.Cases) || d.Err != nil && (!isTyped || d.Err.Numbers != nil) {
		selected = max(same, d.faultyCase())
	}
	s := c.withText(d, selected)
	s.Authored = true
	// A refused entry stands as long as its case does.
	s.Refused = slices.DeleteFunc(slices.Clone(c.ledger.Present().Refused), func(r refusal) bool { return r.Case >= same })
	s.fillGrid(d)
	c.use(d, s)
	c.entry, c.checked = nil, true
	return s
}

// Add selects a case, after appending it if it is new. The line of output that
// follows the first answered ones will be taken for its.
func (c *Cases) Add(added judge.Case, answered int) {
	c.ledger.Act(func() {
		asked := c.ledger.Present().Asked
		if asked.Cases == nil {
			asked.After = answered
		}
		if !slices.Contains(c.doc.Cases, added) {
			end := c.doc.spotOf(input.Span{Start: len(c.doc.Text), End: len(c.doc.Text)}, false)
			c.ledger.Record(history.Adding, c.rewrite(end.withCases(c.read("\n"+added.String()), c.N()), false))
		}
		c.selectCase(slices.Index(c.doc.Cases, added))
		asked.Cases = append(slices.Clip(asked.Cases), c.Selected())
		c.adjust(func(s *sheet) { s.Asked = asked })
	})
}

// TextFault returns the error in the text, if it is time to show it.
func (c *Cases) TextFault() *input.Error {
	if c.Slid() || c.checked && !isBlank(c.doc.Text) {
		return c.doc.Err
	}
	return nil
}
