package main

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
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
		div("stack", each(slices.DeleteFunc(n.Notices(), leadsToSteps), n.renderNotice)...),
	).Role("status")
}

// leadsToSteps reports whether a notice belongs in Steps, which it would cover on a small screen.
func leadsToSteps(notice history.Notice) bool {
	return notice.Is(fact.ReplacedByExample, fact.ReplacedByFailing)
}

func (h *host) renderNotice(_ int, notice history.Notice) app.UI {
	message := app.Span().Body(prose(tell(notice.Fact)))
	if notice.IsError {
		message = message.Role("alert")
	}
	return div("bar",
		message,
		when(!notice.Back.IsZero(), func() app.UI {
			return h.button(tell(notice.Back), func() { h.TakeBack(notice.Kind) }, notice.Kind)
		}),
		h.button("×", func() { h.Dismiss(notice.Kind) }, notice.Kind).Aria("label", say("dismiss")),
	)
}
