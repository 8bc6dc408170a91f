package main

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/boardview"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
)

// toasts is confirmations and the work's notices. They float at the foot of the
// window, where they are in view from any part.
type toasts struct {
	*ui.Host
	desk         *work.Desk
	confirmation *string
}

func (n *toasts) toast(message string) {
	n.confirmation = &message
	n.Context.After(4*time.Second, func(app.Context) {
		if n.confirmation == &message {
			n.confirmation = nil
		}
	})
}

func newToasts(h *ui.Host, desk *work.Desk) *toasts {
	n := &toasts{Host: h, desk: desk}
	h.Listen(browser.LanguageChosen, ui.AnyTarget, func(browser.Action) { n.confirmation = nil })
	return n
}

func (n *toasts) render() app.UI {
	notices := slices.DeleteFunc(n.desk.Notices(), boardview.BelongsInSteps)
	return ui.Div("notices",
		ui.When(n.confirmation != nil, func() app.UI { return ui.Text("bar", *n.confirmation) }),
		ui.Div("stack", ui.Each(notices, func(_ int, notice history.Notice) app.UI { return n.Notice(n.desk, notice) })...),
	).Role("status")
}
