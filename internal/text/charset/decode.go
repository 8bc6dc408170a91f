//go:build !js

package charset

import (
	"io"

	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// DecodeAs is Decode for bytes whose encoding is known.
func DecodeAs(file []byte, encoding Encoding) string {
	unmarked := unicode.UTF8
	if encoding == Big5 {
		unmarked = traditionalchinese.Big5
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), file) // What does not fit becomes U+FFFD.
	return string(text)
}

// NewReader is Decode for a stream. One without a byte order mark passes as it
// is, because only its end could show that it is all UTF-8.
func NewReader(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(transform.Nop))
}

func big5Of(r rune) string {
	code, _ := traditionalchinese.Big5.NewEncoder().String(string(r)) // It is empty for a character that Big5 lacks.
	return code
}
