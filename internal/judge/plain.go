package judge

import (
	"bytes"

	"slide2048/engine"
)

// readPlain is the fast path. It takes a valid case that is already buffered,
// holds only digits, white space and CSV's commas, and has a usual layout. For
// anything else it takes nothing and leaves the case to the full reader. A
// fuzz test holds the two to the same results.
func (r *Reader) readPlain(c *Case) bool {
	text, _ := r.in.Peek(r.in.Buffered())
	var (
		numbers [CaseNumbers]int
		count   int
		breaks  uint // bit i is set if a line ends after i numbers
		lines   int

		lineStart, commas int // count at the start of the line, and commas between numbers since
	)
	for i := 0; i < len(text); i++ {
		b := text[i]
		if digit := b - '0'; digit <= 9 {
			value, start := int(digit), i
			for i++; i < len(text) && text[i]-'0' <= 9; i++ {
				value = value*10 + int(text[i]-'0')
			}
			const safeDigits = 9 // Every N of this length is in range.
			if i == len(text) || i-start > safeDigits || count == CaseNumbers {
				return false
			}
			numbers[count] = value
			count++
			b = text[i]
		}
		switch {
		case b == ' ', b == '\t':
		case b == '\r' && i+1 < len(text) && text[i+1] == '\n':
		case b == ',' && isPlainComma(text, i) && hasKind(r.notes, separatorKind):
			if isDigit(rune(text[i+1])) {
				commas++
			}
		case b != '\n', commas > 0 && commas != count-lineStart-1:
			return false
		case count < CaseNumbers:
			if i > 0 || !r.afterCR {
				lines++
			}
			breaks |= 1 << count
			lineStart, commas = count, 0
		default:
			if !isUsualLayout(breaks) || !fill(c, &numbers) {
				return false
			}
			r.discard(i + 1)
			r.next.Line += lines + 1
			r.afterCR = false
			return true
		}
	}
	return false
}

// isPlainComma reports whether the comma at text[i] joins two cells, or pads
// the end of a line.
func isPlainComma(text []byte, i int) bool {
	rest := bytes.TrimLeft(text[i:], ",")
	if len(rest) > 0 && (rest[0] == '\r' || rest[0] == '\n') {
		return true
	}
	joins := i > 0 && i+1 < len(text) && isDigit(rune(text[i-1])) && isDigit(rune(text[i+1]))
	return joins && !bytes.HasPrefix(rest, []byte("000"))
}

// isUsualLayout accepts line breaks that split no row, and one number a line.
func isUsualLayout(breaks uint) bool {
	const (
		betweenRows = 1<<0 | 1<<1 | 1<<5 | 1<<9 | 1<<13
		everywhere  = 1<<CaseNumbers - 1
	)
	return breaks&^betweenRows == 0 || breaks|1 == everywhere
}

// fill copies the numbers into c, and reports whether all the tiles are valid.
func fill(c *Case, numbers *[CaseNumbers]int) bool {
	c.N = numbers[0]
	for i, tile := range numbers[1:] {
		if !IsTile(int64(tile)) {
			return false
		}
		c.Board[i/engine.Size][i%engine.Size] = tile
	}
	return true
}
