package input

import (
	"encoding/binary"
	"math/bits"
	"strconv"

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
	start, n := at, 0
	for ; at < len(text) && text[at]-'0' <= 9; at++ {
		n = n*10 + int(text[at]-'0')
	}
	if at == start || at-start > 9 || at == len(text) || text[at] != '\n' {
		return false
	}
	r.plainSpans[0] = Span{x.offset + start, x.offset + at}
	var board engine.Board
	for i := range uint(engine.Size * engine.Size) {
		start = at + 1
		tile, digits := plainTile(text[start:])
		at = start + digits
		if digits == 0 || text[at] != "   \n"[i%engine.Size] {
			return false
		}
		board[i/engine.Size][i%engine.Size], r.plainSpans[1+i] = tile, Span{x.offset + start, x.offset + at}
	}
	x.rest, x.offset, x.position.Line = text[at+1:], x.offset+at+1, x.position.Line+lines
	a.N, a.Board, a.done, a.inRows, a.heading = n, board, a.done+1, true, nil
	return true
}

// plainTiles holds each tile by the number of its digits and by the first, which together tell it.
var plainTiles = func() (table [9][16]struct{ tile, word uint64 }) {
	for tile := 0; tile <= judge.MaxTile; tile = max(1, 2*tile) {
		var text [8]byte
		digits := copy(text[:], strconv.Itoa(tile))
		known := &table[digits][text[0]%16]
		known.tile, known.word = uint64(tile), binary.LittleEndian.Uint64(text[:])
	}
	return table
}()

// plainTile returns the tile that text starts with, or no digits. It looks at eight
// bytes at once, because a processor cannot foresee where a loop over digits ends.
func plainTile(text []byte) (tile, digits int) {
	const digitBits = 0x1010101010101010 // Every digit has this bit, and neither a space nor a newline does.
	if len(text) < 8 {
		return 0, 0
	}
	word := binary.LittleEndian.Uint64(text)
	digits = bits.TrailingZeros64(^word&digitBits) / 8
	if known := plainTiles[digits][word%16]; known.word == word&(1<<(8*digits)-1) {
		return int(known.tile), digits
	}
	return 0, 0
}
