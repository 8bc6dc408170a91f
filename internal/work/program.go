package work

import (
	"slide2048/internal/coach"
	"slide2048/internal/fact"
)

// Program is the student's C program. Its history is its own, so that Undo
// beside the cases never changes what is out of sight.
type Program struct{ ledger[Source] }

// A Source is the program at one time.
type Source struct {
	Text string `json:"text"`
}

func (s Source) same(other Source) bool { return s == other }
func (s Source) size() int              { return len(s.Text) }
func (Source) private() bool            { return false }
func (Source) omission() omission       { return omission{} }
func (s Source) storable() Source       { return s }

func openProgram(storage Storage) *Program {
	p := &Program{}
	p.open(storage, part[Source]{key: " program", caughtUp: fact.Of("notice.other-tab.program"), moved: func() {}, migrate: migrateProgram})
	return p
}

// Source returns the program as it is now.
func (p *Program) Source() Source { return p.present() }

// Edit takes an edit of the program's box.
func (p *Program) Edit(e Edit) error {
	e.Inserted = AsInTextBox(e.Inserted)
	if len(e.after()) > coach.MaxSource && len(e.Inserted) > len(e.Removed) {
		return coach.ErrSourceTooLarge
	}
	p.act(func() {
		s, change := p.present(), Typing
		if e.Pasted {
			change = Pasting
		}
		s.Text = e.after()
		p.record(change, s, p.typing.add("source", e))
	})
	return nil
}

// Replace takes a whole new program.
func (p *Program) Replace(change Change, s Source) {
	p.act(func() {
		var notice Notice
		if !isBlank(p.present().Text) {
			notice = Notice{Fact: fact.Of("notice.program-replaced." + string(change)), Back: fact.Of("back.program")}
		}
		p.replace(change, s, notice)
	})
}
