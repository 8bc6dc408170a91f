// Package judge speaks the judge's text: it writes cases and answers, and
// compares a program's output with them.
package judge

import (
	"math"
	"strconv"
	"strings"

	"slide2048/engine"
)

// Limits on the input.
const (
	MaxTile = 8192
	MaxN    = math.MaxInt32
)

// CaseNumbers is how many numbers make a case: N, then the board row by row.
const CaseNumbers = 1 + engine.Size*engine.Size

// IsTile reports whether the input may hold v in a cell.
func IsTile(v int64) bool { return uint64(v) <= MaxTile && v&(v-1) == 0 }

// A Case asks for the spaces in each column of Board after N slides.
type Case struct {
	N     int
	Board engine.Board
}

// Number returns the place of the case's i-th number, counted in reading order.
func (c *Case) Number(i int) *int {
	if i == 0 {
		return &c.N
	}
	return &c.Board[(i-1)/engine.Size][(i-1)%engine.Size]
}

// Solve returns the case's answer.
func (c Case) Solve() engine.Counts {
	return c.Board.Slide(c.N).Spaces()
}

// String returns the case as the judge would give it to a program.
func (c Case) String() string {
	return strconv.Itoa(c.N) + "\n" + FormatBoard(c.Board)
}

// InOneLine returns the input with a slash for each line break.
func (c Case) InOneLine() string {
	return strings.ReplaceAll(strings.TrimSpace(c.String()), "\n", " / ")
}

// FormatBoard returns four lines of four numbers.
func FormatBoard(b engine.Board) string {
	var text []byte
	for _, row := range b {
		for _, tile := range row {
			text = append(strconv.AppendInt(text, int64(tile), 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}

// FormatCases returns the cases as plain text that scanf can read, with a
// blank line between them.
func FormatCases(cases ...Case) string {
	var text []byte
	for i, c := range cases {
		if i > 0 {
			text = append(text, '\n')
		}
		text = append(text, c.String()...)
	}
	return string(text)
}

// AppendAnswer appends the judge's line for the counts. A space follows every
// number, the last one too.
func AppendAnswer(text []byte, counts engine.Counts) []byte {
	for _, count := range counts {
		text = append(text, byte('0'+count), ' ')
	}
	return append(text, '\n')
}

// FormatAnswer returns the line that AppendAnswer appends.
func FormatAnswer(counts engine.Counts) string {
	return string(AppendAnswer(nil, counts))
}

// Samples returns the exercise's four sample cases.
func Samples() []Case {
	return []Case{
		{N: 1, Board: engine.Board{
			{2, 2, 64, 128},
			{4, 0, 4, 16},
			{4, 4, 4, 4},
			{0, 0, 2, 0},
		}},
		{N: 2, Board: engine.Board{
			{2, 4, 0, 128},
			{2, 2, 2, 64},
			{4, 2, 2, 32},
			{8, 2, 4, 0},
		}},
		{N: 2, Board: engine.Board{
			{2, 2, 8, 128},
			{2, 8, 2, 16},
			{2, 4, 2, 4},
			{2, 16, 4, 4},
		}},
		{N: 1, Board: engine.Board{
			{2, 2, 2, 2},
			{0, 0, 0, 0},
			{0, 0, 0, 0},
			{2, 2, 2, 2},
		}},
	}
}
