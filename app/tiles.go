package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/explain"
)

// tiles is a board to look at, not to edit.
type tiles struct {
	label   string
	board   engine.Board
	marks   explain.Marks
	motion  []engine.Step // played once, over the board
	showing int           // changing it plays the motion again
}

func (t tiles) render() app.UI {
	rows := each(t.board[:], func(row int, values [engine.Size]int) app.UI {
		return div("row", each(values[:], func(col, tile int) app.UI {
			return renderTile(tile, t.marks[row][col])
		})...).Role("row")
	})
	return div("board-box",
		div("board", rows...).Role("table").Aria("label", t.label),
		when(len(t.motion) > 0, t.renderFilm),
	)
}

// renderWithColumns names each column above it, for sentences that speak of them.
func (t tiles) renderWithColumns() app.UI {
	return div("", div("columns", each(t.board[0][:], func(col, _ int) app.UI { return columnName(col + 1) })...).Aria("hidden", true), t.render())
}

// renderWithIndices frames the board with a program's own indices, which may be nil.
// It marks one column, counted from 1, or none for 0.
func (t tiles) renderWithIndices(indices *report.Indices, marked int) app.UI {
	var rows, columns []int
	if indices != nil {
		rows, columns = indices.Rows[:], indices.Columns[:]
	}
	index := func(_ int, number int) app.UI { return app.Span().Body(prose(number)) }
	framed := div("framed",
		verbatim(div("column-indices", each(columns, index)...)).Aria("hidden", true),
		verbatim(div("row-indices", each(rows, index)...)).Aria("hidden", true),
		t.render(),
	)
	if marked > 0 {
		framed = framed.DataSet("column", marked)
	}
	return framed
}

func columnName(number int) app.UI { return app.Span().Body(prose(say("tile.column", number))) }

func renderTile(tile int, mark explain.Mark) app.UI {
	cell := div("cell").Role("cell").DataSet("tile", tile)
	if mark != "" {
		cell = cell.DataSet("mark", mark)
	}
	if tile == 0 {
		return cell.Body(app.Span().Class("unseen").Body(prose(say("tile.space"))))
	}
	if cell = verbatim(cell); tile < -999 || tile > 99999 { // A wrong program's board can hold anything.
		return cell.Body(prose("?"))
	}
	return cell.Body(prose(tile))
}

// renderFilm stacks one frame for each step on top of the finished board. The
// style sheet plays and removes them in turn, so no state waits for the motion.
func (t tiles) renderFilm() app.UI {
	var frames []app.UI
	var previous engine.Step
	for _, step := range t.motion {
		if step.Before != step.After {
			frames = append(frames, renderFrame(step.Before, step.Moves, previous))
			previous = step
		}
	}
	frames = append(frames, renderFrame(previous.After, [engine.Size]engine.Moves{}, previous))
	// Animations restart only on new nodes, and go-app makes one for a new tag.
	tag := [...]string{"div", "span"}[t.showing%2]
	return app.Elem(tag).Class("film").Aria("hidden", true).Body(frames...)
}

// renderFrame shows tiles that are about to move. Those that the previous step
// made by merging pop.
func renderFrame(b engine.Board, moves [engine.Size]engine.Moves, previous engine.Step) app.UI {
	var cells []app.UI
	for row := range engine.Size {
		for col, tile := range b[row] {
			sprite := div("cell sprite").DataSet("tile", tile).DataSet("down", moves[col][row])
			if previous.Phase == engine.Merging && tile > previous.Before[row][col] {
				sprite = sprite.Class("pop")
			}
			cells = append(cells, div("cell", sprite))
		}
	}
	return div("board", cells...)
}
