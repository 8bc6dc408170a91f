package main

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/page/browser"
)

// renderSummary renders the class as a picture to project. It names nobody.
func renderSummary(s mark.Summary, results []mark.Result) app.UI {
	const shown = 4
	card := func(_ int, g mark.Group) app.UI { return renderGroup(g, results[g.Rows[0]].Program) }
	commonest, others := s.Groups[:min(shown, len(s.Groups))], s.Groups[min(shown, len(s.Groups)):]
	return div("picture",
		div("stack",
			app.H3().ID("stages-title").Body(prose(say("class.stages", s.Checked))),
			app.Ol().Class("bars").Aria("labelledby", "stages-title").Body(each(report.Stages[:], func(i int, stage report.Stage) app.UI {
				return app.Li().Body(
					text("", tell(stage.Name())),
					app.Progress().Max(s.Checked).Value(s.Works[i]).Aria("hidden", true),
					text("label", strconv.Itoa(s.Works[i])),
				)
			})...),
		),
		when(len(commonest) > 0, func() app.UI {
			return div("stack",
				app.H3().ID("summary-title").Body(prose(say("class.summary"))),
				app.Ul().Class("summary").Aria("labelledby", "summary-title").Body(each(commonest, card)...),
				when(len(others) > 0, func() app.UI {
					return app.Details().Body(
						app.Summary().Body(prose(say("class.other-causes", len(others)))),
						app.Ul().Class("summary").Body(each(others, card)...),
					)
				}),
			)
		}),
	)
}

func renderGroup(g mark.Group, example mark.Program) app.UI {
	e := example.Diagnosis.Example
	showsBoard := e != nil && e.Board != engine.Board{} && !example.Diagnosis.IsOfFormat()
	return app.Li().Class("card").Body(
		div("stack",
			text("label", say("class.count", len(g.Rows))),
			text("", tell(g.Fault)),
			app.A().Href("#"+examplePrefix+strconv.Itoa(g.Rows[0]+1)).OnClick(browser.LeaveToBrowser).Body(prose(say("class.example"))),
		),
		when(showsBoard, func() app.UI {
			return div("stack small-board", tiles{label: say("finding.input"), board: e.Board}.render(), text("caption", "N = "+strconv.Itoa(e.N)))
		}),
	)
}
