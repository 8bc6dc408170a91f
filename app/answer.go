package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/judge"
)

const answersPerPage = 100

// renderResult renders the selected case's board after its slides.
func (p *page) renderResult() app.UI {
	c, valid := p.work.Current()
	if !p.work.Answered() {
		prompt := "Press Slide to see the board."
		if p.work.Slid && !valid {
			prompt = "Correct the input, then press Slide."
		}
		return div("panel result",
			app.H2().Text("After sliding"),
			div("board-box", div("board waiting", text("quiet", prompt))),
		)
	}
	title := "After " + judge.Plural(c.N, "slide")
	spaces := c.Solve()
	return div("panel result",
		app.H2().Text(title),
		tiles{label: title, board: c.Board.Slide(c.N), motion: engine.Trace(c.Board, c.N), take: p.resultTake}.render(),
		div("counts", each(spaces[:], func(col, count int) app.UI {
			return app.P().Body(
				app.Span().Class("unseen").Textf("Column %d: ", col+1),
				app.Span().Class("count").Text(count),
				app.Text(strings.TrimLeft(judge.Plural(count, "space"), "01234")),
			)
		})...),
	).ID("result")
}

// renderAnswer renders the page of answers that the selected case is on.
func (p *page) renderAnswer() app.UI {
	w, answered := p.work, p.work.Answered()
	first := w.Selected / answersPerPage * answersPerPage
	end := min(first+answersPerPage, len(w.Cases))
	var lines []app.UI
	for i := first; i < end && answered; i++ {
		line := app.Span().DataSet("case", i+1).Text(w.Answer(i))
		if i == w.Selected && len(w.Cases) > 1 {
			line = line.Aria("current", true)
		}
		lines = append(lines, line)
	}
	return div("stack",
		div("title-row",
			text("label", "Answer"),
			div("buttons",
				p.buttonIf(answered, "Copy", func() { p.copy(judge.Plural(len(w.Cases), "answer"), w.Answers) }),
				p.buttonIf(answered, "Download", func() { download("answers.out", w.Answers) }),
			),
		),
		app.Div().ID("answer").Role("status").Aria("label", "Answer").TabIndex(0).OnClick(p.on(p.onAnswerClick)).Body(lines...),
		div("pager",
			p.buttonIf(w.Selected > 0, "‹", func() { p.selectCase(w.Selected - 1) }).Aria("label", "Previous case"),
			app.Label().For(caseID).Text("Case"),
			numberField(caseID).OnChange(p.on(p.onCaseChange)),
			app.Span().Textf("of %d", len(w.Cases)),
			p.buttonIf(w.Selected+1 < len(w.Cases), "›", func() { p.selectCase(w.Selected + 1) }).Aria("label", "Next case"),
		).Hidden(len(w.Cases) < 2),
		when(len(w.Cases) > answersPerPage, func() app.UI {
			return div("pager",
				p.buttonIf(first > 0, "«", func() { p.selectCase(w.Selected - answersPerPage) }).Aria("label", "Previous page"),
				app.Span().Textf("Showing %d to %d", first+1, end),
				p.buttonIf(end < len(w.Cases), "»", func() { p.selectCase(w.Selected + answersPerPage) }).Aria("label", "Next page"),
			)
		}),
	)
}

func (p *page) onAnswerClick(e app.Event) {
	if number := e.Get("target").Get("dataset").Get("case"); number.Truthy() {
		p.selectCaseNumber(number.String())
	}
}

func (p *page) onCaseChange(app.Event) { p.selectCaseNumber(p.typed(caseID)) }

func (p *page) selectCaseNumber(typed string) {
	number, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || number < 1 || number > len(p.work.Cases) {
		p.say(fmt.Sprintf("There is no case %q; the cases go from 1 to %d.", typed, len(p.work.Cases)))
		return
	}
	p.selectCase(number - 1)
}

func (p *page) selectCase(index int) {
	p.work.Select(index)
	p.resultTake++
	p.afterRender(func() {
		box := byID("answer")
		if line := box.Call("querySelector", "[aria-current]"); line.Truthy() {
			top, height := line.Get("offsetTop").Int(), line.Get("offsetHeight").Int()
			lowest := top + 2*height - box.Get("clientHeight").Int()
			box.Set("scrollTop", min(max(box.Get("scrollTop").Int(), lowest), top-height))
		}
	})
}
