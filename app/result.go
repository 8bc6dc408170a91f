package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
)

// result is the selected case's board after its slides.
type result struct{ *host }

func (r *result) render() app.UI {
	if !r.Cases.Answered() {
		prompt := say("result.press")
		if r.Cases.Slid() {
			prompt = say("result.correct")
		}
		return div("panel result",
			app.H2().Body(prose(say("result.waiting"))),
			div("board-box", div("board waiting", text("quiet", prompt))),
		)
	}
	c, _ := r.Cases.Current()
	title, spaces := say("result.title", c.N), c.Solve()
	return div("panel result",
		app.H2().Body(prose(title)),
		tiles{label: title, board: c.Board.Slide(c.N), motion: engine.Trace(c.Board, c.N), showing: r.Cases.Showings()}.render(),
		div("counts", each(spaces[:], func(col, count int) app.UI {
			return app.P().Body(
				app.Span().Class("unseen").Body(prose(say("result.column", col+1, count))),
				verbatim(app.Span()).Class("count").Aria("hidden", true).DataSet("unit", say("result.unit")).Body(prose(count)),
			)
		})...),
	).ID(resultID)
}
