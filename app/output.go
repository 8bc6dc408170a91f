package main

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/coach"
	"slide2048/internal/judge"
	"slide2048/internal/work"
)

type outputState struct {
	outputFault string

	// The review is too slow to repeat for every frame.
	review         coach.Review
	reviewedCases  *work.Document
	reviewedOutput string
}

// renderOutput renders the box for what a student's program printed.
func (p *page) renderOutput() app.UI {
	w := p.work
	blank := strings.TrimSpace(w.Output) == ""
	return div("stack",
		app.Label().Class("label").For(outputID).Text("Your output"),
		text("quiet", "Run your program on each case above, and paste what it printed: one line for each case."),
		codeBox(outputID).Rows(5).OnInput(p.on(p.onOutputInput)).OnPaste(p.on(p.onOutputPaste)),
		div("buttons",
			p.button("Tricky cases", p.loadTricky),
			p.buttonIf(len(w.Cases) > 0, "Copy the cases", func() { p.copy(judge.Plural(len(w.Cases), "case"), judge.FormatCases(w.Cases...)) }),
			when(blank && w.SampleOutput != "", func() app.UI {
				return p.button("Compare the pasted Sample Output", func() { w.Output = w.SampleOutput })
			}),
		),
		alert(p.outputFault),
		div("stack", when(!blank, p.renderReview)).ID("review").Aria("live", "polite"),
	)
}

func (p *page) renderReview() app.UI {
	w := p.work
	if _, valid := w.Current(); !valid {
		return text("note", "There is nothing to compare with until the input above is valid.")
	}
	if p.reviewedCases != w.Document || p.reviewedOutput != w.Output {
		p.review, p.reviewedCases, p.reviewedOutput = coach.ReviewOutput(w.Cases, w.Output), w.Document, w.Output
	}
	review := p.review
	return div("stack",
		text("outcome", review.Summary).DataSet("good", yesNo(review.Right)),
		div("stack", each(review.Differences, func(_ int, d coach.Difference) app.UI {
			return div("card",
				text("", fmt.Sprintf("Case %d: %s", d.Index+1, d.Message)),
				comparison(d.Expected, d.Got),
				p.button(fmt.Sprintf("Walk through case %d", d.Index+1), func() {
					p.selectCase(d.Index)
					p.walk()
				}),
			)
		})...),
		when(review.Diagnose, func() app.UI { return renderMistakes(review.Mistakes) }),
		when(review.Next != nil, func() app.UI {
			return div("card",
				text("", "Your program's output for this board would tell them apart:"),
				listing("Board to try next", review.Next.String()),
				p.button("Add it to the cases", func() {
					next := *p.review.Next
					w.Add(next)
					p.copy(fmt.Sprintf("it, and added it as case %d", w.Selected+1), next.String())
				}),
			)
		}),
		when(review.Advice != "", func() app.UI { return text("quiet", review.Advice) }),
		when(review.Spacing != nil, func() app.UI {
			d := review.Spacing
			return div("card", text("", fmt.Sprintf("Spacing in case %d: %s", d.Index+1, d.Message)), comparison(d.Expected, d.Got))
		}),
	)
}

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func renderMistakes(fitting []coach.Mistake) app.UI {
	return div("stack",
		text("", coach.Lead(fitting)),
		when(len(fitting) > 0, func() app.UI {
			return app.Ul().Class("mistakes").Body(each(fitting, func(_ int, m coach.Mistake) app.UI {
				return app.Li().Body(app.Code().Text(m.ID), text("", m.Explanation), text("quiet", "Hint: "+m.Hint))
			})...)
		}),
	)
}

func (p *page) loadTricky() {
	p.replace(work.Write(coach.Tricky()...))
	p.slide()
	p.say(fmt.Sprintf("Loaded %d cases that together expose every known mistake.", len(p.work.Cases)))
}

func (p *page) onOutputInput(app.Event) { p.work.Output, p.outputFault = p.typed(outputID), "" }

func (p *page) onOutputPaste(e app.Event) {
	if _, fits := pasted(e, work.MaxEditable); !fits {
		e.PreventDefault()
		p.outputFault = fmt.Sprintf("That is more than the %d KB that this box takes. Paste the output for the first cases only.", work.MaxEditable>>10)
	}
}
