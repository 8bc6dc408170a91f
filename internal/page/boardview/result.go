package boardview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/page/ui"
)

// result is the selected case's board after its slides.
type result struct{ *host }

func (r *result) render() app.UI {
	if !r.Cases.Answered() {
		prompt := ui.Say("result.press")
		if r.Cases.Slid() {
			prompt = ui.Say("result.correct")
		}
		return ui.Div("panel result",
			app.H2().Body(ui.Prose(ui.Say("result.waiting"))),
			ui.Div("board-box", ui.Div("board waiting", ui.Text("quiet", prompt))),
		)
	}
	c, _ := r.Cases.Current()
	title, spaces := ui.Say("result.title", c.N), c.Solve()
	return ui.Div("panel result",
		app.H2().Body(ui.Prose(title)),
		ui.Tiles{Label: title, Board: c.Board.Slide(c.N), Motion: engine.Trace(c.Board, c.N), Showing: r.Cases.Showings()}.Render(),
		ui.Div("counts", ui.Each(spaces[:], func(col, count int) app.UI {
			return app.P().Body(
				app.Span().Class("unseen").Body(ui.Prose(ui.Say("result.column", col+1, count))),
				ui.Verbatim(app.Span()).Class("count").Aria("hidden", true).DataSet("unit", ui.Say("result.unit")).Body(ui.Prose(count)),
			)
		})...),
	).ID(resultID)
}
