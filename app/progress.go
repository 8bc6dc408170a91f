package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// This file shows what works so far, and what comes next.

func renderStages(p *report.Progress) app.UI {
	return div("stack stages",
		div("title-row", app.H3().ID("stages-title").Body(prose(say("progress.title"))), text("quiet", tell(p.Score()))),
		app.Ol().Aria("labelledby", "stages-title").Body(each(report.Stages[:], func(i int, stage report.Stage) app.UI {
			item := app.Li().DataSet("state", p.Stages[i])
			if stage == p.Current() {
				item = item.Aria("current", "step")
			}
			return item.Body(prose(tell(stage.Name())), app.Span().Class("state").Body(prose(" "+tell(p.Stages[i].Name()))))
		})...),
	)
}

func (f *finding) renderNext() app.UI {
	p, c := f.Progress, f.Progress.Try
	var praise fact.Fact
	if p.Partial && p.Reached() != "" {
		praise = fact.Of("progress.start")
	}
	return div("card next",
		text("", tell(praise, p.Board, p.Current().Next())),
		div("listings", listing(say("progress.try"), c.String()), listing(say("listing.expected"), judge.Reveal(judge.FormatAnswer(c.Solve())))),
		f.button(say("progress.use"), func() { f.walkThrough(history.Example, c) }, c),
	)
}
