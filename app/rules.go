package main

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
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
	return section(rulesID, say("rules.title"), div("halves",
		app.Ol().Class("rules").Body(each(examples, func(i int, example judge.Case) app.UI {
			number := fact.Kind(strconv.Itoa(i + 1))
			name := say("rule.name." + number)
			return app.Li().Body(
				div("", app.H3().Body(prose(name)), text("", say("rule.statement."+number))),
				r.button(say("rules.example"), func() { r.walkThrough(history.Example, example) }).Aria("label", say("rules.example-of", name)),
			)
		})...),
		div("stack",
			app.H3().Body(prose(say("rules.format"))),
			text("", say("rules.input")),
			text("", say("rules.output")),
			renderSample(),
		),
	))
}
