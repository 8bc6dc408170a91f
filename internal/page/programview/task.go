package programview

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/ui"
)

// renderTask tells the exercise in a few lines.
func renderTask() app.UI {
	return ui.Div("stack topic task",
		app.H3().Body(ui.Prose(ui.Say("task.title"))),
		ui.Text("", ui.Say("task.statement")),
		ui.Text("", ui.Say("task.slide")),
		ui.RenderSample(),
	)
}

// renderFirstStep says what to do before any check.
func (h *host) renderFirstStep() app.UI {
	step := ui.Say("task.first.check")
	switch text := h.Program.Source().Text; {
	case strings.TrimSpace(text) == "":
		step = ui.Say("task.first.start")
	case isStarter(text):
		step = ui.Say("task.first.count")
	}
	return ui.Div("stack cause", app.H3().Body(ui.Prose(ui.Say("task.first.title"))), ui.Text("", step)).DataSet("good", "neither")
}
