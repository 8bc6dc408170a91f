package work

import (
	"slices"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// Cases is the cases in their two views, the text and the grid, and the output
// that the student's program gave for them.
type Cases struct {
	history.Traveller
	ledger    history.Ledger[sheet]
	doc       *Document // the present text, as read
	lastLarge *Document // is too slow to read again for each Undo
	window    window    // the part of a large text that the box shows
	entry     *entry    // under way in the grid, or nil
	checked   bool      // an error in the text shows; not so in the middle of typing
	showings  int
}

func openCases(storage history.Storage, first sheet, cleared func()) *Cases {
	c := &Cases{}
	omitted := c.ledger.Open(storage, history.Part[sheet]{
		Key: " cases", First: first, CaughtUp: fact.Of("notice.other-tab.cases"), Moved: c.moved, Cleared: cleared, Migrate: migrateCases,
	})
	switch {
	case omitted.File != "":
		c.ledger.Notice = history.Notice{Fact: fact.Of("notice.file-not-kept", omitted.File)}
	case omitted.Large:
		c.ledger.Notice = history.Notice{Fact: fact.Of("notice.text-not-kept")}
	}
	return c
}

func (c *Cases) moved() {
	s := c.ledger.Present()
	if c.lastLarge != nil && c.lastLarge.Text == s.Text {
		c.doc = c.lastLarge
	} else if c.doc == nil || c.doc.Text != s.Text || c.doc.Bare {
		c.doc = Read(s.Text, s.N, nil)
	}
	c.placeWindow(c.Selected())
	c.entry, c.checked = nil, true
}

// withText returns the present sheet with other cases on it.
func (c *Cases) withText(d *Document, selected int) sheet {
	was := c.ledger.Present()
	s := sheet{Text: d.Text, N: was.N, Selected: selected, Output: was.Output, OutputFor: was.OutputFor}
	if s.OutputFor == (binding{}) {
		s.bindOutput(d)
	}
	s.fillGrid(d)
	return s
}

// use makes d the reading of the text, as s is or is about to be the present.
func (c *Cases) use(d *Document, s sheet) {
	c.doc = d
	if d.Large() {
		c.lastLarge = d
	}
	c.placeWindow(s.Selected)
}

// adjust changes what is no step of Undo, such as the selection.
func (c *Cases) adjust(change func(*sheet)) {
	s := c.ledger.Present()
	change(&s)
	c.ledger.Amend(s)
	c.Leave()
	c.showings++
}

// Load replaces the cases with some that the page itself offers.
func (c *Cases) Load(change history.Change, cases ...judge.Case) {
	c.ledger.Act(func() { c.load(change, Write(cases...), "") })
}

// OpenFile replaces the cases with those of a file.
func (c *Cases) OpenFile(name string, d *Document) {
	c.ledger.Act(func() { c.load(history.OpeningFile, d, name) })
}

// load says so, unless its button stands right beside the text and Undo, or nothing would be missed.
func (c *Cases) load(change history.Change, d *Document, file string) {
	var notice history.Notice
	if change.IsLoan() || isAuthoring(change) && !c.isPlaceholder() {
		notice = history.Notice{Fact: fact.Of("notice.cases-replaced."+fact.Kind(change), len(d.Cases), file), Back: fact.Of("back.cases")}
	}
	c.replaceText(change, d, file, notice)
}

func (c *Cases) replaceText(change history.Change, d *Document, file string, notice history.Notice) {
	s := c.withText(d, d.faultyCase())
	s.File, s.Authored = file, isAuthoring(change)
	c.ledger.Replace(change, s, notice)
	c.use(d, s)
	c.entry, c.checked = nil, true
}

func isAuthoring(change history.Change) bool {
	return change == history.Pasting || change == history.OpeningFile
}

// isPlaceholder reports whether the text holds nothing that anyone asked for.
func (c *Cases) isPlaceholder() bool { return isBlank(c.doc.Text) || c.IsUntouchedSample() }

// IsUntouchedSample reports whether the text is still the board that the page opens with.
func (c *Cases) IsUntouchedSample() bool {
	return !c.ledger.Present().Authored && len(c.doc.Cases) == 1 && c.doc.Cases[0].Board == judge.Samples()[0].Board
}

// Select puts another case into the grid.
func (c *Cases) Select(index int) { c.ledger.Act(func() { c.selectCase(index) }) }

func (c *Cases) selectCase(index int) {
	c.adjust(func(s *sheet) {
		s.Selected = index
		s.fillGrid(c.doc)
	})
	c.placeWindow(c.Selected())
}

// Slide asks for the answer. If something is wrong, it selects that case.
func (c *Cases) Slide() {
	c.ledger.Act(func() {
		c.adjust(func(s *sheet) { s.Slid = true })
		c.checked = true
		if refused := c.ledger.Present().Refused; len(refused) > 0 {
			c.selectCase(refused[0].Case)
		} else if c.doc.Err != nil {
			c.selectCase(c.doc.faultyCase())
		}
	})
}

// Showings counts the times that a case was asked for, by Slide or by selecting it.
func (c *Cases) Showings() int { return c.showings }

// Document returns the text as read.
func (c *Cases) Document() *Document { return c.doc }

// File returns the name of the file that the text came from, or "".
func (c *Cases) File() string { return c.ledger.Present().File }

// Selected returns the index of the case in the grid.
func (c *Cases) Selected() int { return max(0, min(c.ledger.Present().Selected, c.doc.Count()-1)) }

// Valid returns all the cases, or nil if something in the input is wrong.
func (c *Cases) Valid() []judge.Case {
	if c.doc.Err != nil || len(c.ledger.Present().Refused) > 0 {
		return nil
	}
	return c.doc.Cases
}

// Current returns the selected case, unless something in the input is wrong.
func (c *Cases) Current() (judge.Case, bool) {
	if valid := c.Valid(); valid != nil {
		return valid[c.Selected()], true
	}
	return judge.Case{}, false
}

// Sound returns the selected case, unless something in that one is wrong.
func (c *Cases) Sound() (judge.Case, bool) {
	selected := c.Selected()
	isRefused := slices.ContainsFunc(c.ledger.Present().Refused, func(r refusal) bool { return r.Case == selected })
	if selected >= len(c.doc.Cases) || isRefused {
		return judge.Case{}, false
	}
	return c.doc.Cases[selected], true
}

// Slid reports whether Slide was pressed since the cases last changed.
func (c *Cases) Slid() bool { return c.ledger.Present().Slid }

// Answered reports whether the answer shows.
func (c *Cases) Answered() bool { return c.Slid() && c.Valid() != nil }
