package programview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// This file shows a finding's diagnosis: where to edit, and what the program does.

func (f *finding) renderCause() app.UI {
	d := f.Diagnosis
	title := app.H3().ID("cause-title").Body(ui.Prose(ui.Tell(d.Title())))
	var cause app.UI
	switch {
	case f.isOurLimit():
		return f.renderAside(0, d.AsAside())
	case f.Verdict == judge.CompileError:
		cause = f.renderCompileError()
	case f.Seeking:
		cause = ui.Text("quiet", ui.Say("finding.seeking"))
	case d.Is(fact.Unwritten):
		cause = ui.Div("stack",
			ui.Text("", ui.Tell(slices.Concat([]fact.Fact{f.Progress.Board}, d.Facts, []fact.Fact{d.Stage.Next()})...)),
			ui.Div("blamed", f.renderHintButton()), f.renderHints(),
		)
	default:
		title = title.Class("unseen") // Each part has a heading of its own.
		cause = ui.Div("stack", ui.When(d.HasFix(), f.renderFix), ui.When(len(d.Facts) > 0, f.renderWhatItDoes), f.renderHints())
	}
	return app.Section().ID(causeID).Class("cause").DataSet("good", f.tone()).
		Aria("labelledby", "cause-title").Aria("busy", f.Seeking).
		Body(title, cause)
}

func (f *finding) renderFix() app.UI {
	fix := f.Diagnosis.Fix
	return ui.Div("stack part fix",
		app.H4().Body(ui.Prose(ui.Say("finding.where"))),
		ui.Text("", ui.Tell(fix.Facts...)).DataSet("kind", fix.Facts[0].Kind).DataSet("line", fix.Lines[0]),
		ui.Div("blamed", f.renderQuoted(fix.Lines[0]), f.renderHintButton()),
	)
}

// renderWhatItDoes has the Hint button only if there is no fix to have it.
func (f *finding) renderWhatItDoes() app.UI {
	d := f.Diagnosis
	seen := d.SeenOn()
	return ui.Div("stack part",
		app.H4().Body(ui.Prose(ui.Say("finding.what"))),
		ui.Div("blamed",
			ui.Text("", ui.Tell(d.Facts...)).DataSet("kind", d.Kind),
			ui.When(len(seen) > 0, func() app.UI {
				return ui.Div("buttons seen",
					app.Span().Class("quiet").Body(ui.Prose(ui.Say("finding.seen-on"))),
					f.lineButton(f.file, seen[0]),
				)
			}),
		),
		ui.When(!d.HasFix(), func() app.UI {
			return ui.Div("blamed", ui.Text("quiet", ui.Say("finding.no-fix")), f.renderHintButton())
		}),
	)
}

// renderQuoted quotes the line to edit, since on a phone the editor may be out of sight.
func (f *finding) renderQuoted(line int) app.UI {
	return ui.Div("quoted", f.lineButton(f.file, line), ui.Verbatim(app.Code()).Body(ui.Prose(f.file.Line(line))))
}

func (f *finding) renderCompileError() app.UI {
	first := f.Diagnosis.AsAside()
	place := f.renderQuoted(first.Line)
	if first.Message != nil && first.Message.Excerpt != "" { // That has the line already.
		place = f.lineButton(f.file, first.Line)
	}
	return ui.Div("stack",
		ui.Text("", ui.Tell(first.Fact)).Role("alert").DataSet("kind", first.Kind).DataSet("line", first.Line),
		ui.When(first.Line > 0, func() app.UI { return ui.Div("blamed", place) }),
		renderQuote(first.Message),
	)
}

func (f *finding) renderAside(_ int, aside report.Aside) app.UI {
	return f.renderRemark(f.file, aside.Remark, renderQuote(aside.Message))
}

// renderQuote renders the compiler's own words, which stand under the plain ones. The message may be nil.
func renderQuote(m *report.Message) app.UI {
	return ui.When(m != nil, func() app.UI {
		return ui.Div("quote",
			ui.When(!m.Plain.IsZero(), func() app.UI { return ui.Verbatim(app.Code()).Body(ui.Prose(m.Text)) }),
			ui.When(m.Excerpt != "", func() app.UI { return ui.Pre().TabIndex(0).Body(ui.Prose(m.Excerpt)) }),
		)
	})
}

// renderRemark renders a sentence on some version of the program, with a button that leads to its line.
func (h *host) renderRemark(file source.File, r source.Remark, below app.UI) app.UI {
	return ui.Div("remark note",
		ui.When(r.Line > 0, func() app.UI { return h.lineButton(file, r.Line) }),
		ui.Text("", ui.Tell(r.Fact)),
		below,
	).DataSet("kind", r.Kind).DataSet("line", r.Line)
}

func (h *host) lineButton(file source.File, line int) app.UI {
	target := file.LineIn(h.Program.Source(), line)
	return h.Button(ui.Say("finding.line", line), func() { browser.GoToLine(SourceID, target) }, target)
}
