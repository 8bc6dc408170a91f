// Package charset turns files into text, and knows the characters that look like others.
package charset

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// An Encoding is how a file was saved. Its value is stored with a student's work.
type Encoding string

// The encodings.
const (
	UTF8  Encoding = ""
	Big5  Encoding = "big5"
	UTF16 Encoding = "utf-16"
)

// Byte order marks.
const (
	MarkUTF8    = "\xef\xbb\xbf"
	markUTF16LE = "\xff\xfe"
	markUTF16BE = "\xfe\xff"
)

// Decode returns a file's text, without its byte order mark.
func Decode(file []byte) (string, Encoding) {
	encoding := EncodingOf(file)
	return DecodeAs(file, encoding), encoding
}

// EncodingOf goes by the byte order mark, if the file has one.
func EncodingOf(file []byte) Encoding {
	switch {
	case bytes.HasPrefix(file, []byte(markUTF16LE)), bytes.HasPrefix(file, []byte(markUTF16BE)):
		return UTF16
	case bytes.HasPrefix(file, []byte(MarkUTF8)), utf8.Valid(file):
		return UTF8
	}
	return Big5 // as Windows in Taiwan saves a file
}

// UnixLines ends each line in \n, as a text box does.
func UnixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// EncodeBig5 reports whether Big5 has all of a text. What it lacks stays UTF-8.
func EncodeBig5(text string) (file []byte, isWhole bool) {
	isWhole = true
	for _, r := range text {
		if code := big5Of(r); r >= utf8.RuneSelf && code != "" {
			file = append(file, code...)
		} else {
			file, isWhole = utf8.AppendRune(file, r), isWhole && r < utf8.RuneSelf
		}
	}
	return file, isWhole
}
