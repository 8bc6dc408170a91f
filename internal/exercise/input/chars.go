package input

import (
	"unicode"

	"slide2048/internal/text/charset"
)

// isControl reports whether r never occurs in text.
func isControl(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }

// gapOf returns what a plain character puts between two tokens, or 0 if it is no separator.
func gapOf(plain rune) gap {
	switch plain {
	case ' ', '"', '\'', '`':
		return afterSpace
	case ',', ';', '|':
		return afterComma
	case '{', '}', '[', ']', '(', ')':
		return afterBracket
	}
	return 0
}

func isSeparator(r rune) bool {
	plain, _ := charset.Plain(r)
	return gapOf(plain) != 0
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isLetter takes undecodable bytes for letters: most likely they are a
// heading in an older encoding such as Big5.
func isLetter(r rune) bool { return unicode.IsLetter(r) || r == unicode.ReplacementChar }
