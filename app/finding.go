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
	if f.Verdict == judge.NoVerdict || f.isUnwritten() || f.Seeking && f.Progress.Partial {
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
		flags = append(flags, browser.Flag{Line: r.Line, IsError: f.Verdict == judge.CompileError, Message: tell(r.Fact)})
	}
	flags = append(flags, browser.Flag{Line: f.Limit.Line, Message: tell(f.Limit.Fact)})
	if f.Cause != nil && len(f.Cause.Lines) > 0 {
		flags = append(flags, browser.Flag{Line: f.Cause.Lines[0], IsError: true, Message: tell(f.Cause.Facts...)})
	}
	if !f.isStale() {
		browser.SetFlags(flags)
	}
}

// parts returns what explains a Compile Error, the remarks that stand above the
// replay, and the messages below it.
func (f *finding) parts() (cause, above, below []app.UI) {
	const mostInCause = 3
	first, errs, later, warnings := f.InOrder()
	remarks := func(all []source.Remark) []app.UI {
		return each(all, func(_ int, r source.Remark) app.UI { return f.renderRemark("note", r, "") })
	}
	above = slices.Concat(remarks(first), each(errs, f.renderMessage), remarks(later))
	if f.Verdict == judge.CompileError {
		count := min(len(first)+min(len(errs), 1), mostInCause)
		cause, above = above[:count], above[count:]
	}
	return cause, above, each(warnings, f.renderMessage)
}

// isUnwritten reports whether nothing is wrong but that the program is not finished.
func (f *finding) isUnwritten() bool { return f.Cause != nil && f.Cause.Is(fact.Unwritten) }

// renderCause renders what stands right under the verdict.
func (f *finding) renderCause() app.UI {
	cause, remarks, _ := f.parts()
	if c := f.Cause; c != nil && !f.isUnwritten() {
		sentence := text("", tell(c.Facts...))
		if len(c.Lines) > 0 {
			sentence = sentence.DataSet("kind", c.Facts[0].Kind).DataSet("line", c.Lines[0])
		}
		cause = append([]app.UI{sentence}, each(c.Lines, f.renderBlamed)...)
	} else if f.Seeking {
		cause = []app.UI{text("quiet", say("finding.seeking"))}
	}
	return div("stack finding",
		when(f.isStale(), func() app.UI { return text("note", say("finding.earlier-program")) }),
		when(f.Verdict == judge.Accepted, func() app.UI { return text("", say("finding.accepted", f.Progress.Total)) }),
		when(f.Verdict == judge.NoVerdict, func() app.UI { return f.renderRemark("note", f.Limit, "") }),
		when(f.Progress != nil, func() app.UI { return renderStages(f.Progress) }),
		when(len(cause) > 0, func() app.UI {
			title := app.H3().ID("cause-title").Body(prose(say("finding.cause")))
			return app.Section().ID(causeID).Class("cause").Aria("labelledby", "cause-title").Aria("busy", f.Seeking).Body(append([]app.UI{title}, cause...)...)
		}),
		when(f.isUnwritten() && f.Progress.Current() != "", f.renderNext),
		div("stack", remarks...),
	)
}

// renderBlamed shows a line beside its button, since on a phone the editor is out of sight.
func (f *finding) renderBlamed(_ int, line int) app.UI {
	return div("blamed", f.lineButton(line), verbatim(app.Code()).Body(prose(f.file.Line(line))))
}

// renderDetails renders what stands under the replay.
func (f *finding) renderDetails() app.UI {
	_, _, warnings := f.parts()
	isWrong := !f.isUnwritten() && !f.Seeking
	return div("stack finding",
		when(isWrong && f.Progress.Current() != "", f.renderNext),
		when(isWrong && f.HasCase(), f.renderFailure),
		when(len(f.Trials) > 0, f.renderTrials),
		div("stack", warnings...),
		when(f.Verdict != "" && !f.Seeking, func() app.UI {
			return div("buttons", f.button(say("finding.copy-all"), func() { f.copy(f.Text(words.Languages[language]), say("finding.copied-all")) }, fmt.Sprintf("%p", f)))
		}),
		when(f.Verdict != "" && f.Verdict != judge.NoVerdict, func() app.UI { return text("quiet", say("finding.disclaimer")) }),
	)
}

func (f *finding) renderMessage(_ int, m report.Message) app.UI {
	class := "note"
	if m.IsError {
		class = "error"
	}
	if !m.Plain.IsZero() {
		return f.renderRemark(class, source.Remark{Line: m.Line, Fact: m.Plain}, strings.TrimSpace(m.Text+"\n"+m.Excerpt))
	}
	return f.renderRemark(class, source.Remark{Line: m.Line, Fact: m.Fact()}, m.Excerpt)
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

func (f *finding) renderFailure() app.UI {
	c, supporting := f.Case, f.Supporting()
	var fitting []string
	for _, m := range f.Mistakes {
		fitting = append(fitting, m.ID)
	}
	return div("stack",
		when(len(supporting) > 0, func() app.UI { return renderMistakes(supporting) }),
		div("listings",
			listing(say("finding.input"), c.String()),
			comparison(judge.FormatAnswer(c.Solve()), f.Outcome.Output),
		),
		div("buttons",
			f.button(say("finding.walk"), func() { f.walkThrough(history.Failing, c) }, c),
			f.button(say("finding.copy"), func() { f.copy(c.String(), say("finding.copied")) }, c),
		),
	).DataSet("mistakes", strings.Join(fitting, ","))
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
