package work

import (
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// A Draft is what was typed while the page was loading. It has Judge input or the grid, but never both.
type Draft struct {
	Text, Output, Program *DraftField // nil for one that was not touched
	Grid                  *Grid
}

// A DraftField is a text box as it is on the screen, and as it was when it was first touched.
type DraftField struct{ Now, Was string }

// TakeDraft makes what is on the screen the present, with one step in each history.
func (w *Work) TakeDraft(d Draft) {
	if d.Text != nil || d.Grid != nil || d.Output != nil {
		w.Cases.ledger.Act(func() { w.Cases.takeDraft(d) })
	}
	if d.Program != nil {
		ledger := &w.Program.ledger
		ledger.Act(func() {
			s := ledger.Present()
			notice := d.Program.noticeOver(s.Text, fact.Of("back.program"))
			s.Text = asInTextBox(d.Program.Now)
			ledger.Replace(history.Draft, s, notice)
		})
	}
}

// noticeOver tells of a draft that replaces a text which it did not start from, since another tab has changed that.
func (f *DraftField) noticeOver(present string, back fact.Fact) history.Notice {
	if f == nil || f.Was == present {
		return history.Notice{}
	}
	return history.Notice{Fact: fact.Of("notice.draft"), Back: back}
}

func (c *Cases) takeDraft(d Draft) {
	s := c.ledger.Present()
	notice := d.Text.noticeOver(s.Text, fact.Of("back.cases"))
	switch {
	case d.Text != nil:
		s = c.rewrite(c.read(d.Text.Now), false)
	case d.Grid != nil:
		if !c.GridTakesEdits() { // Only the app knows that, and the grid was blank.
			notice = history.Notice{Fact: fact.Of("notice.draft"), Back: fact.Of("back.cases")}
			c.doc = c.read("")
		}
		s = c.enter(N, d.Grid.values())
	}
	if d.Output != nil {
		s.Output = asInTextBox(d.Output.Now)
		s.bindOutput(c.doc)
	}
	c.ledger.Replace(history.Draft, s, notice)
	c.Leave()
}
