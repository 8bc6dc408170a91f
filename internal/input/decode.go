package input

import (
	"bufio"
	"encoding/binary"
	"io"
	"unicode/utf16"

	"golang.org/x/text/encoding/unicode"
)

// utf16Order returns the byte order of UTF-16 text that starts with head, or nil for
// any other text. A byte order mark tells, and so does ASCII next to a zero byte.
func utf16Order(head []byte) binary.ByteOrder {
	for _, order := range []binary.ByteOrder{binary.BigEndian, binary.LittleEndian} {
		if len(head) >= 2 && (order.Uint16(head) == '\uFEFF' || '\t' <= order.Uint16(head) && order.Uint16(head) <= '~') {
			return order
		}
	}
	return nil
}

// NewFileReader returns a Reader of a file in UTF-8, UTF-16 or Big5. It reads the first bytes at once.
func NewFileReader(file io.Reader, decodeBig5 func([]byte) string) *Reader {
	in := bufio.NewReader(file)
	r := NewReader(in)
	r.lexer.decodeBig5 = decodeBig5
	if head, _ := in.Peek(2); utf16Order(head) != nil { // An error will come again.
		r.lexer.in = unicode.UTF16(utf16Order(head) == binary.LittleEndian, unicode.UseBOM).NewDecoder().Reader(in)
		r.notes.all = []Note{UTF16Note()}
	}
	return r
}

// Decode returns the text of a file as UTF-8 if it was UTF-16, and else as it is.
// It serves the page, where a decoder of x/text would bring Big5's tables along.
func Decode(file []byte) (text string, wasUTF16 bool) {
	order := utf16Order(file)
	if order == nil {
		return string(file), false
	}
	units := make([]uint16, len(file)/2)
	for i := range units {
		units[i] = order.Uint16(file[2*i:])
	}
	return string(utf16.Decode(units)), true
}
