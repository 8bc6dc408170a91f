package main

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/exercise/review"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/work"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// output is the box for what a student's program printed, and its review.
type output struct {
	*host
	refusal fact.Fact
	toCopy  int // the case that is next

	// The review is too slow to repeat for every frame.
	reviewed reviewed
	review   *review.Review // nil if the output is for other cases
}

const compareID = "compare"

// reviewed is all that a review depends on.
type reviewed struct {
	cases  *work.Document
	output string
	fits   bool
}

func (o *output) handle(a browser.Action) {
	switch {
	case a.Is(browser.Edited, outputID):
		o.edit(a.Edit)
	case receiverOf(a) != outputID:
	case a.File.Size > work.MaxText:
		o.refusal = fact.From(work.ErrOutputTooLarge)
	case a.File.Content == nil:
		o.refusal = fact.Of("file.unreadable", a.File.Name)
	default:
		text, _ := charset.Decode(a.File.Content)
		o.edit(history.Edit{Inserted: text, Pasted: true})
	}
}

func (o *output) edit(e history.Edit) { o.refusal = fact.From(o.Cases.EditOutput(e)) }

func (o *output) update() {
	browser.Show(outputID, o.Cases.Output())
	now := reviewed{o.Cases.Document(), o.Cases.Output(), o.Cases.OutputFits()}
	if now.output != "" && now.output != o.reviewed.output { // Undo or another tab may have changed it.
		browser.Unfold(compareID)
	}
	if now.cases != o.reviewed.cases {
		o.toCopy = 0
	}
	if now != o.reviewed {
		if o.reviewed, o.review = now, nil; now.fits {
			o.review = new(review.Output(now.cases.Cases, o.Cases.OutputOrder(), now.output))
			if now.output == now.cases.SampleOutput { // It is no program's.
				o.review.Spacing = nil
			}
		}
	}
}

func (o *output) render() app.UI {
	blank := strings.TrimSpace(o.Cases.Output()) == ""
	return app.Details().ID(compareID).Body(app.Summary().Body(prose(say("output.fold"))), div("stack",
		app.Label().Class("label").For(outputID).Body(prose(say("output.title"))),
		text("quiet", say("output.help")),
		codeBox(outputID, work.MaxEditable).Rows(5).DataSet("picker", outputID),
		div("buttons",
			o.button(say("output.tricky"), o.loadTricky),
			o.buttonIf(o.Cases.Valid() != nil, say("output.copy", o.toCopy+1), o.copyCase),
			when(blank && o.Cases.Document().SampleOutput != "", func() app.UI {
				return o.button(say("output.sample"), func() { o.edit(history.Edit{Inserted: o.Cases.Document().SampleOutput, Pasted: true}) })
			}),
		),
		alert(tell(o.refusal)),
		div("stack", when(!blank, o.renderReview)).ID("review").Aria("live", "polite"),
	))
}

func (o *output) loadTricky() {
	o.Cases.Load(history.Tricky, suite.Tricky()...)
	o.Cases.Slide()
}

// copyCase goes through them one at a time, since a program reads only one.
func (o *output) copyCase() {
	cases := o.Cases.Valid()
	o.copy(cases[o.toCopy].String(), say("output.copied", o.toCopy+1, len(cases)))
	o.toCopy = (o.toCopy + 1) % len(cases)
}

func (o *output) renderReview() app.UI {
	found := o.review
	switch {
	case o.Cases.Valid() == nil:
		return text("note", say("review.faulty"))
	case found == nil:
		return div("note", text("", say("review.stale")), o.button(say("review.adopt"), o.Cases.AdoptOutput))
	}
	return div("stack",
		text("outcome", tell(found.Summary)).DataSet("good", yesNo(found.Right)),
		when(!found.Caution.IsZero(), func() app.UI { return text("note", tell(found.Caution)) }),
		div("stack", each(found.Notes, func(_ int, note fact.Fact) app.UI { return text("note", tell(note)) })...),
		div("stack", each(found.Differences, o.renderDifference)...),
		when(found.Diagnosed, func() app.UI { return renderMistakes(found.Mistakes) }),
		when(found.Next != nil, func() app.UI {
			return div("card",
				text("", say("review.next")),
				listing(say("review.next-board"), found.Next.String()),
				o.button(say("review.add"), o.addNext),
			)
		}),
		when(!found.Advice.IsZero(), func() app.UI { return text("quiet", tell(found.Advice)) }),
		when(found.Spacing != nil, func() app.UI {
			d := found.Spacing
			return div("card", text("", tell(d.Advice...)), comparison(d.Expected, d.Got))
		}),
		when(len(found.Other) > 0, func() app.UI {
			return app.Details().Body(
				app.Summary().Body(prose(say("review.other-text", len(found.Other)))),
				listing(say("review.other-text-note"), judge.Clip(strings.Join(found.Other, "\n"))),
			)
		}),
	)
}

func (o *output) renderDifference(_ int, d review.Difference) app.UI {
	if d.Index < 0 {
		return div("card", text("", say("review.other-case", tell(d.Advice...))), listing(say("listing.input"), d.Case.String()), comparison(d.Expected, d.Got))
	}
	return div("card",
		text("", say("review.case", d.Index+1, tell(d.Advice...))),
		comparison(d.Expected, d.Got),
		o.button(say("review.walk", d.Index+1), func() {
			o.Cases.Select(d.Index)
			o.walk()
		}),
	)
}

func (o *output) addNext() {
	next := *o.review.Next
	o.Cases.Add(next, o.review.Answered)
	o.copy(next.String(), say("review.added", o.Cases.Selected()+1))
}

func renderMistakes(fitting []mistakes.Mistake) app.UI {
	return div("stack",
		text("", tell(mistakes.Lead(fitting))),
		when(len(fitting) > 0, func() app.UI {
			return app.Ul().Class("mistakes").Body(each(fitting, func(_ int, m mistakes.Mistake) app.UI {
				return app.Li().Body(text("", tell(m.Explanation())), text("quiet", say("diagnosis.hint", tell(m.Hint()))))
			})...)
		}),
	)
}
