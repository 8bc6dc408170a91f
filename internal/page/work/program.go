package work

import (
	"slide2048/internal/examine/source"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// Program is the student's C program. Its history is its own, so that Undo
// beside the cases never changes what is out of sight.
type Program struct{ ledger[program] }

// A program is a file as a state of the history.
type program source.File

func (s program) same(other program) bool { return s == other }
func (s program) size() int               { return len(s.Text) }
func (program) private() bool             { return false }
func (program) omission() omission        { return omission{} }
func (s program) storable() program       { return s }

func openProgram(storage Storage) *Program {
	p := &Program{}
	p.open(storage, part[program]{key: " program", caughtUp: fact.Of("notice.other-tab.program"), moved: func() {}, migrate: migrateProgram})
	return p
}

// Source returns the program as it is now.
func (p *Program) Source() source.File { return source.File(p.present()) }

// Edit takes an edit of the program's box.
func (p *Program) Edit(e Edit) error {
	e.Inserted = asInTextBox(e.Inserted)
	if len(e.after()) > source.MaxSize && len(e.Inserted) > len(e.Removed) {
		return source.ErrTooLarge
	}
	p.act(func() {
		s, change := p.present(), Typing
		if e.Pasted {
			change = Pasting
		}
		// How a file was saved holds for its text, and not for a new or a mended one.
		if s.Text = e.after(); isBlank(e.Head+e.Tail) && !e.Composing {
			s = program{Text: s.Text}
		} else if s.Encoding == charset.UTF16 {
			s.Encoding = ""
		}
		p.record(change, s, p.typing.add("source", e))
	})
	return nil
}

// Replace takes a whole new program.
func (p *Program) Replace(change Change, file source.File) {
	p.act(func() {
		var notice Notice
		if !isBlank(p.present().Text) {
			notice = Notice{Fact: fact.Of("notice.program-replaced." + fact.Kind(change)), Back: fact.Of("back.program")}
		}
		p.replace(change, program(file), notice)
	})
}

// SaveAsUTF8 notes that the student's file is no longer in the encoding it came in.
func (p *Program) SaveAsUTF8() {
	p.act(func() {
		s := p.present()
		s.Encoding = ""
		p.amend(s)
		p.changed = true
	})
}
