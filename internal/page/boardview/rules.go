package boardview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// rules states the rules, each with an example.
type rules struct{ *host }

// examples holds a case for each rule, in their order.
var examples = []judge.Case{
	{N: 1, Board: engine.Board{
		{2, 2, 0, 8},
		{0, 0, 4, 0},
		{0, 4, 0, 0},
		{0, 0, 8, 8},
	}},
	{N: 1, Board: engine.Board{
		{0, 8, 0, 0},
		{0, 2, 2, 0},
		{2, 2, 4, 2048},
		{2, 16, 2, 2048},
	}},
	{N: 2, Board: engine.Board{
		{0, 0, 2, 2},
		{2, 4, 2, 2},
		{2, 2, 2, 4},
		{4, 2, 2, 8},
	}},
	{N: 2, Board: engine.Board{
		{0, 2, 4, 0},
		{2, 2, 2, 0},
		{2, 2, 2, 0},
		{2, 4, 2, 0},
	}},
	{N: 100, Board: engine.Board{
		{2, 0, 0, 0},
		{2, 0, 0, 0},
		{4, 0, 0, 2},
		{8, 0, 0, 0},
	}},
}

func (r *rules) render() app.UI {
	return ui.Section(rulesID, ui.Say("rules.title"), ui.Div("halves",
		app.Ol().Class("rules").Body(ui.Each(examples, func(i int, example judge.Case) app.UI {
			number := fact.Kind(strconv.Itoa(i + 1))
			name := ui.Say("rule.name." + number)
			return app.Li().Body(
				ui.Div("", app.H3().Body(ui.Prose(name)), ui.Text("", ui.Say("rule.statement."+number))),
				r.Button(ui.Say("rules.example"), func() { r.WalkThrough(history.Example, example) }).
					Aria("label", ui.Say("rules.example-of", name)),
			)
		})...),
		ui.Div("stack",
			app.H3().Body(ui.Prose(ui.Say("rules.format"))),
			ui.Text("", ui.Say("rules.input")),
			ui.Text("", ui.Say("rules.output")),
			ui.RenderSample(),
		),
	))
}
