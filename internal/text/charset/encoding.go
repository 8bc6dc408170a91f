// Package charset turns files into text, and knows the characters that look like others.
package charset

import (
	"bufio"
	"encoding/binary"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

// An Encoding is how a file was saved. The zero one is UTF-8.
type Encoding string

// The other encodings.
const (
	Big5  Encoding = "big5"
	UTF16 Encoding = "utf-16"
)

// Decode returns a file's text. What is not Unicode is taken for Big5, as Windows
// in Taiwan saves it. The page passes the browser's decoder, and others DecodeBig5.
func Decode(file []byte, decodeBig5 func([]byte) string) (string, Encoding) {
	order := utf16Order(file)
	if order == nil && utf8.Valid(file) {
		return string(file), ""
	} else if order == nil {
		return decodeBig5(file), Big5
	}
	var units []uint16
	for ; len(file) >= 2; file = file[2:] {
		if unit := order.Uint16(file); unit != byteOrderMark || units != nil {
			units = append(units, unit)
		}
	}
	return string(utf16.Decode(units)), UTF16
}

// UnixLines ends each line in \n, as a text box does.
func UnixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

const byteOrderMark = '\uFEFF'

// utf16Order returns the byte order of UTF-16 text that starts with head, or nil for
// any other text. A byte order mark tells, and so does ASCII next to a zero byte.
func utf16Order(head []byte) binary.ByteOrder {
	if len(head) < 2 {
		return nil
	}
	for _, order := range []binary.ByteOrder{binary.BigEndian, binary.LittleEndian} {
		if first := order.Uint16(head); first == byteOrderMark || '\t' <= first && first <= '~' {
			return order
		}
	}
	return nil
}

// The two functions below bring Big5's large tables with them, so app.wasm must not call them.

// DecodeBig5 returns the text of a file in Big5.
func DecodeBig5(file []byte) string {
	text, _ := traditionalchinese.Big5.NewDecoder().Bytes(file) // What is no Big5 becomes U+FFFD.
	return string(text)
}

// FromUTF16 turns a stream into UTF-8, if it is UTF-16. It reads the first bytes at once.
func FromUTF16(file io.Reader) (text io.Reader, wasUTF16 bool) {
	in := bufio.NewReader(file)
	head, _ := in.Peek(2) // An error will come again.
	if order := utf16Order(head); order != nil {
		return unicode.UTF16(order == binary.LittleEndian, unicode.UseBOM).NewDecoder().Reader(in), true
	}
	return in, false
}
