package main

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
)

// toasts is confirmations and the work's notices. They float at the foot of the
// window, where they are in view from any part.
type toasts struct {
	*host
	confirmation *string
}

func (n *toasts) toast(message string) {
	n.confirmation = &message
	n.ctx.After(4*time.Second, func(app.Context) {
		if n.confirmation == &message {
			n.confirmation = nil
		}
	})
}

func (n *toasts) handle(a browser.Action) {
	if a.Kind == browser.LanguageChosen {
		n.confirmation = nil
	}
}

func (n *toasts) render() app.UI {
	return div("notices",
		when(n.confirmation != nil, func() app.UI { return text("bar", *n.confirmation) }),
		div("stack", each(n.Notices(), n.renderNotice)...),
	).Role("status")
}

func (n *toasts) renderNotice(_ int, notice history.Notice) app.UI {
	message := app.Span().Body(prose(tell(notice.Fact)))
	if notice.IsError {
		message = message.Role("alert")
	}
	return div("bar",
		message,
		when(!notice.Back.IsZero(), func() app.UI {
			return n.button(tell(notice.Back), func() { n.TakeBack(notice.Kind) }, notice.Kind)
		}),
		n.button("×", func() { n.Dismiss(notice.Kind) }, notice.Kind).Aria("label", say("dismiss")),
	)
}
