package programview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// This file gives a finding's hints, one for each press.

const lastHintID = "last-hint"

func (f *finding) renderHintButton() app.UI {
	return ui.When(len(f.Hints) > 0, func() app.UI {
		return f.Button(ui.Say("finding.hint"), f.giveHint, f.scope()).Class("suggested").Aria("disabled", f.hintsGiven() == len(f.Hints))
	})
}

func (f *finding) hintsGiven() int { return min(f.memory.hintsGiven, len(f.Hints)) }

func (f *finding) giveHint() {
	f.memory.hintsGiven = min(f.memory.hintsGiven+1, len(f.Hints))
	f.AfterRender(func() { browser.Reveal(lastHintID) })
}

func (f *finding) renderHints() app.UI {
	return ui.Div("hints", ui.Each(f.Hints[:f.hintsGiven()], func(i int, h report.Hint) app.UI {
		hint := ui.Div("stack hint",
			ui.Text("caption", ui.Say("finding.hint-number", i+1, len(f.Hints))),
			ui.Text("", ui.Tell(h.Facts...)),
			ui.When(len(h.Steps) > 0, func() app.UI { return ui.Div("column-steps", ui.Each(h.Steps, renderColumnStep)...) }),
			ui.When(len(h.Plan) > 0, func() app.UI {
				return app.Ol().Body(ui.Each(h.Plan, func(_ int, step fact.Fact) app.UI {
					return app.Li().Body(ui.Prose(ui.Tell(step)))
				})...)
			}),
			ui.When(i+1 == len(f.Hints), f.renderOfferOfHelp),
		)
		if i+1 == f.hintsGiven() {
			hint = hint.ID(lastHintID)
		}
		return hint
	})...).Aria("live", "polite")
}

func (f *finding) renderOfferOfHelp() app.UI {
	return ui.Div("blamed",
		ui.Text("quiet", ui.Say("help.offer")),
		f.Button(ui.Say("help.offer-button"), f.askForHelp).Title(ui.Say("help.warning")),
	)
}

func renderColumnStep(_ int, step report.ColumnStep) app.UI {
	cells := ui.Each(step.Tiles[:], func(_ int, tile int) app.UI { return ui.Div("row", ui.RenderTile(tile, "")).Role("row") })
	return ui.Div("column-step",
		ui.Div("one-column", cells...).Role("table").Aria("label", ui.Tell(step.Title)),
		ui.Text("caption", ui.Tell(step.Title)).Aria("hidden", true),
	)
}
