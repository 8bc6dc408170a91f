package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/work"
)

// header is the page's name, and the buttons beside it.
type header struct{ *host }

func (h *header) render() app.UI {
	return app.Header().Body(
		verbatim(app.H1()).Body(app.Img().Src("icons/icon.svg").Alt("").Width(32).Height(32), app.Text("slide2048")),
		text("tagline", say("page.tagline")),
		app.Span().ID("offline").Role("status"), // web/boot/offline.js writes here
		div("buttons",
			actionButton(writeID, say("write")).Class("primary"),
			h.button(say("rules.button"), func() { browser.JumpTo(rulesID) }),
			h.button(say("share"), h.share),
			languageSwitch(),
		),
	)
}

func (h *header) share() {
	switch cases := h.Cases.Valid(); {
	case cases == nil:
		h.slide()
		h.toast(say("share.faulty"))
	case len(cases) > work.MaxLinkCases:
		h.toast(say("share.too-many", work.MaxLinkCases, len(cases)))
	default:
		h.copy(browser.URLWith(work.Link(cases)), say("share.copied"))
	}
}
