package history

import (
	"time"
)

// An Edit is what a student did to a field: between Head and Tail, Removed
// gave way to Inserted. Together they hold the text as the student saw it.
type Edit struct {
	Head, Removed, Inserted, Tail string

	Pasted    bool
	Composing bool          // an input method is revising what the last edit inserted
	At        time.Duration // when it was made; only the time between two edits matters
}

// Before returns the field's text before the edit.
func (e Edit) Before() string { return e.Head + e.Removed + e.Tail }

// After returns it after the edit.
func (e Edit) After() string { return e.Head + e.Inserted + e.Tail }

// typing is a run of keys that makes one step of Undo. A run either only adds
// or only deletes, so its first and last states hold all that was typed.
type typing struct {
	box      string // empty between runs
	deleting bool
	at       time.Duration
}

// pause is how long a student may think without ending a run.
const pause = 1500 * time.Millisecond

// add reports whether an edit goes on with the run. If not, it starts another.
func (t *typing) add(box string, e Edit) (continues bool) {
	deleting := e.Inserted == "" && !e.Composing
	sameWay := deleting == t.deleting && (deleting || e.Removed == "")
	continues = t.box == box && !e.Pasted && (e.Composing || sameWay && e.At-t.at < pause)
	*t = typing{box, deleting, e.At}
	if e.Pasted || e.Inserted == "\n" {
		t.end()
	}
	return continues
}

func (t *typing) end() { *t = typing{} }
