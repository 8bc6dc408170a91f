package input

import (
	"bytes"
	"slices"

	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// A Note points at something that this package reads and scanf("%d") does not.
type Note struct {
	Position
	Cause fact.Fact
}

// MarkNotes returns the note on the byte order mark that a file starts with, if
// it has one. Its text no longer shows that.
func MarkNotes(file []byte) []Note {
	switch {
	case bytes.HasPrefix(file, []byte(charset.MarkUTF8)):
		return []Note{{Position{1, 1}, fact.Of(fact.NoteByteOrderMark, charset.Code('\uFEFF'))}}
	case charset.EncodingOf(file) == charset.UTF16:
		return []Note{{Position{1, 1}, fact.Of(fact.NoteUTF16)}}
	}
	return nil
}

// A notebook holds back a note until a case follows it: what comes after the
// last case is in nobody's way.
type notebook struct {
	all       []Note
	committed int
	character rune // needs no further note; one can stand between all the numbers of a file
}

// lacks is asked first, because each kind is noted once.
func (n *notebook) lacks(kind fact.Kind) bool {
	return !slices.ContainsFunc(n.all, func(note Note) bool { return note.Cause.Kind == kind })
}

func (n *notebook) add(l *line, start int, cause fact.Fact) {
	n.all = append(n.all, Note{l.positionAt(start), cause})
}

func (n *notebook) commit() { n.committed = len(n.all) }

// forget drops the notes from an index on, except those on the whole file.
func (n *notebook) forget(from int) {
	n.character = 0
	n.all = append(n.all[:from], slices.DeleteFunc(n.all[from:], func(note Note) bool {
		return !note.Cause.Is(fact.NoteUTF16, fact.NoteByteOrderMark)
	})...)
}

// takeCharacter notes a character that imitates another.
func (n *notebook) takeCharacter(l *line, start int, r rune, kind fact.Kind) {
	if r != n.character && n.lacks(fact.NoteCharacter+"."+kind) {
		n.add(l, start, fact.Of(fact.NoteCharacter+"."+kind, charset.Code(r), string(r)))
	}
	n.character = r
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
	if start >= 0 && n.lacks(fact.NoteText) && n.lacks(fact.NotePage) {
		n.add(l, start, fact.Of(fact.NoteText, quote(bytes.TrimSpace(l.text[start:]))))
	}
}
