//go:build !js

package input

import (
	"bufio"
	"io"

	"slide2048/internal/text/charset"
)

// NewFileReader returns a Reader of a file, in any encoding that charset.Decode knows.
func NewFileReader(file io.Reader) *Reader {
	in := bufio.NewReaderSize(file, lookAhead)
	head, _ := in.Peek(len(charset.MarkUTF8)) // An error will come again.
	r := NewReader(charset.NewReader(in))
	r.notes.all = MarkNotes(head)
	return r
}
