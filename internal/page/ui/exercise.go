package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
)

// This file renders what two views say of the exercise.

// RenderMistakes lists the known mistakes that fit an output.
func RenderMistakes(fitting []mistakes.Mistake) app.UI {
	return Div("stack",
		Text("", Tell(mistakes.Introduction(fitting))),
		When(len(fitting) > 0, func() app.UI {
			return app.Ul().Class("mistakes").Body(Each(fitting, func(_ int, m mistakes.Mistake) app.UI {
				return app.Li().Body(Text("", Tell(m.Explanation())), Text("quiet", Say("diagnosis.hint", Tell(m.Hint()))))
			})...)
		}),
	)
}

// RenderSample shows one input with its output.
func RenderSample() app.UI {
	sample := judge.Samples()[0]
	return Div("listings",
		Listing(Say("listing.input"), sample.String()),
		Listing(Say("listing.output"), judge.Reveal(judge.FormatAnswer(sample.Solve()))),
	)
}
