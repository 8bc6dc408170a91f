package programview

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/words"
)

// This file renders what a finding has under More.

// topic renders a part of More.
func topic(title string, content ...app.UI) app.UI {
	return ui.Div("stack topic", append([]app.UI{app.H3().Body(ui.Prose(title))}, content...)...)
}

func (f *finding) renderMore() app.UI {
	d := f.Diagnosis
	_, asides := f.partAsides()
	return ui.Div("stack finding",
		ui.When(d.Example != nil && !f.Seeking, f.renderInput),
		ui.When(len(d.Mistakes) > 0, func() app.UI { return topic(ui.Say("more.mistakes"), ui.RenderMistakes(d.Mistakes)) }),
		ui.When(len(asides) > 0, func() app.UI { return topic(ui.Say("more.remarks"), ui.Each(asides, f.renderAside)...) }),
		ui.When(!f.Seeking, f.renderResult),
	)
}

func (f *finding) renderInput() app.UI {
	d, c := f.Diagnosis, f.Diagnosis.Example.Case
	return ui.Div("stack", topic(ui.Tell(f.ExampleTitle()),
		ui.Div("listings", ui.Div("listing", ui.Pre().Body(ui.Prose(c.String())))),
		ui.Div("buttons",
			f.Button(ui.Say("finding.walk"), func() { f.walkThrough(c) }, c),
			f.Button(ui.Say("finding.copy"), func() { f.Copy(c.String(), ui.Say("finding.copied")) }, c),
		),
	)).DataSet("mistakes", strings.Join(d.MistakeIDs(), ","))
}

func (f *finding) renderResult() app.UI {
	copyAll := func() { f.Copy(f.Text(words.Languages[ui.Language]), ui.Say("finding.copied-all")) }
	return topic(ui.Say("more.result"),
		ui.When(f.Progress != nil && !f.Progress.Board.IsZero(), func() app.UI { return ui.Text("", ui.Tell(f.Progress.Board)) }),
		ui.When(f.Verdict != judge.NoVerdict && f.Verdict != judge.Accepted, func() app.UI {
			return ui.Text("quiet", ui.Say("finding.disclaimer"))
		}),
		ui.Div("buttons", f.Button(ui.Say("finding.copy-all"), copyAll, f.scope())),
	)
}
