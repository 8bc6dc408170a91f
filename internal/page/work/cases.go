package work

import (
	"slices"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// Cases is the cases in their two views, the text and the grid, and the output
// that the student's program gave for them.
type Cases struct {
	ledger[sheet]
	doc       *Document // the present text, as read
	lastLarge *Document // is too slow to read again for each Undo
	window    window    // that the box shows
	entry     *entry    // under way in the grid, or nil
	checked   bool      // an error in the text shows; not so in the middle of typing
	showings  int
}

func openCases(storage Storage) *Cases {
	c := &Cases{}
	omitted := c.open(storage, part[sheet]{
		key: " cases", first: openingSheet(), caughtUp: fact.Of("notice.other-tab.cases"), moved: c.moved, migrate: migrateCases,
	})
	switch {
	case omitted.File != "":
		c.notice = Notice{Fact: fact.Of("notice.file-not-kept", omitted.File)}
	case omitted.Large:
		c.notice = Notice{Fact: fact.Of("notice.text-not-kept")}
	}
	return c
}

func (c *Cases) moved() {
	s := c.present()
	if c.lastLarge != nil && c.lastLarge.Text == s.Text {
		c.doc = c.lastLarge
	} else if c.doc == nil || c.doc.Text != s.Text || c.doc.Bare {
		c.doc = Read(s.Text, s.N, nil)
	}
	c.placeWindow()
	c.entry, c.checked = nil, true
}

// withText returns the present sheet with other cases on it.
func (c *Cases) withText(d *Document, selected int) sheet {
	was := c.present()
	s := sheet{Text: d.Text, N: was.N, Selected: selected, Output: was.Output, OutputFor: was.OutputFor}
	if own := c.steps[c.own()].State; was.Link && isBlank(was.Output) {
		s.Output, s.OutputFor = own.Output, own.OutputFor
	}
	if s.OutputFor == (binding{}) {
		s.bindOutput(d)
	}
	s.fillGrid(d)
	return s
}

// use makes d the reading of the present text.
func (c *Cases) use(d *Document) {
	if c.doc = d; d.Large() {
		c.lastLarge = d
	}
	c.placeWindow()
}

// adjust changes what is no step of Undo, such as the selection.
func (c *Cases) adjust(change func(*sheet)) {
	s := c.present()
	change(&s)
	c.amend(s)
	c.changed, c.entry = true, nil
	c.typing.end()
	c.showings++
}

// Load replaces the cases with some that the page itself offers.
func (c *Cases) Load(change Change, cases ...judge.Case) {
	c.act(func() { c.load(change, Write(cases...), "") })
}

// OpenFile replaces the cases with those of a file.
func (c *Cases) OpenFile(name string, d *Document) { c.act(func() { c.load(OpeningFile, d, name) }) }

func (c *Cases) load(change Change, d *Document, file string) {
	s := c.withText(d, d.faultyCase())
	s.File, s.Authored = file, change == Pasting || change == OpeningFile
	var notice Notice
	// The other buttons stand right beside the text and Undo.
	if change == Example || change == Tricky || change == Failing || s.Authored && !c.isPlaceholder() {
		notice = Notice{Fact: fact.Of("notice.cases-replaced."+fact.Kind(change), len(d.Cases), file), Back: fact.Of("back.cases")}
	}
	c.replace(change, s, notice)
	c.use(d)
	c.entry, c.checked = nil, true
}

// isPlaceholder reports whether the text holds no board that anyone asked for.
func (c *Cases) isPlaceholder() bool {
	if s := c.present(); s.Authored || s.Link || len(c.doc.Cases) != 1 {
		return isBlank(s.Text)
	}
	return slices.Contains([]judge.Case{{}, {Board: judge.Samples()[0].Board}}, judge.Case{Board: c.doc.Cases[0].Board})
}

// Visit shows the cases of a share link, with the output last given for them.
// The student's own work stays saved.
func (c *Cases) Visit(cases []judge.Case) {
	c.act(func() {
		d := Write(cases...)
		s := sheet{Text: d.Text, Link: true, Slid: true}
		for _, earlier := range c.steps {
			if was := earlier.State; was.Link && was.Text == s.Text {
				s.Output, s.OutputFor = was.Output, was.OutputFor
			}
		}
		s.fillGrid(d)
		c.replace(Visit, s, Notice{})
		c.use(d)
		c.entry = nil
	})
}

// Visiting reports whether the cases are a link's.
func (c *Cases) Visiting() bool { return c.present().Link }

// EndVisit goes back to the student's own work.
func (c *Cases) EndVisit() {
	c.act(func() {
		i := c.at
		for i > 0 && c.steps[i].State.Link {
			i--
		}
		c.moveTo(i)
	})
}

// Select puts another case into the grid.
func (c *Cases) Select(index int) { c.act(func() { c.selectCase(index) }) }

func (c *Cases) selectCase(index int) {
	c.adjust(func(s *sheet) {
		s.Selected = index
		s.fillGrid(c.doc)
	})
	c.placeWindow()
}

// Slide asks for the answer. If something is wrong, it selects that case.
func (c *Cases) Slide() {
	c.act(func() {
		c.adjust(func(s *sheet) { s.Slid = true })
		c.checked = true
		if refused := c.present().Refused; len(refused) > 0 {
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
func (c *Cases) File() string { return c.present().File }

// Selected returns the index of the case in the grid.
func (c *Cases) Selected() int { return max(0, min(c.present().Selected, c.doc.Count()-1)) }

// Valid returns all the cases, or nil if something in the input is wrong.
func (c *Cases) Valid() []judge.Case {
	if c.doc.Err != nil || len(c.present().Refused) > 0 {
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

// Slid reports whether Slide was pressed since the cases last changed.
func (c *Cases) Slid() bool { return c.present().Slid }

// Answered reports whether the answer shows.
func (c *Cases) Answered() bool { return c.Slid() && c.Valid() != nil }
