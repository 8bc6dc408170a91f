package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
)

// writeID is that of the link to the program. Following it also begins a program, if there is none.
const writeID = "write"

// renderHeader renders the page's name, and the links to its views.
func renderHeader(at address) app.UI {
	link := func(to view, name string) app.HTMLA {
		a := app.A().Href("#"+at.in(to).fragment()).DataSet("to", to).OnClick(browser.LeaveToBrowser).Body(ui.Prose(name))
		if to == at.view {
			a = a.Aria("current", "page")
		}
		return a
	}
	return app.Header().Body(
		ui.Verbatim(app.H1()).Body(app.Img().Src("icons/icon.svg").Alt("").Width(32).Height(32), app.Text("slide2048")),
		app.Nav().Body(
			link(boardView, ui.Say("view.board")),
			link(programView, ui.Say("view.program")).ID(writeID).DataSet("action", writeID),
			link(classView, ui.Say("class.title")),
		),
		ui.Text("tagline", ui.Say("page.tagline")),
		app.Span().ID("offline").Role("status"), // web/boot/offline.js writes here
		ui.LanguageSwitch(),
	)
}

func renderFooter() app.UI {
	return app.Footer().Body(
		ui.Text("", ui.Say("page.privacy")),
		app.A().Href("notices.txt").Target("_blank").OnClick(browser.LeaveToBrowser).Body(ui.Prose(ui.Say("page.notices"))),
	)
}
