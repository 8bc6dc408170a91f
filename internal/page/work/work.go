// Package work is everything that a student would miss if it were lost: the
// cases with their output, and the program. It is plain Go, and changes only
// through its methods.
//
// Each of the two is a history of states that never change. An action first
// catches up with what other tabs have stored, then adds a state, then stores
// the history. Nothing overwrites a state, so Undo and Redo reach them all.
package work

import (
	"slices"

	"slide2048/internal/text/fact"
)

// Work is the student's work in one tab.
type Work struct {
	Cases   *Cases
	Program *Program

	warned bool // that the work is not stored, and the student has dismissed it
}

// Open returns the stored work, or what a first visit starts with.
func Open(storage Storage) *Work {
	return &Work{Cases: openCases(storage), Program: openProgram(storage)}
}

// CatchUp takes in what other tabs have stored.
func (w *Work) CatchUp() {
	w.Cases.catchUp()
	w.Program.catchUp()
}

// A Notice tells of something that happened to the work as a whole.
type Notice struct {
	fact.Fact
	IsError bool
	Back    fact.Fact // names the way back, which is TakeBack; zero if there is none
}

// drop forgets a notice that the work has moved on from. Errors stay until dismissed.
func (n *Notice) drop() {
	if !n.IsError {
		*n = Notice{}
	}
}

var notStored = Notice{Fact: fact.Of("notice.not-stored"), IsError: true}

// Notices returns what the student has not yet dismissed or moved on from.
func (w *Work) Notices() []Notice {
	notices := []Notice{w.Cases.notice, w.Program.notice}
	if (w.Cases.refused || w.Program.refused) && !w.warned {
		notices = append(notices, notStored)
	}
	notices = slices.DeleteFunc(notices, Notice.IsZero)
	return slices.CompactFunc(notices, func(a, b Notice) bool { return a.Kind == b.Kind })
}

// Dismiss removes the notices of a kind.
func (w *Work) Dismiss(kind fact.Kind) {
	w.warned = w.warned || kind == notStored.Kind
	for _, n := range []*Notice{&w.Cases.notice, &w.Program.notice} {
		if n.Kind == kind {
			*n = Notice{}
		}
	}
}

// TakeBack undoes the change that a notice tells of, if it is still the last.
func (w *Work) TakeBack(kind fact.Kind) {
	switch w.CatchUp(); kind {
	case w.Cases.notice.Kind:
		w.Cases.Undo()
	case w.Program.notice.Kind:
		w.Program.Undo()
	}
}
