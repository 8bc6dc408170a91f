package boardview

import (
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
)

// share copies a link to the cases.
func (h *host) share() {
	switch cases := h.Cases.Valid(); {
	case cases == nil:
		h.slide()
		h.Toast(ui.Say("share.faulty"))
	case len(cases) > work.MaxLinkCases:
		h.Toast(ui.Say("share.too-many", work.MaxLinkCases, len(cases)))
	default:
		h.Copy(browser.URLWith(work.Link(cases)), ui.Say("share.copied"))
	}
}
