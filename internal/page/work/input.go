package work

import (
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// Input is what Run gives the program to read. It can be any text.
type Input struct {
	history.Traveller
	ledger history.Ledger[programInput]
}

// A programInput is a state of its history. The zero one follows the case in view.
type programInput struct {
	Text    string `json:"text,omitzero"`
	IsFixed bool   `json:"fixed,omitzero"` // it has the Text, whichever case is in view
	IsTyped bool   `json:"typed,omitzero"` // the student has typed it, and so would miss it
}

func (s programInput) Same(other programInput) bool { return s == other }
func (s programInput) Size() int                    { return len(s.Text) }
func (programInput) Omission() history.Omission     { return history.Omission{} }
func (s programInput) Storable() programInput       { return s }

func openInput(storage history.Storage, cleared func()) *Input {
	in := &Input{}
	in.ledger.Open(storage, history.Part[programInput]{
		Key: " input", CaughtUp: fact.Of("notice.other-tab.input"), Moved: func() {}, Cleared: cleared,
	})
	return in
}

// InputText returns what the program would read.
func (w *Work) InputText() string {
	if s := w.Input.ledger.Present(); s.IsFixed {
		return s.Text
	}
	return w.CaseInView().String()
}

// InputCase returns the case that a program would find in the input, if that holds one and nothing else.
func (w *Work) InputCase() (c judge.Case, isCase bool) {
	d := Read(w.InputText(), 0, nil)
	if len(d.Cases) != 1 || d.Err != nil || d.Bare || len(d.Notes) > 0 {
		return c, false
	}
	return d.Cases[0], true
}

// CaseInView returns the selected case or, while that is faulty, the first sample.
func (w *Work) CaseInView() judge.Case {
	if selected, isSound := w.Cases.Sound(); isSound {
		return selected
	}
	return judge.Samples()[0]
}

// Edit takes an edit of the input's box.
func (in *Input) Edit(e history.Edit) error {
	e.Inserted = asInTextBox(e.Inserted)
	if len(e.After()) > report.MaxInput {
		return report.ErrInputTooLarge
	}
	change := history.Typing
	if e.Pasted {
		change = history.Pasting
	}
	in.ledger.Act(func() {
		in.ledger.Type(change, programInput{Text: e.After(), IsFixed: true, IsTyped: true}, "input", e)
	})
	return nil
}

// UseFailing takes the case that a check has found.
func (in *Input) UseFailing(c judge.Case) {
	in.replace(history.Failing, programInput{Text: c.String(), IsFixed: true})
}

// Follow goes back to the case in view.
func (in *Input) Follow() { in.replace(history.Example, programInput{}) }

func (in *Input) replace(change history.Change, s programInput) {
	in.ledger.Act(func() {
		var notice history.Notice
		if present := in.ledger.Present(); present.IsTyped && !isBlank(present.Text) {
			notice = history.Notice{Fact: fact.Of("notice.input-replaced"), Back: fact.Of("back.input")}
		}
		in.ledger.Replace(change, s, notice)
	})
}
