package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/page/browser"
	"slide2048/internal/text/fact"
)

// This file gives a finding's hints, one for each press.

const lastHintID = "last-hint"

func (f *finding) renderHintButton() app.UI {
	return when(len(f.Hints) > 0, func() app.UI {
		return f.button(say("finding.hint"), f.giveHint, f.scope()).Class("leading").Aria("disabled", f.hintsGiven == len(f.Hints))
	})
}

func (f *finding) giveHint() {
	f.hintsGiven = min(f.hintsGiven+1, len(f.Hints))
	f.afterRender(func() { browser.Reveal(lastHintID) })
}

func (f *finding) renderHints() app.UI {
	return div("hints", each(f.Hints[:f.hintsGiven], func(i int, h report.Hint) app.UI {
		hint := div("stack hint",
			text("caption", say("finding.hint-number", i+1, len(f.Hints))),
			text("", tell(h.Facts...)),
			when(len(h.Steps) > 0, func() app.UI { return div("column-steps", each(h.Steps, renderColumnStep)...) }),
			when(len(h.Plan) > 0, func() app.UI {
				return app.Ol().Body(each(h.Plan, func(_ int, step fact.Fact) app.UI { return app.Li().Body(prose(tell(step))) })...)
			}),
		)
		if i+1 == f.hintsGiven {
			hint = hint.ID(lastHintID)
		}
		return hint
	})...).Aria("live", "polite")
}

func renderColumnStep(_ int, step report.ColumnStep) app.UI {
	cells := each(step.Tiles[:], func(_ int, tile int) app.UI { return div("row", renderTile(tile, "")).Role("row") })
	return div("column-step",
		div("one-column", cells...).Role("table").Aria("label", tell(step.Title)),
		text("caption", tell(step.Title)).Aria("hidden", true),
	)
}
