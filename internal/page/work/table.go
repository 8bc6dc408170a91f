package work

import (
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// This file pastes into the grid, as into a small spreadsheet.

// A table is pasted cells, row by row. A blank cell is "".
type table [][]string

// tableOf splits lines at tabs, as spreadsheets copy them; or else at commas, or at spaces.
func tableOf(text string) (t table) {
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		switch {
		case strings.Contains(line, "\t"):
			t = append(t, strings.Split(line, "\t"))
		case strings.Count(line, ",") > 1: // One comma may belong to a number, as in 1,024.
			t = append(t, strings.Split(strings.Trim(strings.TrimSuffix(line, "},"), " {}[]"), ","))
		case isBlank(line):
			t = append(t, []string{""})
		default:
			t = append(t, strings.Fields(line))
		}
	}
	if t.width() > 1 { // An empty line is a blank cell only in a column.
		t = slices.DeleteFunc(t, func(row []string) bool { return slices.Equal(row, []string{""}) })
	}
	return t
}

func (t table) width() (widest int) {
	for _, row := range t {
		widest = max(widest, len(row))
	}
	return widest
}

func (t table) isOneCell() bool { return len(t) <= 1 && t.width() <= 1 }

// isCase reports whether the table is N alone in its row, above a whole board.
func (t table) isCase() bool {
	return len(t) == 1+engine.Size && t[1:].width() == engine.Size && !isBlank(t[0][0]) && isBlank(strings.Join(t[0][1:], ""))
}

// from returns the fields that the table covers, with its top left cell in one of them.
func (t table) from(corner Field) (map[Field]string, error) {
	if corner.Row()+len(t) > engine.Size || corner.Column()+t.width() > engine.Size {
		return nil, fact.NewError("grid.no-room", len(t), t.width(), corner.Row()+1, corner.Column()+1)
	}
	values := map[Field]string{}
	for row, cells := range t {
		for column, text := range cells {
			values[Cell(corner.Row()+row, corner.Column()+column)] = strings.TrimSpace(text)
		}
	}
	return values, nil
}

// pastedValues returns what a paste into a field puts where.
func (c *Cases) pastedValues(f Field, text string) (map[Field]string, error) {
	if len(text) > MaxShown {
		return nil, fact.NewError("grid.several-cases")
	}
	t, d := tableOf(text), c.readBoard(text)
	isSound := d.Err == nil && !slices.ContainsFunc(slices.Concat(t[min(1, len(t)):]...), isBlank)
	switch {
	case len(d.Cases) > 1:
		return nil, fact.NewError("grid.several-cases")
	case t.isCase():
		values, err := t[1:].from(Cell(0, 0))
		values[N] = strings.TrimSpace(t[0][0])
		return values, err
	case isSound && !d.Bare && d.Text == text:
		return gridOf(d.Cases[0]).values(), nil
	case isSound: // It is a board, in any form that the reader knows.
		board := gridOf(d.Cases[0])
		t = slices.Collect(slices.Chunk(board[Cell(0, 0):], engine.Size))
	case f == N && len(t) != engine.Size:
		return nil, fact.NewError("grid.not-n")
	}
	return t.from(max(f, Cell(0, 0)))
}

func (c *Cases) pasteCells(f Field, text string) error {
	values, err := c.pastedValues(f, text)
	if err != nil {
		return err
	}
	var notice history.Notice
	for other, was := range c.Grid() {
		now, isCovered := values[Field(other)]
		if isCovered && Field(other) != f && was != "" && was != now && !c.isPlaceholder() {
			notice = history.Notice{Fact: fact.Of("notice.cells-replaced"), Back: fact.Of("back.cases")}
		}
	}
	c.Leave()
	c.ledger.Replace(history.Pasting, c.enter(f, values), notice)
	c.Leave()
	return nil
}
