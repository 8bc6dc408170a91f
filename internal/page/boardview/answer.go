package boardview

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/input"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
)

// answer is the page of answers that the selected case is on, and the ways to
// select another.
type answer struct {
	*host
	numbered int // the case whose number the field was last given, from 1
}

const (
	answersPerPage = 100

	answerID = "answer"
	caseID   = "case"
)

// update leaves alone a number that is being typed.
func (a *answer) update() {
	if number := a.Cases.Selected() + 1; number != a.numbered {
		a.numbered = number
		browser.Show(caseID, strconv.Itoa(number))
		a.AfterRender(func() { browser.ScrollToCurrent(answerID) })
	}
}

func (a *answer) render() app.UI {
	d, selected, answered := a.Cases.Document(), a.Cases.Selected(), a.Cases.Answered()
	first := selected / answersPerPage * answersPerPage
	end := min(first+answersPerPage, d.Count())
	var lines []app.UI
	for i := first; i < end && answered; i++ {
		line := ui.Verbatim(app.Span()).DataSet("case", i+1).DataSet("name", ui.Say("answer.case", i+1)).Body(ui.Prose(d.Answer(i)))
		if i == selected && d.Count() > 1 {
			line = line.Aria("current", true)
		}
		lines = append(lines, line)
	}
	return ui.Div("stack",
		ui.Div("title-row",
			ui.Text("label", ui.Say("answer.title")),
			ui.Div("buttons",
				a.ButtonIf(answered, ui.Say("answer.copy"), a.copyAll),
				a.ButtonIf(answered, ui.Say("answer.download"), func() {
					browser.Download("answers.out", []byte(a.Cases.Document().Answers))
				}),
				a.Button(ui.Say("share"), a.share),
			),
		),
		app.Div().ID(answerID).Role("status").Aria("label", ui.Say("answer.title")).DataSet("empty", ui.Say("answer.none")).
			TabIndex(0).OnClick(a.On(a.onClick)).Body(lines...),
		ui.Div("pager",
			a.stepButton(selected > 0, "‹", -1).Aria("label", ui.Say("pager.previous")),
			app.Label().For(caseID).Body(ui.Prose(ui.Say("pager.case"))),
			ui.NumberField(caseID).DataSet("history", ui.FieldHistory).OnChange(a.On(func(app.Event) {
				a.selectNumber(browser.Value(caseID))
			})),
			ui.When(d.Err == nil, func() app.UI { return app.Span().Body(ui.Prose(ui.Say("pager.total", d.Count()))) }),
			a.stepButton(selected+1 < d.Count(), "›", 1).Aria("label", ui.Say("pager.next")),
		).Hidden(d.Count() < 2),
		ui.When(d.Count() > answersPerPage, func() app.UI {
			return ui.Div("pager",
				a.stepButton(first > 0, "«", -answersPerPage).Aria("label", ui.Say("pager.previous-page")),
				app.Span().Body(ui.Prose(ui.Say("pager.showing", first+1, end))),
				a.stepButton(end < d.Count(), "»", answersPerPage).Aria("label", ui.Say("pager.next-page")),
			)
		}),
	).ID(answersID)
}

func (a *answer) stepButton(usable bool, sign string, by int) app.HTMLButton {
	return a.ButtonIf(usable, sign, func() { a.Cases.Select(a.Cases.Selected() + by) })
}

func (a *answer) copyAll() {
	d := a.Cases.Document()
	a.Copy(d.Answers, ui.Say("answer.copied", len(d.Cases)))
}

func (a *answer) onClick(e app.Event) {
	if number := browser.TargetData(e, "case"); number != "" {
		a.selectNumber(number)
	}
}

func (a *answer) selectNumber(typed string) {
	a.numbered = 0
	number, ok := input.ParseCount(typed)
	total := a.Cases.Document().Count()
	switch {
	case ok && 1 <= number && number <= total:
		a.Cases.Select(number - 1)
	case a.Cases.Document().Err == nil:
		a.Toast(ui.Say("pager.no-such-case", typed, total))
	default:
		a.Toast(ui.Say("pager.after-fault", total))
	}
}
