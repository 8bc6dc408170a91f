package programview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/page/ui"
)

// renderStages shows what works so far. Without a finding, it only lists them.
func (f *finding) renderStages() app.UI {
	items := ui.Each(report.Stages[:], func(i int, stage report.Stage) app.UI {
		item := app.Li().Body(ui.Prose(ui.Tell(stage.Name())))
		if f == nil {
			return item.DataSet("state", "untested")
		}
		state := f.Progress.Stages[i]
		if stage == f.Diagnosis.Stage {
			item = item.Aria("current", "step")
		}
		return item.DataSet("state", state).Title(ui.Tell(state.Name())).Body(
			ui.Prose(ui.Tell(stage.Name())),
			app.Span().Class("unseen").Body(ui.Prose(": "+ui.Tell(state.Name()))),
		)
	})
	return app.Ol().Class("stages").Aria("label", ui.Say("progress.title")).Body(items...)
}
