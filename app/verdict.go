package main

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/coach"
	"slide2048/internal/judge"
)

func (p *page) renderVerdict() app.UI {
	f := p.finding
	stale := f != nil && f.source != p.work.Source
	verdict := app.Div().ID("verdict").Class("outcome").Role("status").Aria("label", "Verdict")
	if f != nil && f.report.Verdict != "" && !stale {
		verdict = verdict.DataSet("good", yesNo(f.report.Verdict == judge.Accepted)).Text(f.report.Verdict.Title())
	}
	return div("stack",
		verdict,
		when(stale, func() app.UI {
			return text("note", "You have changed the program. What follows is about the earlier version.")
		}),
		when(f != nil, func() app.UI { return p.renderFinding(f) }),
	)
}

func (p *page) renderFinding(f *finding) app.UI {
	const shownMessages = 20
	return div("stack",
		when(f.report.Verdict == judge.Accepted, func() app.UI {
			return text("", fmt.Sprintf("The output was right for all %d test cases.", len(coach.Suite())))
		}),
		when(f.report.Verdict != "", func() app.UI {
			return text("quiet", "This is slide2048's own verdict. Your course's judge has other tests, and may decide otherwise.")
		}),
		div("stack", each(f.remarks, func(_ int, r coach.Remark) app.UI { return p.renderRemark("note", r, "") })...),
		when(f.report.HasCase(), func() app.UI { return p.renderFailure(f.report) }),
		div("stack", each(f.trials, p.renderTrial)...),
		div("stack", each(f.messages[:min(len(f.messages), shownMessages)], func(_ int, m coach.Message) app.UI {
			class, kind := "note", "Warning: "
			if m.IsError {
				class, kind = "error", "Error: "
			}
			return p.renderRemark(class, coach.Remark{Line: m.Line, Message: kind + m.Message}, m.Excerpt)
		})...),
	).ID("finding")
}

// renderRemark renders a message with a button that leads to its line.
func (p *page) renderRemark(class string, r coach.Remark, excerpt string) app.UI {
	message := text("", r.Message)
	if class == "error" {
		message = message.Role("alert")
	}
	return div("remark "+class,
		when(r.Line > 0, func() app.UI {
			return p.button(fmt.Sprintf("Line %d", r.Line), func() { p.selectLine(r.Line) })
		}),
		message,
		when(excerpt != "", func() app.UI { return app.Pre().TabIndex(0).Text(excerpt) }),
	)
}

func (p *page) renderFailure(r coach.Report) app.UI {
	return div("stack",
		p.renderRemark("card", coach.Remark{Line: r.Outcome.Line, Message: r.Advice}, ""),
		div("listings",
			listing("Smallest failing input", r.Case.String()),
			comparison(judge.FormatAnswer(r.Case.Solve()), r.Outcome.Output),
		),
		div("buttons",
			p.button("Walk through this board", func() { p.example(r.Case) }, r.Case),
			p.button("Copy this input", func() { p.copy("the input", r.Case.String()) }, r.Case),
		),
		when(r.Diagnose, func() app.UI { return renderMistakes(r.Mistakes) }),
	)
}

// renderTrial shows all that a program printed for one of the current cases.
func (p *page) renderTrial(i int, t coach.Trial) app.UI {
	return div("card",
		app.H3().Textf("Case %d: %s", i+1, t.Verdict.Title()),
		when(t.Verdict != judge.Accepted, func() app.UI {
			return p.renderRemark("", coach.Remark{Line: t.Line, Message: t.Advice()}, "")
		}),
		div("listings",
			listing("Expected", judge.FormatAnswer(t.Solve())),
			printed("Printed", t.Output),
			printed("Printed to stderr", t.Stderr),
		),
	)
}

// printed renders debug prints whole, in a box that scrolls.
func printed(caption, output string) app.UI {
	return when(output != "", func() app.UI {
		return div("listing tall", text("caption", caption), app.Pre().TabIndex(0).Text(output))
	})
}
