package main

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/text/fact"
)

// This file shows a finding's one sentence, and the lines that it names.

func (f *finding) renderCause() app.UI {
	d := f.Diagnosis
	var cause app.UI
	switch {
	case f.Verdict == judge.NoVerdict:
		return f.renderAside(0, d.AsAside())
	case f.Verdict == judge.CompileError:
		cause = f.renderCompileError()
	case f.Seeking:
		cause = text("quiet", say("finding.seeking"))
	default:
		cause = div("stack", f.renderSentence(), f.renderLines(), f.renderHints())
	}
	title := app.H3().ID("cause-title").Body(prose(tell(d.Title())))
	return app.Section().ID(causeID).Class("cause").Aria("labelledby", "cause-title").Aria("busy", f.Seeking).Body(title, cause)
}

func (f *finding) renderSentence() app.UI {
	d := f.Diagnosis
	if d.Is(fact.Unwritten) {
		return text("", tell(f.Progress.Board, d.Facts[0], d.Stage.Next()))
	}
	sentence := text("", tell(d.Facts...))
	if len(d.Lines) > 0 {
		sentence = sentence.DataSet("kind", d.Kind).DataSet("line", d.FirstLine())
	}
	return sentence
}

// renderLines quotes the line to edit, since on a phone the editor may be out of sight.
func (f *finding) renderLines() app.UI {
	lines := f.Diagnosis.Lines
	return div("blamed",
		when(len(lines) > 0, func() app.UI {
			return div("quoted", f.lineButton(f.file, lines[0]), verbatim(app.Code()).Body(prose(f.file.Line(lines[0]))))
		}),
		div("buttons", each(lines[min(1, len(lines)):], func(_ int, line int) app.UI { return f.lineButton(f.file, line) })...),
		when(len(f.Hints) > 0, f.renderHintButton),
	)
}

func (f *finding) renderCompileError() app.UI {
	first := f.Diagnosis.AsAside()
	return div("stack",
		text("", tell(first.Fact)).Role("alert").DataSet("kind", first.Kind).DataSet("line", first.Line),
		f.renderLines(),
		renderQuote(first.Message),
	)
}

func (f *finding) renderAside(_ int, aside report.Aside) app.UI {
	return f.renderRemark(f.file, aside.Remark, renderQuote(aside.Message))
}

// renderQuote renders the compiler's own words, which stand under the plain ones. The message may be nil.
func renderQuote(m *report.Message) app.UI {
	var quote string
	switch {
	case m == nil:
	case m.Plain.IsZero():
		quote = m.Excerpt
	default:
		quote = strings.TrimSpace(m.Text + "\n" + m.Excerpt)
	}
	return when(quote != "", func() app.UI { return pre().Class("quote").TabIndex(0).Body(prose(quote)) })
}

// renderRemark renders a sentence on some version of the program, with a button that leads to its line.
func (h *host) renderRemark(file source.File, r source.Remark, below app.UI) app.UI {
	return div("remark note",
		when(r.Line > 0, func() app.UI { return h.lineButton(file, r.Line) }),
		text("", tell(r.Fact)),
		below,
	).DataSet("kind", r.Kind).DataSet("line", r.Line)
}

func (h *host) lineButton(file source.File, line int) app.UI {
	target := file.LineIn(h.Program.Source(), line)
	return h.button(say("finding.line", line), func() { browser.GoToLine(sourceID, target) }, target)
}
