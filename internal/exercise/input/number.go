package input

import (
	"errors"
	"strconv"
	"strings"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// notWhole is the value of a number with a fraction. No N or tile has it.
const notWhole = -2

// parseNumber reads a sign, digits and decimals, the first and last optional.
// Values outside any case come back as -1, or as the first that is too large.
func parseNumber(text []byte) (value int64, ok bool) {
	if len(text) == 0 || !isDigit(rune(text[len(text)-1])) { // "1." numbers a list.
		return 0, false
	}
	whole, decimals, _ := strings.Cut(string(text), ".")
	switch value, err := strconv.ParseInt(whole, 10, 64); {
	case errors.Is(err, strconv.ErrSyntax) || strings.TrimFunc(decimals, isDigit) != "":
		return 0, false
	case strings.Trim(decimals, "0") != "" || len(decimals) == 3 && value != 0: // "1.000" is a thousand in much of the world.
		return notWhole, true
	default:
		return max(-1, min(value, judge.MaxN+1)), true
	}
}

// role tells the kinds of fault in N from those in a tile.
func role(i int) fact.Kind { return [...]fact.Kind{"n", "tile"}[min(i, 1)] }

// isValid reports whether value can be the i-th number of a case.
func isValid(i int, value int64) bool {
	return i > 0 && judge.IsTile(value) || i == 0 && uint64(value) <= judge.MaxN
}

// numberFault says why value cannot be the i-th number of a case, if it cannot.
func numberFault(i int, value int64, text []byte) fact.Fact {
	switch {
	case isValid(i, value):
		return fact.Fact{}
	case value == notWhole:
		return fact.Of("input.decimals."+role(i), quote(text))
	case value < 0:
		return fact.Of("input.negative."+role(i), quote(text))
	case i == 0 || value > judge.MaxTile:
		return fact.Of("input.too-large."+role(i), quote(text))
	}
	return fact.Of("input.not-a-power", quote(text))
}

// wordFault says why text, which is no number, cannot be the i-th number of a case.
func wordFault(i int, text []byte) fact.Fact {
	if _, ok := parseNumber([]byte(strings.NewReplacer("O", "0", "o", "0").Replace(string(text)))); ok {
		return fact.Of("input.letter-o."+role(i), quote(text))
	}
	return fact.Of("input.not-a-number."+role(i), quote(text))
}

// ParseField reads a form field that holds the i-th number of a case, by the
// rules that hold in a text. An empty cell is a space.
func ParseField(i int, field string) (int, error) {
	text := []byte(strings.TrimSpace(charset.PlainText(field)))
	value, ok := parseNumber(text)
	fault := numberFault(i, value, text)
	switch {
	case len(text) == 0 && i == 0:
		fault = fact.Of("input.empty-n")
	case len(text) > 0 && !ok:
		fault = wordFault(i, text)
	}
	if !fault.IsZero() {
		return 0, &fact.Error{Fact: fault}
	}
	return int(value), nil
}

// ParseCount reads a field that holds a count, such as a case's number. There a
// comma or a space can only mark thousands.
func ParseCount(field string) (count int, ok bool) {
	count, err := ParseField(0, strings.NewReplacer(",", "", " ", "").Replace(charset.PlainText(field)))
	return count, err == nil
}

// CountNumbers counts the runs of digits in a text, up to a limit.
func CountNumbers(text string, limit int) (count int) {
	inNumber := false
	for _, r := range text {
		wasInNumber := inNumber
		inNumber = isDigit(r) || '０' <= r && r <= '９'
		if inNumber && !wasInNumber {
			count++
			if count >= limit {
				break
			}
		}
	}
	return count
}
