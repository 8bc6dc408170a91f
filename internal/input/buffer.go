package input

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"
)

const (
	maxPiece  = 4096     // bytes of a line held at once, so that memory stays constant
	lookAhead = 64 << 10 // bytes
)

// A buffer hands out lines without copying them, so it never writes over what it has read.
type buffer struct {
	in      io.Reader
	rest    []byte // read, but not yet handed out
	offset  int    // of rest in the input
	afterCR bool   // so that the LF of a CRLF ends no second line
	err     error  // comes once rest is used up, and for ever after
}

// want reads until there are so many bytes, or no more.
func (b *buffer) want(size int) {
	for n := 0; len(b.rest) < size && b.err == nil; b.rest = b.rest[:len(b.rest)+n] {
		if len(b.rest) == cap(b.rest) {
			b.rest = append(make([]byte, 0, len(b.rest)+lookAhead), b.rest...)
		}
		n, b.err = b.in.Read(b.rest[len(b.rest):cap(b.rest)])
	}
}

// detectUTF16 reports whether the input is UTF-16, and if so decodes it from now on.
func (b *buffer) detectUTF16() bool {
	b.want(2)
	order := utf16Order(b.rest)
	if order != nil && b.err == nil {
		*b = buffer{in: &utf16Reader{in: bufio.NewReader(io.MultiReader(bytes.NewReader(b.rest), b.in)), order: order}}
	} else if order != nil {
		text, _ := Decode(b.rest)
		b.rest = []byte(text)
	}
	return order != nil
}

// next puts the next line into l, and never waits for more than that. It cuts
// a long line after a separator.
func (b *buffer) next(l *line) error {
	const longest = maxPiece + 2*maxToken
	for end := 0; ; {
		if b.afterCR && len(b.rest) > 0 {
			if b.afterCR = false; b.rest[0] == '\n' {
				b.rest, b.offset = b.rest[1:], b.offset+1
			}
		}
		text := b.rest[:min(len(b.rest), longest)]
		for end < len(text) && (text[end] > '\r' || text[end] != '\n' && text[end] != '\r') {
			end++
		}
		ending := 0
		switch l.continues = end == longest; {
		case end < len(text):
			ending, b.afterCR = 1, text[end] == '\r'
		case l.continues:
			end = maxPiece + pastSeparator(text[maxPiece:])
		case b.err == nil:
			b.want(len(b.rest) + 1)
			continue
		case end == 0 || !errors.Is(b.err, io.EOF):
			return b.err
		}
		l.text, l.offset = text[:end], b.offset
		b.rest, b.offset = b.rest[end+ending:], b.offset+end+ending
		return nil
	}
}

func pastSeparator(text []byte) int {
	for i, r := range string(text) {
		if plain, _ := Plain(r); isSeparator(plain) {
			return i + utf8.RuneLen(r)
		}
	}
	return len(text)
}
