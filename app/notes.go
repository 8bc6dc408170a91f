package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
)

// notes tells what is worth knowing about a text that was read.
type notes struct{ *host }

func (n *notes) render() app.UI {
	d := n.Cases.Document()
	return div("stack notes",
		when(d.Bare && d.Err == nil, func() app.UI { return text("note", say("notes.bare", d.Cases[0].N)) }),
		when(!n.Cases.ShowsAll() && !d.Large(), func() app.UI {
			return div("note", text("", say("notes.long")), n.button(say("notes.copy-all"), func() { n.copy(n.Cases.Document().Text, say("notes.copied-all")) }))
		}),
		when(d.Large(), func() app.UI { return text("note", say("notes.large")) }),
		when(len(d.Notes) > 0 && d.Err == nil, func() app.UI {
			return div("note",
				text("", say("notes.lead")),
				app.Ul().Body(each(d.Notes, func(_ int, note input.Note) app.UI {
					return app.Li().Body(prose(placed(note.Position, note.Cause)))
				})...),
				n.button(say("notes.copy"), func() { n.copy(judge.FormatCases(n.Cases.Document().Cases...), say("notes.copied")) }),
			)
		}),
	).ID(notesID)
}
