package input

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// utf16Order returns the byte order of UTF-16 text that starts with head, or nil for
// any other text. A byte order mark tells, and so does ASCII next to a zero byte.
func utf16Order(head []byte) binary.ByteOrder {
	if len(head) < 2 {
		return nil
	}
	for _, order := range []binary.ByteOrder{binary.BigEndian, binary.LittleEndian} {
		if first := order.Uint16(head); first == '\uFEFF' || '\t' <= first && first <= '~' {
			return order
		}
	}
	return nil
}

// A utf16Reader turns UTF-16 into UTF-8. Calling the decoder of x/text instead would
// make the linker keep Big5's tables in app.wasm.
type utf16Reader struct {
	in      *bufio.Reader
	order   binary.ByteOrder
	decoded bytes.Buffer
}

func (u *utf16Reader) Read(p []byte) (int, error) {
	// Only the first character may wait for input.
	for u.decoded.Len() == 0 || u.decoded.Len() < len(p) && u.in.Buffered() >= 4 {
		r, err := u.readUnit()
		if err != nil {
			return 0, err
		}
		if utf16.IsSurrogate(r) {
			low, _ := u.readUnit() // Without it, the pair decodes as U+FFFD.
			r = utf16.DecodeRune(r, low)
		}
		u.decoded.WriteRune(r)
	}
	return u.decoded.Read(p)
}

func (u *utf16Reader) readUnit() (rune, error) {
	unit, err := u.in.Peek(2)
	if len(unit) == 0 {
		return 0, err
	}
	r := utf8.RuneError // The text stops in the middle of a character.
	if len(unit) == 2 {
		r = rune(u.order.Uint16(unit))
	}
	_, err = u.in.Discard(len(unit))
	return r, err
}

// Decode returns the text of a file as UTF-8 if it was UTF-16, and else as it is.
func Decode(file []byte) (text string, wasUTF16 bool) {
	order := utf16Order(file)
	if order != nil {
		// Reading from memory cannot fail.
		file, _ = io.ReadAll(&utf16Reader{in: bufio.NewReader(bytes.NewReader(file)), order: order})
	}
	return string(file), order != nil
}
