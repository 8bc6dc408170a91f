package judge

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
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

// numberFault says why value cannot be the i-th number of a case, or returns "".
func numberFault(i int, value int64, text string) string {
	if i == 0 && 0 <= value && value <= MaxN || i > 0 && IsTile(value) {
		return ""
	}
	found := quote(text)
	switch {
	case value == notWhole:
		return fmt.Sprintf("%s has decimals; %s", found, expected(i))
	case value < 0:
		return fmt.Sprintf("%s is negative; %s", found, expected(i))
	case i == 0 || value > MaxTile:
		return fmt.Sprintf("%s is too large; %s", found, expected(i))
	}
	return fmt.Sprintf("%s is not a power of two; %s", found, expected(i))
}

// wordFault says why text, which is no number, cannot be the i-th number of a case.
func wordFault(i int, text string) string {
	hint := ""
	if _, ok := parseNumber([]byte(strings.NewReplacer("O", "0", "o", "0").Replace(text))); ok {
		hint = " (it has the letter O, not the digit 0)"
	}
	return fmt.Sprintf("%s is not a number%s; %s", quote(text), hint, expected(i))
}

func expected(i int) string {
	if i == 0 {
		return fmt.Sprintf("expected N, a whole number from 0 to %d", MaxN)
	}
	return fmt.Sprintf("expected a tile: 0 for a space, or 2, 4, 8 ... %d", MaxTile)
}

// ParseField reads a form field that holds the i-th number of a case, by the
// rules that hold in a text. An empty cell is a space.
func ParseField(i int, field string) (int, error) {
	text := strings.TrimSpace(plainText(field))
	if text == "" && i > 0 {
		return 0, nil
	}
	if text == "" {
		return 0, errors.New("the field is empty; " + expected(i))
	}
	value, ok := parseNumber([]byte(text))
	if !ok {
		return 0, errors.New(wordFault(i, text))
	}
	if fault := numberFault(i, value, text); fault != "" {
		return 0, errors.New(fault)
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
