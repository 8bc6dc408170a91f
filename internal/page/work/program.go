package work

import (
	"slide2048/internal/examine/source"
	"slide2048/internal/page/history"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// Program is the student's C program. Its history is its own, so that Undo
// beside the cases never changes what is out of sight.
type Program struct {
	history.Traveller
	ledger history.Ledger[programState]
}

// A programState is a file as a state of the history.
type programState source.File

func (s programState) Same(other programState) bool { return s == other }
func (s programState) Size() int                    { return len(s.Text) }
func (programState) Omission() history.Omission     { return history.Omission{} }
func (s programState) Storable() programState       { return s }

func openProgram(storage history.Storage, first programState, cleared func()) *Program {
	p := &Program{}
	p.ledger.Open(storage, history.Part[programState]{
		Key: " program", First: first, CaughtUp: fact.Of("notice.other-tab.program"),
		Moved: func() {}, Cleared: cleared, Migrate: migrateProgram,
	})
	return p
}

// Source returns the program as it is now.
func (p *Program) Source() source.File { return source.File(p.ledger.Present()) }

// Edit takes an edit of the program's box.
func (p *Program) Edit(e history.Edit) error {
	e.Inserted = asInTextBox(e.Inserted)
	if len(e.After()) > source.MaxSize && len(e.Inserted) > len(e.Removed) {
		return source.ErrTooLarge
	}
	p.ledger.Act(func() {
		s, change := p.ledger.Present(), history.Typing
		if e.Pasted {
			change = history.Pasting
		}
		// How a file was saved holds for its text, and not for a new or a mended one.
		s.Text = e.After()
		if isBlank(e.Head+e.Tail) && !e.Composing {
			s = p.fileWith(s.Text)
		} else if s.Encoding == charset.UTF16 {
			s.Encoding = ""
		}
		p.ledger.Type(change, s, "source", e)
	})
	return nil
}

// fileWith returns the file that has had a text, as when all of that was cut and is pasted back. Or else it has no name.
func (p *Program) fileWith(text string) programState {
	found := programState{Text: text}
	for _, earlier := range p.ledger.States() {
		if earlier.Text == text && !isBlank(text) {
			found = earlier
		}
	}
	return found
}

// Replace takes a whole new program.
func (p *Program) Replace(change history.Change, file source.File) {
	p.ledger.Act(func() {
		var notice history.Notice
		if !isBlank(p.ledger.Present().Text) {
			notice = history.Notice{Fact: fact.Of("notice.program-replaced." + fact.Kind(change)), Back: fact.Of("back.program")}
		}
		p.ledger.Replace(change, programState(file), notice)
	})
}

// Save returns the program's file, as it was opened. One that no compiler reads,
// or that its encoding can no longer hold, is converted, and is UTF-8 from then on.
func (p *Program) Save() (content []byte, converted bool) {
	file := p.Source()
	if content, isWhole := file.Saved(); isWhole {
		return content, false
	}
	file.Encoding = charset.UTF8
	p.ledger.Act(func() { p.ledger.Amend(programState(file)) })
	content, _ = file.Saved()
	return content, true
}
