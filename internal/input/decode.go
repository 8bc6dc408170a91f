package input

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// utf16Decoder returns a decoder for UTF-16 text that starts with head, or nil for
// any other text. A byte order mark tells, and so does ASCII next to a zero byte.
func utf16Decoder(head []byte) *encoding.Decoder {
	for i, order := range []unicode.Endianness{unicode.BigEndian, unicode.LittleEndian} {
		if len(head) < 2 {
			break
		}
		if first := rune(head[i])<<8 | rune(head[1-i]); first == '\uFEFF' || '\t' <= first && first <= '~' {
			return unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder()
		}
	}
	return nil
}

// Decode returns the text of a file as UTF-8 if it was UTF-16, and else as it is.
func Decode(file []byte) (text string, wasUTF16 bool) {
	decoder := utf16Decoder(file)
	if decoder != nil {
		file, _ = decoder.Bytes(file) // What is no UTF-16 becomes U+FFFD.
	}
	return string(file), decoder != nil
}
