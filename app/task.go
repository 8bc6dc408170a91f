package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
)

// renderTask tells the exercise in a few lines.
func renderTask() app.UI {
	return div("stack task",
		app.H3().Body(prose(say("task.title"))),
		text("", say("task.statement")),
		text("", say("task.slide")),
		renderSample(),
	)
}

func renderSample() app.UI {
	sample := judge.Samples()[0]
	return div("listings",
		listing(say("listing.input"), sample.String()),
		listing(say("listing.output"), judge.Reveal(judge.FormatAnswer(sample.Solve()))),
	)
}
