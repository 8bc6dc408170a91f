package input

import (
	"bytes"
	"slices"

	"slide2048/internal/fact"
)

// The kinds of note, besides those of Plain.
const (
	separatorKind   = "separator"
	pointKind       = "point"
	textKind        = "text"
	underOutputKind = "under the output"
)

// A Note points at something that this package reads and scanf("%d") does not.
type Note struct {
	Position
	Cause fact.Fact

	kind string // each is noted once
}

// UTF16Note is the note for input in UTF-16. Its byte order mark gets none of its own.
func UTF16Note() Note { return Note{Position{1, 1}, fact.Of("note.utf-16"), byteOrderMark} }

// A notebook holds back a note until a case follows it: what comes after the
// last case is in nobody's way.
type notebook struct {
	all       []Note
	committed int
}

// lacks reports whether a kind is noted neither here nor on the line.
func (n *notebook) lacks(l *line, kind string) bool {
	isKind := func(note Note) bool { return note.kind == kind }
	return !slices.ContainsFunc(n.all, isKind) && !slices.ContainsFunc(l.oddities, isKind)
}

func (n *notebook) add(note Note) { n.all = append(n.all, note) }

func (n *notebook) commit() { n.committed = len(n.all) }

func (n *notebook) addNow(note Note) {
	n.all = append(n.all[:n.committed], note)
	n.commit()
}

// restart replaces the notes on a text that is passed over.
func (n *notebook) restart(at Position) {
	n.all = append(slices.DeleteFunc(n.all, func(note Note) bool { return note.kind != byteOrderMark }), Note{at, fact.Of("note.page"), textKind})
}

func (l *line) note(start int, kind string, cause fact.Fact) {
	l.oddities = append(l.oddities, Note{l.positionAt(start), cause, kind})
}

// takeLine adds a line's notes, and one for any text on it that is passed over.
func (n *notebook) takeLine(l *line) {
	if (len(l.data) < len(l.tokens) || l.comment >= 0) && n.lacks(l, textKind) {
		start := l.comment
		if len(l.data) < len(l.tokens) {
			skipped := l.tokens[0]
			if len(l.data) > 0 && l.data[0] == skipped {
				skipped = l.tokens[len(l.data)]
			}
			start = int(skipped.start)
		}
		l.note(start, textKind, fact.Of("note.text", quote(bytes.TrimSpace(l.text[start:]))))
	}
	for _, note := range l.oddities {
		// What a heading is made of is beside the point.
		if l.class == data || len(l.tokens) == 0 || note.kind == textKind || note.kind == byteOrderMark {
			n.add(note)
		}
	}
}
