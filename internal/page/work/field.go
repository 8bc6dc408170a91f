package work

import (
	"strconv"
	"strings"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Field is N or a cell. Its value is its place among the numbers of a case.
type Field int

// N is the field for the number of slides.
const N Field = 0

const lastCell Field = judge.CaseNumbers - 1

// Cell returns the field in a row and a column, both counted from 0.
func Cell(row, col int) Field { return Field(1 + row*engine.Size + col) }

// Row returns a cell's row, counted from 0.
func (f Field) Row() int { return int(f-1) / engine.Size }

// Column returns a cell's column, counted from 0.
func (f Field) Column() int { return int(f-1) % engine.Size }

// Name returns what the page calls the field.
func (f Field) Name() fact.Fact {
	if f == N {
		return fact.Of("field.n")
	}
	return fact.Of("field.cell", f.Row()+1, f.Column()+1)
}

func (f Field) exists() bool { return N <= f && f <= lastCell }

// mayBecomeValid reports whether more typing could make a valid value of text.
func (f Field) mayBecomeValid(text string) bool {
	for tile := 2; tile <= judge.MaxTile && f != N; tile *= 2 {
		if strings.HasPrefix(strconv.Itoa(tile), text) {
			return true
		}
	}
	return text == ""
}

// A Grid holds the text of each Field.
type Grid [judge.CaseNumbers]string

func gridOf(c judge.Case) (grid Grid) {
	for f := range grid {
		if value := *c.Number(f); value != 0 || Field(f) == N {
			grid[f] = strconv.Itoa(value)
		}
	}
	return grid
}

func (g Grid) values() map[Field]string {
	values := map[Field]string{}
	for f, text := range g {
		values[Field(f)] = text
	}
	return values
}
