package classview

import (
	"context"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// A gradebook is the course's sheet, and what the assistant has chosen for it. It is filled anew after every change.
type gradebook struct {
	*host
	writer  workerPool
	file    browser.File
	classID string

	choices gradebookChoices
	maximum numberEntry
	matcher matcher

	planned    gradebookChoices // for which the plan was last asked
	isPlanning bool
	plan       *sheet.Plan     // nil until the first has come
	students   []sheet.Student // the students that the plan was made for
	trouble    fact.Fact
}

// gradebookChoices is all that a plan depends on.
type gradebookChoices struct {
	columns    sheet.Columns
	hasColumns bool // false until the first plan has proposed them
	isBig5     bool
	revision   int // the revision of the class that they were made for
}

const (
	maximumID    = "gradebook-maximum"
	markColumnID = "mark-column"
)

func (g *gradebook) scope() string { return fmt.Sprintf("%p", g) }

func (g *gradebook) update() {
	g.choices.revision = g.Class.Revision
	if !g.isPlanning && g.choices != g.planned {
		g.replan()
	}
	if plan := g.plan; plan != nil {
		g.AfterRender(func() { g.maximum.show(maximumID, plan.Maximum) })
	}
}

func (g *gradebook) replan() {
	g.planned, g.isPlanning = g.choices, true
	request := &sheet.Request{
		File: g.file.Content, IsBig5: g.choices.isBig5, Students: sheet.StudentsOf(g.Class), Total: g.Class.Points.Total(),
	}
	if g.choices.hasColumns {
		request.Chosen = new(g.choices.columns)
	}
	g.Context.Async(func() {
		reply, err := g.writer.do(context.Background(), job.Request{Gradebook: request}, func(job.Reply) {})
		g.Later(func() {
			g.isPlanning, g.plan, g.students, g.trouble = false, reply.Plan, request.Students, fact.From(err)
			if g.plan != nil && g.plan.AsBig5 == nil && !g.choices.hasColumns {
				g.choices.columns, g.choices.hasColumns = g.plan.Chosen, true
				g.planned.columns, g.planned.hasColumns = g.plan.Chosen, true
			}
		})
	})
}

func (g *gradebook) download() {
	overwrites := g.plan.Overwritten > 0 && !g.plan.Chosen.KeepsFilled
	if !overwrites || browser.Confirm(ui.Say("gradebook.overwrite", g.plan.Overwritten)) {
		browser.Download(g.file.Name, g.plan.File)
	}
}

func (g *gradebook) render() app.UI {
	return ui.Div("stack gradebook",
		ui.Verbatim(ui.Text("label", g.file.Name)),
		ui.Alert(ui.Tell(g.trouble)),
		ui.When(g.plan == nil && g.isPlanning, func() app.UI { return ui.Progress("planning", ui.Say("stage.working"), 0, 0) }),
		ui.When(g.plan != nil && g.plan.AsBig5 != nil, g.renderBig5),
		ui.When(g.plan != nil && g.plan.AsBig5 == nil, g.renderPlan),
	).Aria("busy", g.isPlanning)
}

func (g *gradebook) renderBig5() app.UI {
	return ui.Div("stack note",
		ui.Text("", ui.Say("gradebook.big5-question")).Role("alert"),
		ui.Verbatim(ui.Text("label", shortList(g.plan.AsBig5, len(g.plan.AsBig5)))),
		ui.Div("buttons", g.Button(ui.Say("gradebook.is-big5"), func() {
			g.choices.isBig5 = true
			browser.Focus(GradebookID) // The button is about to go.
		}, g.scope())),
		ui.Text("", ui.Say("gradebook.not-big5")),
	)
}

func (g *gradebook) renderPlan() app.UI {
	plan, refusal := g.plan, ui.Tell(g.plan.Refusal)
	if g.maximum.isRefused {
		refusal = ui.Say("class.no-number", mark.MostPoints)
	}
	return ui.Div("stack",
		g.renderColumns(),
		ui.Alert(refusal),
		g.matcher.render(g),
		renderNames(ui.Say("gradebook.unmarked"), plan.Unmarked),
		renderNames(ui.Say("gradebook.excused"), plan.Excused),
		renderNames(ui.Say("gradebook.absent"), plan.Free),
		ui.When(refusal == "", func() app.UI { return ui.Text("", ui.Tell(g.outcome()...)) }),
		ui.Div("buttons",
			g.ButtonIf(refusal == "" && !g.isPlanning, ui.Say("gradebook.download"), g.download, g.scope()).Class("primary"),
			ui.When(plan.Overwritten > 0, func() app.UI {
				return app.Label().Class("tick").Body(
					app.Input().Type("checkbox").Checked(g.choices.columns.KeepsFilled).OnChange(g.On(func(e app.Event) {
						g.choices.columns.KeepsFilled = e.Get("target").Get("checked").Bool()
					}), g.scope()),
					ui.Prose(ui.Say("gradebook.keep", plan.Overwritten)),
				)
			}),
		),
		ui.When(plan.System == mark.Moodle, func() app.UI { return ui.Text("quiet", ui.Say("gradebook.moodle-order")) }),
	)
}

// outcome says where the marks go.
func (g *gradebook) outcome() []fact.Fact {
	plan, maximum := g.plan, mark.FormatNumber(g.plan.Maximum)
	column := fact.Of("gradebook.into-new-column", maximum)
	if plan.Chosen.Mark >= 0 {
		column = fact.Of("gradebook.into-column", plan.Titles[plan.Chosen.Mark], maximum)
	}
	said := []fact.Fact{column, fact.Of("gradebook.matched", plan.Marks, len(g.students))}
	for i, match := range plan.Matches {
		if len(match.Rows) > 0 {
			return append(said, fact.Of("gradebook.example", g.students[i].Name, shortList(match.Rows, 3)))
		}
	}
	return said
}

func (g *gradebook) renderColumns() app.UI {
	titles, chosen := g.plan.Titles, &g.choices.columns
	// These menus start with the choices that are no column of the sheet.
	forMarks := append([]string{ui.Say("gradebook.choose"), ui.Say("gradebook.new-column")}, titles...)
	forComments := append([]string{ui.Say("gradebook.no-column"), ui.Say("gradebook.new-column")}, titles...)
	return ui.Div("fields",
		g.Menu("id-column", ui.Say("gradebook.ids"), titles, chosen.ID, func(option int) { chosen.ID = option }, g.scope()),
		g.Menu(markColumnID, ui.Say("gradebook.marks"), forMarks, chosen.Mark-sheet.NoColumn, func(option int) {
			chosen.Mark, chosen.Maximum, g.maximum = option+sheet.NoColumn, 0, numberEntry{}
		}, g.scope()),
		g.Menu("comment-column", ui.Say("gradebook.comments"), forComments, chosen.Comment-sheet.NoColumn, func(option int) {
			chosen.Comment = option + sheet.NoColumn
		}, g.scope()),
		g.maximum.render(maximumID, ui.Say("gradebook.maximum")),
	)
}
