package judge

import (
	"strings"
	"unicode/utf8"

	"slide2048/internal/fact"
)

// notWhole is the value of a number with a fraction. No N or tile has it.
const notWhole = -1 << 62

// parseNumber reads a sign, digits and decimals, the first and last optional.
// Values too large for any case come back as some other value that is too large.
func parseNumber(text []byte) (value int64, ok bool) {
	negative := len(text) > 0 && text[0] == '-'
	if negative || len(text) > 0 && text[0] == '+' {
		text = text[1:]
	}
	digits, decimals, whole := 0, -1, true
	for _, b := range text {
		switch {
		case b == '.' && decimals < 0 && digits > 0:
			decimals = 0
		case !isDigit(rune(b)):
			return 0, false
		case decimals >= 0:
			decimals++
			whole = whole && b == '0'
		default:
			digits++
			value = min(value*10+int64(b-'0'), MaxN+1)
		}
	}
	switch {
	case digits == 0 || decimals == 0: // "1." numbers a list.
		return 0, false
	case !whole || decimals == 3 && value > 0: // "1.000" is a thousand in much of the world.
		return notWhole, true
	case negative:
		return -value, true
	}
	return value, true
}

// IsTile reports whether the input may hold v in a cell.
func IsTile(v int64) bool {
	return 0 <= v && v <= MaxTile && v&(v-1) == 0
}

// role tells the kinds of fault in N from those in a tile.
func role(i int) string {
	if i == 0 {
		return "n"
	}
	return "tile"
}

// numberFault says why value cannot be the i-th number of a case, if it cannot.
func numberFault(i int, value int64, text string) fact.Fact {
	switch {
	case i == 0 && 0 <= value && value <= MaxN, i > 0 && IsTile(value):
		return fact.Fact{}
	case value == notWhole:
		return fact.Of("input.decimals."+role(i), quote(text))
	case value < 0:
		return fact.Of("input.negative."+role(i), quote(text))
	case i == 0 || value > MaxTile:
		return fact.Of("input.too-large."+role(i), quote(text))
	}
	return fact.Of("input.not-a-power", quote(text))
}

// wordFault says why text, which is no number, cannot be the i-th number of a case.
func wordFault(i int, text string) fact.Fact {
	if _, ok := parseNumber([]byte(strings.NewReplacer("O", "0", "o", "0").Replace(text))); ok {
		return fact.Of("input.letter-o."+role(i), quote(text))
	}
	return fact.Of("input.not-a-number."+role(i), quote(text))
}

// ParseField reads a form field that holds the i-th number of a case, by the
// rules that hold in a text. An empty cell is a space.
func ParseField(i int, field string) (int, error) {
	text := strings.TrimSpace(plainText(field))
	value, ok := parseNumber([]byte(text))
	fault := numberFault(i, value, text)
	switch {
	case text == "" && i == 0:
		fault = fact.Of("input.empty-n")
	case text != "" && !ok:
		fault = wordFault(i, text)
	}
	if !fault.IsZero() {
		return 0, &fact.Error{Fact: fault}
	}
	return int(value), nil
}

// plainText applies Plain to every character.
func plainText(text string) string {
	if len(text) == 1 && ' ' < text[0] && text[0] < utf8.RuneSelf { // the usual gap between numbers
		return text
	}
	return strings.Map(func(r rune) rune {
		plain, _ := Plain(r)
		return plain
	}, text)
}
