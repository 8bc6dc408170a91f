package work

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
)

// This file is the text's side of the cases: edits of Judge input.

// EditText takes an edit of Judge input, which deletes only what was selected. One that inserts
// more than MaxEditable bytes is slow to read, so it should come through PasteLarge.
func (c *Cases) EditText(e history.Edit) {
	c.ledger.Act(func() {
		e.Inserted = asInTextBox(e.Inserted)
		e.Pasted = e.Pasted || holdsABoard(e.Inserted) // A phone's keyboard pastes by typing all at once.
		isOverAll := e.Head+e.Tail == "" && e.Removed != ""
		wide, inWindow := c.widen(e)
		switch {
		case e.Pasted && (c.doc.Large() || inWindow && isOverAll): // The box shows only a part, but the student means all.
			c.load(history.Pasting, c.read(e.Inserted), "")
		case e.Pasted && isBlank(wide.Head+wide.Tail):
			c.replaceText(history.Pasting, c.read(e.After()), "", history.Notice{})
		case e.Pasted:
			c.paste(wide)
		case !c.doc.Large():
			c.typeText(wide, inWindow)
		}
	})
}

func holdsABoard(text string) bool {
	const tiles = engine.Size * engine.Size
	return input.CountNumbers(text, tiles) == tiles
}

// paste keeps a case or a board from running into its neighbours, unless it is put back where it was cut from.
func (c *Cases) paste(e history.Edit) {
	isPutBack := slices.ContainsFunc(c.ledger.States(), func(s sheet) bool { return s.Text == e.After() })
	if holdsABoard(e.Inserted) && !isPutBack {
		e.Inserted = onLinesOfTheirOwn(e.Head, e.Inserted, e.Tail)
	}
	c.ledger.Record(history.Pasting, c.rewrite(c.read(e.After()), false))
}

func (c *Cases) typeText(e history.Edit, inWindow bool) {
	window, hadFault := c.window, c.TextFault() != nil
	c.ledger.Type(history.Typing, c.rewrite(c.read(e.After()), true), "text", e)
	if inWindow {
		c.window = window
	} else if !c.doc.Large() {
		c.window = wholeText // The caret would be lost.
	}
	c.checked = hadFault && c.doc.Err != nil && !isBlank(c.doc.Text)
}

// LacksALine reports whether the text's error is that N or a row is missing.
func (c *Cases) LacksALine() bool {
	return c.doc.Err != nil && !c.doc.Large() && (c.doc.Err.LacksN || c.doc.Err.LacksRow)
}

// OpenLine puts an empty line where one is lacking, and returns its place in the text.
func (c *Cases) OpenLine() (offset int) {
	c.ledger.Act(func() {
		if !c.LacksALine() {
			return
		}
		text, fault := c.doc.Text, c.doc.Err
		at := startOfLine(text, fault.Span.Start)
		offset = at
		if fault.LacksRow {
			at = endOfLine(text, fault.Span.End)
			offset = at + 1
		}
		c.ledger.Record(history.Typing, c.rewrite(c.read(text[:at]+"\n"+text[at:]), true))
	})
	return offset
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
			c.ledger.Record(history.Adding, c.rewrite(c.read(c.doc.withOneMore(added)), false))
		}
		c.selectCase(slices.Index(c.doc.Cases, added))
		asked.Cases = append(slices.Clip(asked.Cases), c.Selected())
		c.adjust(func(s *sheet) { s.Asked = asked })
	})
}

// withOneMore returns the text with a case after its last sound one. The end of the exercise's page would not be read.
func (d *Document) withOneMore(added judge.Case) string {
	text, end := d.Text, 0
	if len(d.Cases) > 0 {
		end = endOfLine(text, d.locate(len(d.Cases) - 1)[lastCell].End)
	}
	text = text[:end] + "\n\n" + added.String() + strings.TrimPrefix(text[end:], "\n")
	if d.Bare && len(d.Cases) > 0 { // Beside another case, its board needs an N.
		start := startOfLine(text, d.spans[0][Cell(0, 0)].Start)
		text = text[:start] + strconv.Itoa(d.Cases[0].N) + "\n" + text[start:]
	}
	return text
}

// TextFault returns the error in the text, if it is time to show it.
func (c *Cases) TextFault() *input.Error {
	if c.Slid() || c.checked && !isBlank(c.doc.Text) {
		return c.doc.Err
	}
	return nil
}
