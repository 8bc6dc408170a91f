package judge

import (
	"slices"
	"strings"

	"slide2048/internal/fact"
)

const (
	separatorKind = "separator"
	textKind      = "text"
)

// A Note points at something that this package reads and scanf("%d") does not.
type Note struct {
	Position
	Cause fact.Fact

	kind string // each kind is noted once
}

// UTF16Note is the note for input in UTF-16.
func UTF16Note() Note {
	// The byte order mark is part of the encoding, and gets no note of its own.
	return Note{Position{1, 1}, fact.Of("note.utf-16"), byteOrderMark}
}

func hasKind(notes []Note, kind string) bool {
	return slices.ContainsFunc(notes, func(n Note) bool { return n.kind == kind })
}

// note records the line's first obstacle of a kind, at byte start.
func (l *line) note(start int, kind string, describe func() fact.Fact) {
	if !hasKind(l.noted, kind) && !hasKind(l.notes, kind) {
		l.notes = append(l.notes, Note{l.positionAt(start), describe(), kind})
	}
}

// appendNotes adds the line's notes. The tokens of l outside data were passed
// over, which earns a note too.
func (l *line) appendNotes(notes []Note, data []token) []Note {
	if len(data) < len(l.tokens) {
		skipped := l.tokens[0]
		if len(data) > 0 && data[0] == skipped {
			skipped = l.tokens[len(data)]
		}
		if len(data) == 0 { // What a heading is made of is beside the point.
			l.notes = slices.DeleteFunc(l.notes, func(n Note) bool { return n.kind != byteOrderMark })
		}
		l.note(skipped.start, textKind, func() fact.Fact { return fact.Of("note.text", quote(strings.TrimSpace(l.text[skipped.start:]))) })
	}
	return append(notes, l.notes...)
}
