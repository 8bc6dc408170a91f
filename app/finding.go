package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// A finding shows what became of one version of the program.
type finding struct {
	*host
	report.Finding
	file source.File
}

const (
	verdictID = "verdict"
	causeID   = "cause"
)

func (f *finding) isStale() bool { return f.file != f.Program.Source() }

// renderVerdict renders an empty place if there is no finding, so that a screen
// reader announces the verdict when it comes.
func (f *finding) renderVerdict() app.UI {
	verdict := app.Div().ID(verdictID).Class("outcome").Role("status").Aria("label", say("finding.verdict"))
	if f == nil || f.Verdict == "" || f.isStale() {
		return verdict
	}
	tone := yesNo(f.Verdict == judge.Accepted)
	if f.Verdict == judge.NoVerdict || f.isUnwritten() || f.Seeking {
		tone = "neither"
	}
	return verdict.DataSet("good", tone).Body(prose(tell(f.Verdict.Name())))
}

// flagLines marks the lines in the editor that something is said of.
func (f *finding) flagLines() {
	var flags []browser.Flag
	for _, m := range f.Messages {
		flags = append(flags, browser.Flag{Line: m.Line, IsError: m.IsError, Message: tell(m.Plain, m.Fact())})
	}
	for _, r := range f.Remarks {
		if f.Verdict == judge.CompileError || f.Diagnosis.HasAside(r) {
			flags = append(flags, browser.Flag{Line: r.Line, IsError: f.Verdict == judge.CompileError, Message: tell(r.Fact)})
		}
	}
	if d := f.Diagnosis; f.Verdict != judge.CompileError {
		flags = append(flags, browser.Flag{Line: d.FirstLine(), IsError: f.Verdict != judge.NoVerdict, Message: tell(d.Facts...)})
	}
	if !f.isStale() {
		browser.SetFlags(flags)
	}
}

// isUnwritten reports whether nothing is wrong but that the program is not finished.
func (f *finding) isUnwritten() bool { return f.Diagnosis.Is(fact.Unwritten) }

// renderDiagnosis renders what stands right under the verdict.
func (f *finding) renderDiagnosis() app.UI {
	return div("stack finding",
		when(f.isStale(), func() app.UI { return text("note", say("finding.earlier-program")) }),
		when(f.Verdict == judge.Accepted, func() app.UI { return text("", say("finding.accepted", f.Progress.Total)) }),
		when(f.Progress != nil, f.renderStages),
		when(len(f.Diagnosis.Facts) > 0, f.renderSentence),
		div("stack", each(f.Diagnosis.Asides, f.renderAside)...),
	)
}

func (f *finding) renderSentence() app.UI {
	d := f.Diagnosis
	var cause []app.UI
	switch {
	case f.isUnwritten():
		return f.renderUnwritten()
	case f.Verdict == judge.NoVerdict:
		return f.renderAside(0, d.AsAside())
	case f.Verdict == judge.CompileError:
		cause = []app.UI{f.renderAside(0, d.AsAside())}
	case f.Seeking:
		cause = []app.UI{text("quiet", say("finding.seeking"))}
	default:
		sentence := text("", tell(d.Facts...))
		if len(d.Lines) > 0 {
			sentence = sentence.DataSet("kind", d.Kind).DataSet("line", d.FirstLine())
		}
		cause = append([]app.UI{sentence}, each(d.Lines, f.renderBlamed)...)
	}
	title := app.H3().ID("cause-title").Body(prose(say("finding.cause")))
	return app.Section().ID(causeID).Class("cause").Aria("labelledby", "cause-title").Aria("busy", f.Seeking).Body(append([]app.UI{title}, cause...)...)
}

// renderBlamed shows a line beside its button, since on a phone the editor is out of sight.
func (f *finding) renderBlamed(_ int, line int) app.UI {
	return div("blamed", f.lineButton(line), verbatim(app.Code()).Body(prose(f.file.Line(line))))
}

// renderDetails renders what stands under the replay.
func (f *finding) renderDetails() app.UI {
	isWrong := !f.isUnwritten() && !f.Seeking
	return div("stack finding",
		when(isWrong && f.Diagnosis.Stage != "", f.renderNext),
		when(isWrong && f.Diagnosis.Example != nil, f.renderExample),
		when(len(f.Trials) > 0, f.renderTrials),
		div("stack", each(f.Warnings(), f.renderWarning)...),
		when(f.Verdict != "" && !f.Seeking, func() app.UI {
			return div("buttons", f.button(say("finding.copy-all"), func() { f.copy(f.Text(words.Languages[language]), say("finding.copied-all")) }, fmt.Sprintf("%p", f)))
		}),
		when(f.Verdict != "" && f.Verdict != judge.NoVerdict, func() app.UI { return text("quiet", say("finding.disclaimer")) }),
	)
}

func (f *finding) renderWarning(i int, m report.Message) app.UI { return f.renderAside(i, m.AsAside()) }

// renderAside puts the compiler's own words, if it has any, under the plain ones.
func (f *finding) renderAside(_ int, aside report.Aside) app.UI {
	m := aside.Message
	if m == nil {
		return f.renderRemark("note", aside.Remark, "")
	}
	class, quote := "note", m.Excerpt
	if m.IsError {
		class = "error"
	}
	if !m.Plain.IsZero() {
		quote = strings.TrimSpace(m.Text + "\n" + m.Excerpt)
	}
	return f.renderRemark(class, aside.Remark, quote)
}

// renderRemark renders a sentence with a button that leads to its line.
func (f *finding) renderRemark(class string, r source.Remark, excerpt string) app.UI {
	message := text("", tell(r.Fact))
	if class == "error" {
		message = message.Role("alert")
	}
	return div("remark "+class,
		when(r.Line > 0, func() app.UI { return f.lineButton(r.Line) }),
		message,
		when(excerpt != "", func() app.UI { return pre().TabIndex(0).Body(prose(excerpt)) }),
	).DataSet("kind", r.Kind).DataSet("line", r.Line)
}

func (f *finding) renderAdvice(t report.Trial) app.UI {
	if t.Verdict == judge.RuntimeError {
		return f.renderRemark("", t.Crash, "")
	}
	return text("", tell(t.Advice()...))
}

func (f *finding) lineButton(line int) app.UI {
	return f.button(say("finding.line", line), func() { browser.GoToLine(sourceID, f.file.LineIn(f.Program.Source(), line)) }, fmt.Sprintf("%p", f))
}

func (f *finding) renderExample() app.UI {
	d, c := f.Diagnosis, f.Diagnosis.Example.Case
	return div("stack",
		when(len(d.Mistakes) > 0, func() app.UI { return renderMistakes(d.Mistakes) }),
		div("listings", listing(tell(f.ExampleTitle()), c.String()), renderDifference(*d.Example)),
		div("buttons",
			f.button(say("finding.walk"), func() { f.walkThrough(history.Failing, c) }, c),
			f.button(say("finding.copy"), func() { f.copy(c.String(), say("finding.copied")) }, c),
		),
	).DataSet("mistakes", strings.Join(d.MistakeIDs(), ","))
}

func renderDifference(e report.Example) app.UI {
	if e.LastBoard == nil {
		return comparison(judge.FormatAnswer(e.Solve()), e.Output)
	}
	both := e.Listings()
	return div("listings", each(both[:], func(_ int, l report.Listing) app.UI { return listing(tell(l.Caption), l.Text) })...)
}

// renderTrials shows a run on the current cases, for as long as they are those.
func (f *finding) renderTrials() app.UI {
	cases := f.Cases.Valid()
	if !slices.EqualFunc(f.Trials, cases[:min(len(cases), len(f.Trials))], func(t report.Trial, c judge.Case) bool { return t.Case == c }) {
		return text("note", say("finding.earlier-cases"))
	}
	return div("stack", each(f.Trials, f.renderTrial)...)
}

func (f *finding) renderTrial(i int, t report.Trial) app.UI {
	return div("card trial",
		app.H3().Body(prose(say("review.case", i+1, tell(t.Verdict.Name())))),
		when(t.Verdict != judge.Accepted, func() app.UI { return f.renderAdvice(t) }),
		div("listings",
			listing(say("listing.expected"), judge.FormatAnswer(t.Solve())),
			printed(say("listing.printed"), t.Output),
			printed(say("listing.stderr"), t.Stderr),
		),
	)
}

// printed renders debug prints in a box that scrolls.
func printed(caption, output string) app.UI {
	return when(output != "", func() app.UI {
		return div("listing tall", text("caption", caption), pre().TabIndex(0).Body(prose(output)))
	})
}
