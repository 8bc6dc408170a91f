package report

import (
	"strconv"
	"strings"

	"slide2048/engine"
)

// Indices are those under which a program keeps the rows and the columns of its board.
type Indices struct {
	Form          string // of a cell's name, with Row and Column in the place of its indices
	Rows, Columns [engine.Size]int
}

// The gaps in a Form.
const (
	Row          = "{row}"
	Column       = "{column}"
	RowAndColumn = Row + " + " + Column // of a flat array
)

// With returns the form, with its gaps filled.
func (x Indices) With(row, column string) string {
	return strings.NewReplacer(Row, row, Column, column).Replace(x.Form)
}

// Name returns what the program calls the cell in a row and a column of the board, counted from 0.
func (x Indices) Name(row, column int) string {
	row, column = x.Rows[row], x.Columns[column]
	x.Form = strings.Replace(x.Form, RowAndColumn, strconv.Itoa(row+column), 1)
	return x.With(strconv.Itoa(row), strconv.Itoa(column))
}
