package charset

import (
	"fmt"
	"strings"
	"unicode"

	"slide2048/internal/text/fact"
)

// Invisible is what Plain returns for a character that a person cannot see.
const Invisible rune = -1

// Plain returns the ASCII character that a person takes r for, and the last part
// of the kinds of fact about it.
// If r imitates nothing, it returns r and no kind.
func Plain(r rune) (plain rune, kind fact.Kind) {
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

// PlainText applies Plain to every character.
func PlainText(text string) string {
	return strings.Map(func(r rune) rune {
		plain, _ := Plain(r)
		return plain
	}, text)
}
