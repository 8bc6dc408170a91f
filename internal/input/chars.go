package input

import (
	"fmt"
	"strings"
	"unicode"
)

// Invisible is what Plain returns for a character that a person cannot see.
const Invisible rune = -1

// Plain returns the ASCII character that a person takes r for, and r's kind.
// If r imitates nothing, it returns r and no kind.
func Plain(r rune) (plain rune, kind string) {
	switch {
	case r == '\t', r == '\v', r == '\f':
		return ' ', ""
	case r == '\x1a':
		return Invisible, "end-of-file-mark"
	case r < 0x80:
		return r, ""
	case r == '\uFEFF':
		return Invisible, "byte-order-mark"
	case r == '\u00A0', r == '\u202F', r == '\u2007':
		return ' ', "no-break-space"
	case r == '\u3000':
		return ' ', "full-width-space"
	case unicode.Is(unicode.Cf, r):
		return Invisible, "zero-width"
	case unicode.IsSpace(r):
		return ' ', "typographic-space"
	case '０' <= r && r <= '９':
		return r - '０' + '0', "full-width-digit"
	case '！' <= r && r <= '～':
		return r - '！' + '!', "full-width"
	case r == '、':
		return ',', "full-width"
	case strings.ContainsRune("−–—", r):
		return '-', "dash"
	case strings.ContainsRune("“”‘’", r):
		return '"', "curly-quote"
	}
	return r, ""
}

// Code returns the number of a character, as in U+00A0.
func Code(r rune) string { return fmt.Sprintf("%U", r) }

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
	plain, _ := Plain(r)
	return gapOf(plain) != 0
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// isLetter takes undecodable bytes for letters: most likely they are a
// heading in an older encoding such as Big5.
func isLetter(r rune) bool { return unicode.IsLetter(r) || r == unicode.ReplacementChar }

// plainText applies Plain to every character.
func plainText(text string) string {
	return strings.Map(func(r rune) rune {
		plain, _ := Plain(r)
		return plain
	}, text)
}
