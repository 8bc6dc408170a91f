package input

import (
	"slide2048/engine"
	"slide2048/internal/exercise/judge"
)

// This file takes a case in the judge's exact form without the four stages, which
// more than doubles the speed of solve. It leaves all else, untouched, to them.

// takePlain reports whether it has read the next case.
func (r *Reader) takePlain() bool {
	x, a := &r.lexer, &r.cases
	if r.noShortcut || a.done == 0 || a.hasData() || r.sections.current == samplesOut || x.afterCR || x.position.Column > 1 {
		return false
	}
	text, at, lines := x.rest, 0, 1+engine.Size
	for ; at < len(text) && text[at] == '\n'; at++ {
		lines++
	}
	var numbers [judge.CaseNumbers]int
	for i := range uint(len(numbers)) {
		start, value, end := at, 0, byte(' ')
		for ; at < len(text) && text[at]-'0' <= 9; at++ {
			value = value*10 + int(text[at]-'0')
		}
		if i%engine.Size == 0 {
			end = '\n'
		}
		if at == start || at-start > 9 || at == len(text) || text[at] != end || i > 0 && !judge.IsTile(int64(value)) {
			return false
		}
		numbers[i], r.plainSpans[i] = value, Span{x.offset + start, x.offset + at}
		at++
	}
	for row := range a.Board {
		a.Board[row] = [engine.Size]int(numbers[1+row*engine.Size:])
	}
	x.rest, x.offset, x.position.Line = text[at:], x.offset+at, x.position.Line+lines
	a.N, a.done, a.inRows, a.heading = numbers[0], a.done+1, true, nil
	return true
}
