package replay

import (
	"regexp"
	"strconv"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
)

// This file names the board's rows and columns as the program does.

// cellNames returns what the source calls each cell, if they are all in one variable.
func cellNames(board *record.Board) (names [monitor.Cells]string, areKnown bool) {
	if board == nil || board.Object.Variable == nil {
		return names, false
	}
	for cell, address := range board.Cells {
		if address < board.Object.Start || address >= board.Object.Start+board.Object.Size {
			return names, false
		}
		names[cell] = record.Access{Object: board.Object, Address: address}.Name()
	}
	return names, true
}

var subscript = regexp.MustCompile(`\[(\d+)\]`)

func subscriptsOf(name string) (numbers []int) {
	for _, match := range subscript.FindAllStringSubmatch(name, -1) {
		number, _ := strconv.Atoi(match[1]) // It has only digits.
		numbers = append(numbers, number)
	}
	return numbers
}

// indicesOf returns nil unless the names differ in one subscript for the row, and in one for the column.
// In a flat array those are the same.
func indicesOf(names [monitor.Cells]string) *report.Indices {
	shape := subscript.ReplaceAllString(names[0], "[]")
	var cells [monitor.Cells][]int
	for cell, name := range names {
		if subscript.ReplaceAllString(name, "[]") != shape {
			return nil
		}
		cells[cell] = subscriptsOf(name)
	}
	corner := cells[0]
	ofRow, ofColumn := firstDifference(corner, cells[engine.Size]), firstDifference(corner, cells[1])
	if ofRow < 0 || ofColumn < 0 {
		return nil
	}
	indices := &report.Indices{Form: formOf(shape, corner, ofRow, ofColumn)}
	for i := range engine.Size {
		indices.Rows[i], indices.Columns[i] = cells[i*engine.Size][ofRow], cells[i][ofColumn]
		if ofRow == ofColumn {
			indices.Columns[i] -= corner[ofColumn]
		}
	}
	for cell, name := range names {
		if indices.Name(cell/engine.Size, cell%engine.Size) != name {
			return nil
		}
	}
	return indices
}

func firstDifference(a, b []int) int {
	for i := range a {
		if a[i] != b[i] {
			return i
		}
	}
	return -1
}

// formOf fills the empty brackets of a shape.
func formOf(shape string, corner []int, ofRow, ofColumn int) string {
	isFlat := ofRow == ofColumn
	for i, number := range corner {
		index := strconv.Itoa(number)
		switch {
		case i == ofRow && isFlat:
			index = report.RowAndColumn
		case i == ofRow:
			index = report.Row
		case i == ofColumn:
			index = report.Column
		}
		shape = strings.Replace(shape, "[]", "["+index+"]", 1)
	}
	return shape
}
