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

func (n *notebook) lacks(kind string) bool {
	return !slices.ContainsFunc(n.all, func(note Note) bool { return note.kind == kind })
}

func (n *notebook) add(l *line, start int, kind string, cause fact.Fact) {
	n.all = append(n.all, Note{l.positionAt(start), cause, kind})
}

func (n *notebook) commit() { n.committed = len(n.all) }

// forget drops the notes from an index on, except that of a byte order mark.
func (n *notebook) forget(from int) {
	n.all = append(n.all[:from], slices.DeleteFunc(n.all[from:], func(note Note) bool { return note.kind != byteOrderMark })...)
}

// takeLine notes any text on a line that is passed over.
func (n *notebook) takeLine(l *line) {
	if l.class != data && len(l.tokens) > 0 {
		n.forget(l.noted) // What a heading is made of is beside the point.
	}
	start := l.comment
	if len(l.data) < len(l.tokens) {
		start = int(l.tokens[0].start)
	}
	if start >= 0 && n.lacks(textKind) {
		n.add(l, start, textKind, fact.Of("note.text", quote(bytes.TrimSpace(l.text[start:]))))
	}
}
