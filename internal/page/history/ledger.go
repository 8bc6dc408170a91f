package history

import (
	"slide2048/internal/text/fact"
)

// Storage is the browser's, which all tabs share. Keys are relative to the
// site's own. Get returns "" for a key that is not set, or cannot be read.
type Storage interface {
	Get(key string) string
	Set(key, value string) error
}

// A Ledger keeps a history, and its copy in storage, up to date with each other.
type Ledger[T State[T]] struct {
	series[T]
	Notice  Notice
	Refused Refusal // by the storage, at the last try

	part    Part[T]
	storage Storage
	typing  typing
	changed bool // it has changed since it was last stored

	seen       string // the stored value, as last read or written
	wasCleared bool   // the storage, since then
}

// A Part is what a Ledger knows of the part of the work that it is for.
type Part[T State[T]] struct {
	Key      string
	First    T
	CaughtUp fact.Fact // tells that another tab has changed it

	// Moved is called when Undo, Redo or another tab has brought another present.
	Moved func()
	// Cleared is called when the part is stored again, after the browser's storage was emptied under this tab.
	Cleared func()
	// Migrate returns the part's states in a save of version 1. It is nil for a part that version 1 lacked.
	Migrate func(stored string) ([]T, error)
}

// A Refusal is what a blocked or full storage has not taken. The worse is the greater.
type Refusal int

// The refusals, besides the zero one.
const (
	RefusedPast Refusal = iota + 1 // It took only the present.
	RefusedAll
)

// A Notice tells of something that happened to the work as a whole.
type Notice struct {
	fact.Fact
	IsError bool
	Back    fact.Fact // names the way back, which is TakeBack; zero if there is none
}

// Drop forgets a notice that the work has moved on from. Errors stay until dismissed.
func (n *Notice) Drop() {
	if !n.IsError {
		*n = Notice{}
	}
}

// Open loads the history. It returns what the last save had to leave out.
func (l *Ledger[T]) Open(storage Storage, p Part[T]) (omitted Omission) {
	l.storage, l.part = storage, p
	l.steps = []Step[T]{{Change: opening, State: p.First}}
	omitted = l.loadStored()
	if l.seen == "" && p.Migrate != nil {
		l.loadVersion1()
	}
	p.Moved()
	l.store()
	return omitted
}

// Act runs an action on the latest work, and stores the result. Amend, Type,
// Record, Replace and Mark are for such an action to call.
func (l *Ledger[T]) Act(action func()) {
	l.CatchUp()
	action()
	l.store()
}

// CatchUp takes in what other tabs have stored.
func (l *Ledger[T]) CatchUp() {
	before, seen := l.Present(), l.seen
	l.loadStored()
	if l.seen == seen {
		return
	}
	l.typing.end()
	if before.Same(l.Present()) {
		l.steps[l.at].State, l.steps[l.at].encoded = before, nil // Each tab has its own selection.
	} else {
		l.Notice = Notice{Fact: l.part.CaughtUp}
		l.part.Moved()
	}
}

// Save stores what is not stored yet.
func (l *Ledger[T]) Save() { l.Act(func() {}) }

// Amend changes what is no step of Undo, such as a selection.
func (l *Ledger[T]) Amend(s T) {
	l.amend(s)
	l.changed = true
}

// Type makes s the present, after an edit of a box. A run of keys is one step.
func (l *Ledger[T]) Type(change Change, s T, box string, e Edit) {
	l.record(change, s, l.typing.add(box, e))
}

// EndTyping makes the next key start a step of its own.
func (l *Ledger[T]) EndTyping() { l.typing.end() }

// Record makes s the present, after a change that is no typing.
func (l *Ledger[T]) Record(change Change, s T) {
	l.typing.end()
	l.record(change, s, false)
}

// Replace is Record with a notice, which is given if s is news.
func (l *Ledger[T]) Replace(change Change, s T, notice Notice) {
	replaced := l.Present()
	l.Record(change, s)
	if !s.Same(replaced) && !notice.IsZero() {
		l.Notice = notice
	}
}

// Mark is Record, but makes a step even if s is no news. So several histories can be undone together.
func (l *Ledger[T]) Mark(change Change, s T) {
	l.typing.end()
	l.changed, l.Notice = true, Notice{}
	l.push(Step[T]{Change: change, State: s})
	l.part.Moved()
}

// record makes s the present. It is a step of its own, unless it only adds to
// a run of typing, or changes nothing that could be missed.
func (l *Ledger[T]) record(change Change, s T, continues bool) {
	l.changed = true
	l.Notice.Drop()
	switch {
	case continues:
		l.amend(s)
	case s.Same(l.Present()):
		l.amend(s)
		l.typing.end() // There is no step for it to go on in.
	default:
		l.push(Step[T]{Change: change, State: s})
	}
}

// TakeBack undoes a replacement, and the loans that came right before it.
func (l *Ledger[T]) TakeBack() {
	l.Act(func() {
		i := l.at - 1
		for i > 0 && l.steps[i].Change.IsLoan() {
			i--
		}
		l.moveTo(i)
	})
}

func (l *Ledger[T]) moveTo(index int) {
	if index < 0 || index >= len(l.steps) || index == l.at {
		return
	}
	l.at, l.changed, l.Notice = index, true, Notice{}
	l.typing.end()
	l.part.Moved()
}

// A Traveller is the way through a Ledger, without the means to change a state.
type Traveller interface {
	Undo()
	Redo()
	Undoes() (Change, bool)
	Redoes() (Change, bool)
}

// Undo goes one step back.
func (l *Ledger[T]) Undo() { l.Act(func() { l.moveTo(l.at - 1) }) }

// Redo goes one step forward.
func (l *Ledger[T]) Redo() { l.Act(func() { l.moveTo(l.at + 1) }) }

// Undoes returns the change that Undo would take back, if there is one.
func (l *Ledger[T]) Undoes() (change Change, ok bool) { return l.steps[l.at].Change, l.at > 0 }

// Redoes returns the change that Redo would bring back, if there is one.
func (l *Ledger[T]) Redoes() (change Change, ok bool) {
	if l.at+1 == len(l.steps) {
		return "", false
	}
	return l.steps[l.at+1].Change, true
}
