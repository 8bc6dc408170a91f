package boardview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/ui"
)

// notes tells what is worth knowing about a text that was read.
type notes struct{ *host }

func (n *notes) render() app.UI {
	d := n.Cases.Document()
	return ui.Div("stack notes",
		ui.When(d.Bare && d.Err == nil, func() app.UI { return ui.Text("note", ui.Say("notes.bare", d.Cases[0].N)) }),
		ui.When(!n.Cases.ShowsAll() && !d.Large(), func() app.UI {
			copyAll := func() { n.Copy(n.Cases.Document().Text, ui.Say("notes.copied-all")) }
			return ui.Div("note", ui.Text("", ui.Say("notes.long")), n.Button(ui.Say("notes.copy-all"), copyAll))
		}),
		ui.When(d.Large(), func() app.UI { return ui.Text("note", ui.Say("notes.large")) }),
		ui.When(len(d.Notes) > 0 && d.Err == nil, func() app.UI {
			return ui.Div("note",
				ui.Text("", ui.Say("notes.introduction")),
				app.Ul().Body(ui.Each(d.Notes, func(_ int, note input.Note) app.UI {
					return app.Li().Body(ui.Prose(placed(note.Position, note.Cause)))
				})...),
				n.Button(ui.Say("notes.copy"), func() { n.Copy(judge.FormatCases(n.Cases.Document().Cases...), ui.Say("notes.copied")) }),
			)
		}),
	).ID(notesID)
}
