package programview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/ui"
)

// renderTask tells the exercise in a few lines.
func renderTask() app.UI {
	return ui.Div("stack task",
		app.H3().Body(ui.Prose(ui.Say("task.title"))),
		ui.Text("", ui.Say("task.statement")),
		ui.Text("", ui.Say("task.slide")),
		ui.RenderSample(),
	)
}
