package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/judge"
)

type rule struct {
	name, statement string
	example         judge.Case
}

var rules = []rule{
	{"Tiles fall first", "Every tile drops through the spaces below it.", judge.Case{N: 1, Board: engine.Board{
		{2, 2, 0, 8},
		{0, 0, 4, 0},
		{0, 4, 0, 0},
		{0, 0, 8, 8},
	}}},
	{"Equal neighbours merge", "Two equal tiles that touch in a column become their sum, and the tiles above fall into the hole.", judge.Case{N: 1, Board: engine.Board{
		{0, 8, 0, 0},
		{0, 2, 2, 0},
		{2, 2, 4, 2048},
		{2, 16, 2, 2048},
	}}},
	{"Once per slide", "A tile made by a merge waits for the next slide before it merges again.", judge.Case{N: 2, Board: engine.Board{
		{0, 0, 2, 2},
		{2, 4, 2, 2},
		{2, 2, 2, 4},
		{4, 2, 2, 8},
	}}},
	{"From the bottom", "Of three equal tiles, the lower two merge.", judge.Case{N: 2, Board: engine.Board{
		{0, 2, 4, 0},
		{2, 2, 2, 0},
		{2, 2, 2, 0},
		{2, 4, 2, 0},
	}}},
	{"No new tiles", "Unlike the game, nothing appears after a slide, so every board soon settles.", judge.Case{N: 100, Board: engine.Board{
		{2, 0, 0, 0},
		{2, 0, 0, 0},
		{4, 0, 0, 2},
		{8, 0, 0, 0},
	}}},
}

func (p *page) renderRules() app.UI {
	sample := judge.Samples()[0]
	return section("rules", "The rules", div("halves",
		app.Ol().Class("rules").Body(each(rules, func(_ int, r rule) app.UI {
			return app.Li().Body(
				div("", app.H3().Text(r.name), text("", r.statement)),
				p.button("Example", func() { p.example(r.example) }).Aria("label", "Example: "+r.name),
			)
		})...),
		div("stack",
			app.H3().Text("Input and output"),
			text("", "The input is N, the number of slides, and then the board as 4 rows of 4 numbers. 0 is a space. Every other number is a power of two, up to 8192."),
			text("", "The output is the number of spaces in each column after the slides. A space follows every number, the last one too, and a newline ends the line."),
			div("listings",
				listing("Input", sample.String()),
				listing("Output (· is a space)", judge.Reveal(judge.FormatAnswer(sample.Solve()))),
			),
		),
	))
}
