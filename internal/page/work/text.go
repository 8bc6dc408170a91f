package work

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
)

// This file is the text's side of the cases: typing and pasting in Judge input.

// EditText takes an edit of Judge input. One that inserts more than MaxEditable
// bytes is slow to read, so it should come through PasteLarge.
func (c *Cases) EditText(e history.Edit) {
	c.ledger.Act(func() {
		e.Inserted = asInTextBox(e.Inserted)
		was := c.window
		overAll := e.Pasted && e.Head+e.Tail == "" && e.Removed != ""
		switch e, inWindow := c.widen(e); {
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

// paste never lets a page, or a whole case, split a case.
func (c *Cases) paste(e history.Edit) {
	pasted, numbers := c.read(e.Inserted), input.CountNumbers(e.Inserted, judge.CaseNumbers)
	isWhole := numbers == judge.CaseNumbers
	switch {
	case isBlank(e.Head+e.Tail) && !c.doc.Large():
		c.load(history.Pasting, c.read(e.After()), "")
		c.ledger.Notice.Drop() // The student has selected all that it replaced.
	case c.doc.Large(), isWhole && pasted.Page, numbers >= judge.CaseNumbers/2 && c.isPlaceholder():
		c.load(history.Pasting, pasted, "")
	default:
		d := c.read(e.After())
		// A paste that starts in the middle of a case may well complete one.
		if isWhole && (pasted.Err == nil && !pasted.Bare || d.Err != nil) {
			d = c.insert(pasted, len(e.Head), len(e.Head)+len(e.Removed))
		}
		c.ledger.Record(history.Pasting, c.rewrite(d, false))
	}
}

// insert returns the text with whole cases on lines of their own: in place of
// the bytes from start to end if that splits no case, or else after them.
func (c *Cases) insert(cases *Document, start, end int) *Document {
	text := c.doc.Text
	splits := func(offset int) bool {
		span, inside := c.doc.caseAround(offset)
		// How far a faulty case goes, the student knows best.
		return inside && (c.doc.Err == nil || span.End < len(text))
	}
	if start == end || splits(start) || splits(end) {
		start = c.doc.boundaryFrom(end)
		end = start
	}
	head, tail := text[:start], text[end:]
	if !isBlank(head) && !strings.HasSuffix(head, "\n") {
		head += "\n"
	}
	inserted := cases.Text
	if tail != "" && !strings.HasSuffix(inserted, "\n") && !strings.HasPrefix(tail, "\n") {
		inserted += "\n"
	}
	d := c.read(head + inserted + tail)
	// After a board without N, or under "Sample Output", the cases would not count.
	if c.doc.Err == nil && cases.Err == nil && start == end && (d.Err != nil || len(d.Cases) != len(c.doc.Cases)+len(cases.Cases)) {
		return Write(slices.Concat(c.doc.Cases, cases.Cases)...)
	}
	return d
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
			c.ledger.Record(history.Adding, c.rewrite(c.insert(c.read("\n"+added.String()), len(c.doc.Text), len(c.doc.Text)), false))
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
