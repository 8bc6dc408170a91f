package input

import (
	"bytes"
	"io"
)

const (
	maxPiece  = 4096     // bytes of a line held at once, so that memory stays constant
	lookAhead = 64 << 10 // bytes
)

// A buffer hands out lines without copying them, so it never writes over what it has read.
type buffer struct {
	in      io.Reader
	rest    []byte // read, but not yet handed out
	offset  int    // where rest starts in the input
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

// lineEnd returns the end of the next line, which is at least from. It never
// waits for more than that line, and cuts a long one at a separator.
func (b *buffer) lineEnd(from int) (end int, continues bool) {
	for end = from; end < maxPiece+2*maxToken; end++ {
		if end == len(b.rest) {
			b.want(end + 1)
		}
		if end == len(b.rest) || b.rest[end] == '\n' || b.rest[end] == '\r' {
			return end, false
		}
	}
	if i := bytes.IndexFunc(b.rest[maxPiece:end], isSeparator); i >= 0 {
		end = maxPiece + i
	}
	return end, true
}

// skip drops a line, and the byte that ends it if there is one.
func (b *buffer) skip(end int, continues bool) {
	b.afterCR = false
	if !continues && end < len(b.rest) {
		b.afterCR = b.rest[end] == '\r'
		end++
	}
	b.rest, b.offset = b.rest[end:], b.offset+end
}
