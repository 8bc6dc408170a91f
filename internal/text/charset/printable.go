package charset

import (
	"strings"
	"unicode"
)

// Printable replaces what would steer a terminal, or reorder the text on it.
func Printable(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, line)
}
