package classview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
)

// renderSummary renders the class as a picture to project. It names nobody.
func renderSummary(s mark.Summary, results []mark.Result) app.UI {
	const shown = 4
	card := func(_ int, g mark.Group) app.UI { return renderGroup(g, results[g.Rows[0]].Program) }
	commonest, others := s.Groups[:min(shown, len(s.Groups))], s.Groups[min(shown, len(s.Groups)):]
	bars := ui.Each(report.Stages[:], func(i int, stage report.Stage) app.UI {
		return app.Li().Body(
			ui.Text("", ui.Tell(stage.Name())),
			app.Progress().Max(s.Checked).Value(s.Works[i]).Aria("hidden", true),
			ui.Text("label", strconv.Itoa(s.Works[i])),
		)
	})
	return ui.Div("picture",
		ui.Div("stack",
			app.H3().ID("stages-title").Body(ui.Prose(ui.Say("class.stages", s.Checked))),
			app.Ol().Class("bars").Aria("labelledby", "stages-title").Body(bars...),
		),
		ui.When(len(commonest) > 0, func() app.UI {
			return ui.Div("stack",
				app.H3().ID("summary-title").Body(ui.Prose(ui.Say("class.summary"))),
				app.Ul().Class("summary").Aria("labelledby", "summary-title").Body(ui.Each(commonest, card)...),
				ui.When(len(others) > 0, func() app.UI {
					return app.Details().Body(
						app.Summary().Body(ui.Prose(ui.Say("class.other-causes", len(others)))),
						app.Ul().Class("summary").Body(ui.Each(others, card)...),
					)
				}),
			)
		}),
	)
}

func renderGroup(g mark.Group, example mark.CheckedFile) app.UI {
	e := example.Diagnosis.Example
	showsBoard := e != nil && e.Board != engine.Board{} && !example.Diagnosis.IsOfFormat()
	return app.Li().Class("card").Body(
		ui.Div("stack",
			ui.Text("label", ui.Say("class.count", len(g.Rows))),
			ui.Text("", ui.Tell(g.Fault)),
			app.A().Href("#"+examplePrefix+strconv.Itoa(g.Rows[0]+1)).OnClick(browser.LeaveToBrowser).
				Body(ui.Prose(ui.Say("class.example"))),
		),
		ui.When(showsBoard, func() app.UI {
			return ui.Div("stack small-board",
				ui.Tiles{Label: ui.Say("finding.input"), Board: e.Board}.Render(),
				ui.Text("caption", "N = "+strconv.Itoa(e.N)),
			)
		}),
	)
}
