package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// This file shows what works so far, and what comes next.

func (f *finding) renderStages() app.UI {
	p := f.Progress
	return div("stack stages",
		div("title-row", app.H3().ID("stages-title").Body(prose(say("progress.title"))), text("quiet", tell(p.Score()))),
		app.Ol().Aria("labelledby", "stages-title").Body(each(report.Stages[:], func(i int, stage report.Stage) app.UI {
			item := app.Li().DataSet("state", p.Stages[i])
			if stage == f.Diagnosis.Stage {
				item = item.Aria("current", "step")
			}
			return item.Body(prose(tell(stage.Name())), app.Span().Class("state").Body(prose(" "+tell(p.Stages[i].Name()))))
		})...),
	)
}

func (f *finding) renderNext() app.UI {
	return div("card next", text("", tell(f.Progress.Board, f.Diagnosis.Stage.Next())))
}

// renderUnwritten stands in the place of a cause, since nothing has gone wrong.
func (f *finding) renderUnwritten() app.UI {
	c := f.Diagnosis.Example.Case
	var praise fact.Fact
	if f.Progress.Reached() != "" {
		praise = fact.Of("progress.start")
	}
	return div("card next",
		text("", tell(praise, f.Progress.Board, f.Diagnosis.Stage.Next())),
		div("listings", listing(tell(f.ExampleTitle()), c.String()), listing(say("listing.expected"), judge.Reveal(judge.FormatAnswer(c.Solve())))),
		f.button(say("progress.use"), func() { f.walkThrough(history.Example, c) }, c),
	)
}
