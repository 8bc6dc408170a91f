package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/boardview"
	"slide2048/internal/page/ui"

	"slide2048/internal/page/browser"
)

// header is the page's name, and the buttons beside it.
type header struct{ *boardview.View }

func (h *header) render() app.UI {
	return app.Header().Body(
		ui.Verbatim(app.H1()).Body(app.Img().Src("icons/icon.svg").Alt("").Width(32).Height(32), app.Text("slide2048")),
		ui.Text("tagline", ui.Say("page.tagline")),
		app.Span().ID("offline").Role("status"), // web/boot/offline.js writes here
		ui.Div("buttons",
			ui.ActionButton(writeID, ui.Say("write")).Class("primary"),
			h.Button(ui.Say("rules.button"), func() { browser.JumpTo("rules") }),
			h.Button(ui.Say("share"), h.Share),
			ui.LanguageSwitch(),
		),
	)
}
