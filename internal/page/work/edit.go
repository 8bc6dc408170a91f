package work

import (
	"strings"
	"time"
)

// An Edit is what a student did to a field: between Head and Tail, Removed
// gave way to Inserted. Together they hold the text as the student saw it.
type Edit struct {
	Head, Removed, Inserted, Tail string

	Pasted    bool
	Composing bool          // an input method is revising what the last edit inserted
	At        time.Duration // on any clock
}

func (e Edit) before() string { return e.Head + e.Removed + e.Tail }

func (e Edit) after() string { return e.Head + e.Inserted + e.Tail }

// over returns the edit as it applies to text. Until the app runs, the box
// does not follow the grid, so the two may differ in their numbers. If they
// differ in more, what the student saw counts.
func (e Edit) over(text string) Edit {
	seen := e.before()
	if seen == text {
		return e
	}
	start, end := len(e.Head), len(e.Head)+len(e.Removed)
	newStart, newEnd := len(text), len(text)
	for i, j := 0, 0; i < len(seen) || j < len(text); {
		a, b := pieceLength(seen[i:]), pieceLength(text[j:])
		if a == 0 || b == 0 || seen[i] != text[j] && (!isDigit(seen[i]) || !isDigit(text[j])) {
			return e
		}
		if i <= start && start < i+a {
			newStart = j + min(start-i, b)
		}
		if i <= end && end < i+a {
			newEnd = j + min(end-i, b)
		}
		i, j = i+a, j+b
	}
	e.Head, e.Removed, e.Tail = text[:newStart], text[newStart:newEnd], text[newEnd:]
	return e
}

// pieceLength measures the run of digits, or else the byte, that text starts with.
func pieceLength(text string) int {
	return max(len(text)-len(strings.TrimLeft(text, "0123456789")), min(1, len(text)))
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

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
	if *t = (typing{box, deleting, e.At}); e.Pasted || e.Inserted == "\n" {
		t.end()
	}
	return continues
}

func (t *typing) end() { *t = typing{} }
