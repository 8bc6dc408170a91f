// Package work is everything that a student would miss if it were lost: the
// cases with their output, the program, and the input that it is run on. It is plain Go, and changes only
// through its methods.
//
// Each of the three has a history. This package turns what is typed and pasted
// into its states.
package work

import (
	"slices"

	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// Work is the student's work in one tab.
type Work struct {
	Cases   *Cases
	Program *Program
	Input   *Input

	isSaving bool
	warned   fact.Kind // the notice on storage that the student has dismissed
}

// Open returns the stored work, or what a first visit starts with.
func Open(storage history.Storage) *Work { return open(storage, openingSheet(), programState{}) }

func open(storage history.Storage, cases sheet, first programState) *Work {
	w := &Work{}
	w.Cases, w.Program, w.Input = openCases(storage, cases, w.save), openProgram(storage, first, w.save), openInput(storage, w.save)
	all := []history.Traveller{&w.Cases.ledger, &w.Program.ledger, &w.Input.ledger}
	w.Cases.Traveller, w.Program.Traveller, w.Input.Traveller = traveller{all[0], all}, traveller{all[1], all}, traveller{all[2], all}
	return w
}

// CatchUp takes in what other tabs have stored.
func (w *Work) CatchUp() {
	w.Cases.ledger.CatchUp()
	w.Program.ledger.CatchUp()
	w.Input.ledger.CatchUp()
}

// save stores all three parts. A storage that keeps nothing seems to be cleared again by each of them.
func (w *Work) save() {
	if w.isSaving {
		return
	}
	w.isSaving = true
	defer func() { w.isSaving = false }()
	w.Cases.ledger.Save()
	w.Program.ledger.Save()
	w.Input.ledger.Save()
}

// storageNotice tells what the browser's storage has refused, if anything.
func (w *Work) storageNotice() history.Notice {
	switch max(w.Cases.ledger.Refused, w.Program.ledger.Refused, w.Input.ledger.Refused) {
	case history.RefusedAll:
		return history.Notice{Fact: fact.Of("notice.not-stored"), IsError: true}
	case history.RefusedPast:
		return history.Notice{Fact: fact.Of("notice.past-not-stored"), IsError: true}
	}
	return history.Notice{}
}

// Notices returns what the student has not yet dismissed or moved on from.
func (w *Work) Notices() []history.Notice {
	notices := []history.Notice{w.Cases.ledger.Notice, w.Program.ledger.Notice, w.Input.ledger.Notice}
	if refusal := w.storageNotice(); refusal.Kind != w.warned {
		notices = append(notices, refusal)
	}
	notices = slices.DeleteFunc(notices, history.Notice.IsZero)
	return slices.CompactFunc(notices, func(a, b history.Notice) bool { return a.Kind == b.Kind })
}

// Dismiss removes the notices of a kind.
func (w *Work) Dismiss(kind fact.Kind) {
	if kind == w.storageNotice().Kind {
		w.warned = kind
	}
	for _, n := range []*history.Notice{&w.Cases.ledger.Notice, &w.Program.ledger.Notice, &w.Input.ledger.Notice} {
		if n.Kind == kind {
			*n = history.Notice{}
		}
	}
}

// TakeBack undoes the change that a notice tells of, if it is still the last.
func (w *Work) TakeBack(kind fact.Kind) {
	w.CatchUp()
	switch kind {
	case fact.Kept:
		if change, _ := w.Cases.Undoes(); change == history.Keeping {
			w.Cases.Undo()
		}
	case w.Cases.ledger.Notice.Kind:
		w.Cases.ledger.TakeBack()
	case w.Program.ledger.Notice.Kind:
		w.Program.ledger.TakeBack()
	case w.Input.ledger.Notice.Kind:
		w.Input.ledger.TakeBack()
	}
}
