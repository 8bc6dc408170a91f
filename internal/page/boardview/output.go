package boardview

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/review"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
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

func newOutput(h *host) *output {
	o := &output{host: h}
	h.OnEdit(OutputID, o.edit)
	h.OnFile(OutputID, o.openFile)
	h.Listen(browser.Left, OutputID, func(browser.Action) { h.Cases.Leave() })
	return o
}

func (o *output) openFile(file browser.File) {
	switch {
	case file.Size > work.MaxText:
		o.refusal = fact.From(work.ErrOutputTooLarge)
	case file.Content == nil:
		o.refusal = fact.Of("file.unreadable", file.Name)
	default:
		text, _ := charset.Decode(file.Content)
		o.edit(history.Edit{Inserted: text, Pasted: true})
	}
}

func (o *output) edit(e history.Edit) { o.refusal = fact.From(o.Cases.EditOutput(e)) }

func (o *output) update() {
	browser.Show(OutputID, o.Cases.Output())
	now := reviewed{o.Cases.Document(), o.Cases.Output(), o.Cases.OutputFits()}
	if now.output != "" && now.output != o.reviewed.output { // Undo or another tab may have changed it.
		browser.Unfold(compareID)
	}
	if now.cases != o.reviewed.cases {
		o.toCopy = 0
	}
	if now != o.reviewed {
		o.reviewed, o.review = now, nil
		if now.fits {
			o.review = new(review.Output(now.cases.Cases, o.Cases.OutputOrder(), now.output))
			if now.output == now.cases.SampleOutput { // It is no program's.
				o.review.Spacing = nil
			}
		}
	}
}

func (o *output) render() app.UI {
	blank := strings.TrimSpace(o.Cases.Output()) == ""
	return app.Details().ID(compareID).Body(app.Summary().Body(ui.Prose(ui.Say("output.fold"))), ui.Div("stack",
		app.Label().Class("label").For(OutputID).Body(ui.Prose(ui.Say("output.title"))),
		ui.Text("quiet", ui.Say("output.help")),
		ui.CodeBox(OutputID, work.MaxEditable).Rows(5).DataSet("picker", OutputID),
		ui.Div("buttons",
			o.Button(ui.Say("output.tricky"), o.loadTricky),
			o.ButtonIf(o.Cases.Valid() != nil, ui.Say("output.copy", o.toCopy+1), o.copyCase),
			ui.When(blank && o.Cases.Document().SampleOutput != "", func() app.UI {
				return o.Button(ui.Say("output.sample"), func() {
					o.edit(history.Edit{Inserted: o.Cases.Document().SampleOutput, Pasted: true})
				})
			}),
		),
		ui.Alert(ui.Tell(o.refusal)),
		ui.Div("stack", ui.When(!blank, o.renderReview)).ID("review").Aria("live", "polite"),
	))
}

func (o *output) loadTricky() {
	o.Cases.Load(history.Tricky, suite.Tricky()...)
	o.Cases.Slide()
}

// copyCase goes through them one at a time, since a program reads only one.
func (o *output) copyCase() {
	cases := o.Cases.Valid()
	o.Copy(cases[o.toCopy].String(), ui.Say("output.copied", o.toCopy+1, len(cases)))
	o.toCopy = (o.toCopy + 1) % len(cases)
}

func (o *output) renderReview() app.UI {
	found := o.review
	switch {
	case o.Cases.Valid() == nil:
		return ui.Text("note", ui.Say("review.faulty"))
	case found == nil:
		return ui.Div("note", ui.Text("", ui.Say("review.stale")), o.Button(ui.Say("review.adopt"), o.Cases.AdoptOutput))
	}
	return ui.Div("stack",
		ui.Text("outcome", ui.Tell(found.Summary)).DataSet("good", ui.YesNo(found.Right)),
		ui.When(!found.Caution.IsZero(), func() app.UI { return ui.Text("note", ui.Tell(found.Caution)) }),
		ui.Div("stack", ui.Each(found.Notes, func(_ int, note fact.Fact) app.UI { return ui.Text("note", ui.Tell(note)) })...),
		ui.Div("stack", ui.Each(found.Differences, o.renderDifference)...),
		ui.When(found.Diagnosed, func() app.UI { return ui.RenderMistakes(found.Mistakes) }),
		ui.When(found.Next != nil, func() app.UI {
			return ui.Div("card",
				ui.Text("", ui.Say("review.next")),
				ui.Listing(ui.Say("review.next-board"), found.Next.String()),
				o.Button(ui.Say("review.add"), o.addNext),
			)
		}),
		ui.When(!found.Advice.IsZero(), func() app.UI { return ui.Text("quiet", ui.Tell(found.Advice)) }),
		ui.When(found.Spacing != nil, func() app.UI {
			d := found.Spacing
			return ui.Div("card", ui.Text("", ui.Tell(d.Advice...)), ui.Comparison(d.Expected, d.Got))
		}),
		ui.When(len(found.Other) > 0, func() app.UI {
			return app.Details().Body(
				app.Summary().Body(ui.Prose(ui.Say("review.other-text", len(found.Other)))),
				ui.Listing(ui.Say("review.other-text-note"), judge.Clip(strings.Join(found.Other, "\n"))),
			)
		}),
	)
}

func (o *output) renderDifference(_ int, d review.Difference) app.UI {
	if d.Index < 0 {
		return ui.Div("card",
			ui.Text("", ui.Say("review.other-case", ui.Tell(d.Advice...))),
			ui.Listing(ui.Say("listing.input"), d.Case.String()), ui.Comparison(d.Expected, d.Got),
		)
	}
	return ui.Div("card",
		ui.Text("", ui.Say("review.case", d.Index+1, ui.Tell(d.Advice...))),
		ui.Comparison(d.Expected, d.Got),
		o.Button(ui.Say("review.walk", d.Index+1), func() {
			o.Cases.Select(d.Index)
			o.walk()
		}),
	)
}

func (o *output) addNext() {
	next := *o.review.Next
	o.Cases.Add(next, o.review.Answered)
	o.Copy(next.String(), ui.Say("review.added", o.Cases.Selected()+1))
}
