package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/explain"
)

// Tiles is a board to look at, not to edit.
type Tiles struct {
	Label   string
	Board   engine.Board
	Marks   explain.Marks
	Motion  []engine.Step // played once, over the board
	Showing int           // changing it plays the motion again
}

// Render renders the board alone.
func (t Tiles) Render() app.UI {
	rows := Each(t.Board[:], func(row int, values [engine.Size]int) app.UI {
		return Div("row", Each(values[:], func(col, tile int) app.UI {
			return RenderTile(tile, t.Marks[row][col])
		})...).Role("row")
	})
	return Div("board-box",
		Div("board", rows...).Role("table").Aria("label", t.Label),
		When(len(t.Motion) > 0, t.renderFilm),
	)
}

// RenderWithColumns names each column above it, for sentences that speak of them.
func (t Tiles) RenderWithColumns() app.UI {
	names := Each(t.Board[0][:], func(col, _ int) app.UI { return columnName(col + 1) })
	return Div("", Div("columns", names...).Aria("hidden", true), t.Render())
}

// RenderWithIndices counts the columns as the sentences do, and gives the rows a program's own indices, which may be nil.
// It marks one column, counted from 1, or none for 0.
func (t Tiles) RenderWithIndices(indices *report.Indices, marked int) app.UI {
	var rows []int
	if indices != nil {
		rows = indices.Rows[:]
	}
	ordinal := func(column, _ int) app.UI { return app.Span().Body(Prose(Say("tile.ordinal", column+1))) }
	index := func(_ int, number int) app.UI { return app.Span().Body(Prose(number)) }
	framed := Div("framed",
		Div("column-indices", Each(t.Board[0][:], ordinal)...).Aria("hidden", true),
		Verbatim(Div("row-indices", Each(rows, index)...)).Aria("hidden", true),
		t.Render(),
	)
	if marked > 0 {
		framed = framed.DataSet("column", marked)
	}
	return framed
}

func columnName(number int) app.UI { return app.Span().Body(Prose(Say("tile.column", number))) }

// RenderTile renders one cell.
func RenderTile(tile int, mark explain.Mark) app.UI {
	cell := Div("cell").Role("cell").DataSet("tile", tile)
	if mark != "" {
		cell = cell.DataSet("mark", mark)
	}
	if tile == 0 {
		return cell.Body(app.Span().Class("unseen").Body(Prose(Say("tile.space"))))
	}
	cell = Verbatim(cell)
	if tile < -999 || tile > 99999 { // A wrong program's board can hold anything.
		return cell.Body(Prose("?"))
	}
	return cell.Body(Prose(tile))
}

// renderFilm stacks one frame for each step on top of the finished board. The
// style sheet plays and removes them in turn, so no state waits for the motion.
func (t Tiles) renderFilm() app.UI {
	var frames []app.UI
	var previous engine.Step
	for _, step := range t.Motion {
		if step.Before != step.After {
			frames = append(frames, renderFrame(step.Before, step.Moves, previous))
			previous = step
		}
	}
	frames = append(frames, renderFrame(previous.After, [engine.Size]engine.Moves{}, previous))
	// Animations restart only on new nodes, and go-app makes one for a new tag.
	tag := [...]string{"div", "span"}[t.Showing%2]
	return app.Elem(tag).Class("film").Aria("hidden", true).Body(frames...)
}

// renderFrame shows tiles that are about to move. Those that the previous step
// made by merging pop.
func renderFrame(b engine.Board, moves [engine.Size]engine.Moves, previous engine.Step) app.UI {
	var cells []app.UI
	for row := range engine.Size {
		for col, tile := range b[row] {
			sprite := Div("cell sprite").DataSet("tile", tile).DataSet("down", moves[col][row])
			if previous.Phase == engine.Merging && tile > previous.Before[row][col] {
				sprite = sprite.Class("pop")
			}
			cells = append(cells, Div("cell", sprite))
		}
	}
	return Div("board", cells...)
}
