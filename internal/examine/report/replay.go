package report

import (
	"slide2048/engine"
	"slide2048/internal/exercise/judge"
)

// A Replay is a run, line by line. Frames repeat much, so they refer to the
// boards and the variables by index.
type Replay struct {
	Case      judge.Case
	Frames    []Frame
	Boards    []engine.Board // none if the board cannot be followed
	Indices   *Indices       // nil if the board has no one name
	Variables [][]string     // each as in "i = 3"
	Functions []string
	Open      int   // the frame that shows what went wrong, or else the first
	Column    int   // that goes wrong, from 1; or 0
	Cells     []int // that the cause speaks of in that frame, row by row from 0
	IsCut     bool  // the run goes on beyond the frames
}

// A Frame is the program's state after a line has run.
type Frame struct {
	Line      int `json:"l"`
	Function  int `json:"f"`
	Variables int `json:"v"`
	Board     int `json:"b"`
	Cell      int `json:"c"` // whose value the line has changed, row by row from 1; or 0
	Slide     int `json:"s"` // that is under way or was last, from 1; 0 before the first
}

// Written returns the place of the Cell, counted from 0.
func (f Frame) Written() (row, column int, isWritten bool) {
	return (f.Cell - 1) / engine.Size, (f.Cell - 1) % engine.Size, f.Cell > 0
}
