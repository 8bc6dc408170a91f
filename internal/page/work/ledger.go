package work

import (
	"hash/crc32"

	"slide2048/internal/text/fact"
)

// Storage is the browser's, which all tabs share. Keys are relative to the
// site's own. Get returns "" for a key that is not set, or cannot be read.
type Storage interface {
	Get(key string) string
	Set(key, value string) error
}

// A ledger keeps a history, and its copy in storage, up to date with each other.
type ledger[T state[T]] struct {
	history[T]
	part    part[T]
	storage Storage

	typing  typing
	notice  Notice
	changed bool // since it was last stored
	refused bool // by the storage, at the last try

	seen, seenV1 string // the stored values, as last read or written
	sumV1        uint32 // of what was last taken over from version 1
}

// A part is what a ledger knows of the part of the work that it is for.
type part[T state[T]] struct {
	key      string
	first    T
	caughtUp fact.Fact // tells that another tab has changed it

	// moved is called when Undo, Redo or another tab has brought another present.
	moved func()
	// migrate returns the part's steps in a save of version 1, and what of the
	// last one a student has entered.
	migrate func(savedV1) (steps []step[T], entered string)
}

// open loads the history. It returns what the last save had to leave out.
func (l *ledger[T]) open(storage Storage, p part[T]) (omitted omission) {
	l.storage, l.part = storage, p
	l.steps = []step[T]{{Change: opening, State: p.first}}
	_, entered := p.migrate(openingV1())
	l.sumV1 = crc32.ChecksumIEEE([]byte(entered))
	omitted = l.loadStored()
	l.loadV1()
	p.moved()
	l.store()
	return omitted
}

// act runs an action on the latest work, and stores the result.
func (l *ledger[T]) act(action func()) {
	l.catchUp()
	action()
	l.store()
}

func (l *ledger[T]) catchUp() {
	before, seen, sum := l.present(), l.seen, l.sumV1
	l.loadStored()
	l.loadV1()
	if l.seen == seen && l.sumV1 == sum {
		return
	}
	if l.typing.end(); before.same(l.present()) {
		l.steps[l.at].State, l.steps[l.at].encoded = before, nil // Each tab has its own selection.
	} else {
		l.notice = Notice{Fact: l.part.caughtUp}
		l.part.moved()
	}
	if l.sumV1 != sum {
		l.store()
	}
}

// record makes s the present. It is a step of its own, unless it only adds to
// a run of typing, or changes nothing that could be missed.
func (l *ledger[T]) record(change Change, s T, continues bool) {
	l.changed = true
	l.notice.drop()
	switch {
	case continues:
		l.amend(s)
	case s.same(l.present()):
		l.amend(s)
		l.typing.end() // There is no step for it to go on in.
	default:
		l.push(step[T]{Change: change, State: s})
	}
}

// replace records a change that is no typing, and tells of it if it is news.
func (l *ledger[T]) replace(change Change, s T, notice Notice) {
	replaced := l.present()
	l.typing.end()
	if l.record(change, s, false); !s.same(replaced) && !notice.IsZero() {
		l.notice = notice
	}
}

func (l *ledger[T]) moveTo(index int) {
	if index < 0 || index >= len(l.steps) || index == l.at {
		return
	}
	l.at, l.changed, l.notice = index, true, Notice{}
	l.typing.end()
	l.part.moved()
}

// Undo goes one step back.
func (l *ledger[T]) Undo() { l.act(func() { l.moveTo(l.at - 1) }) }

// Redo goes one step forward.
func (l *ledger[T]) Redo() { l.act(func() { l.moveTo(l.at + 1) }) }

// Undoes returns the change that Undo would take back, if there is one.
func (l *ledger[T]) Undoes() (change Change, ok bool) { return l.steps[l.at].Change, l.at > 0 }

// Redoes returns the change that Redo would bring back, if there is one.
func (l *ledger[T]) Redoes() (change Change, ok bool) {
	if l.at+1 == len(l.steps) {
		return "", false
	}
	return l.steps[l.at+1].Change, true
}
