package main

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/coach"
	"slide2048/internal/judge"
	"slide2048/internal/work"
)

func (c *checker) renderVerdict() app.UI {
	f := c.finding
	stale := f != nil && f.source != c.Program.Source().Text
	verdict := app.Div().ID("verdict").Class("outcome").Role("status").Aria("label", say("finding.verdict"))
	if f != nil && f.report.Verdict != "" && !stale {
		verdict = verdict.DataSet("good", yesNo(f.report.Verdict == judge.Accepted)).Text(tell(f.report.Verdict.Name()))
	}
	return div("stack",
		verdict,
		when(stale, func() app.UI {
			return text("note", say("finding.earlier-program"))
		}),
		when(f != nil, func() app.UI { return c.renderFinding(f) }),
	)
}

func (c *checker) renderFinding(f *finding) app.UI {
	const shownMessages = 20
	return div("stack",
		when(f.report.Verdict == judge.Accepted, func() app.UI {
			return text("", say("finding.accepted", len(coach.Suite())))
		}),
		when(f.report.Verdict != "", func() app.UI {
			return text("quiet", say("finding.disclaimer"))
		}),
		div("stack", each(f.remarks, func(_ int, r coach.Remark) app.UI { return c.renderRemark("note", r.Line, tell(r.Fact), "") })...),
		when(f.report.HasCase(), func() app.UI { return c.renderFailure(f.report) }),
		when(len(f.trials) > 0, func() app.UI { return c.renderTrials(f.trials) }),
		div("stack", each(f.messages[:min(len(f.messages), shownMessages)], func(_ int, m coach.Message) app.UI {
			class := "note"
			if m.IsError {
				class = "error"
			}
			return c.renderRemark(class, m.Line, tell(m.Fact), m.Excerpt)
		})...),
	).ID("finding")
}

// renderRemark renders a message with a button that leads to its line.
func (c *checker) renderRemark(class string, line int, sentence, excerpt string) app.UI {
	message := text("", sentence)
	if class == "error" {
		message = message.Role("alert")
	}
	return div("remark "+class,
		when(line > 0, func() app.UI {
			return c.button(say("finding.line", line), func() { c.selectLine(line) })
		}),
		message,
		when(excerpt != "", func() app.UI { return app.Pre().TabIndex(0).Text(excerpt) }),
	)
}

func (c *checker) renderFailure(r coach.Report) app.UI {
	return div("stack",
		c.renderRemark("card", r.Outcome.Line, tell(r.Advice...), ""),
		div("listings",
			listing(say("finding.input"), r.Case.String()),
			comparison(judge.FormatAnswer(r.Case.Solve()), r.Outcome.Output),
		),
		div("buttons",
			c.button(say("finding.walk"), func() { c.walkThrough(work.Failing, r.Case) }, r.Case),
			c.button(say("finding.copy"), func() { c.copy(r.Case.String(), say("finding.copied")) }, r.Case),
		),
		when(r.Diagnose, func() app.UI { return renderMistakes(r.Mistakes) }),
	)
}

// renderTrials shows a run on the current cases, for as long as they are those.
func (c *checker) renderTrials(trials []coach.Trial) app.UI {
	cases := c.Cases.Valid()
	if !slices.EqualFunc(trials, cases[:min(len(cases), len(trials))], func(t coach.Trial, c judge.Case) bool { return t.Case == c }) {
		return text("note", say("finding.earlier-cases"))
	}
	return div("stack", each(trials, c.renderTrial)...)
}

// renderTrial shows all that a program printed for one of the current cases.
func (c *checker) renderTrial(i int, t coach.Trial) app.UI {
	return div("card",
		app.H3().Text(say("review.case", i+1, tell(t.Verdict.Name()))),
		when(t.Verdict != judge.Accepted, func() app.UI {
			return c.renderRemark("", t.Line, tell(t.Advice()...), "")
		}),
		div("listings",
			listing(say("listing.expected"), judge.FormatAnswer(t.Solve())),
			printed(say("listing.printed"), t.Output),
			printed(say("listing.stderr"), t.Stderr),
		),
	)
}

// printed renders debug prints whole, in a box that scrolls.
func printed(caption, output string) app.UI {
	return when(output != "", func() app.UI {
		return div("listing tall", text("caption", caption), app.Pre().TabIndex(0).Text(output))
	})
}
