package main

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// classView marks a class, at #class. At #class/7, the rest of the page shows the seventh program.
type classView struct {
	*host
	workspace  *workspace
	marking    *marking // nil before the first
	table      classTable
	showsTable bool
	opened     int // the row that shows, from 1; or 0
}

const (
	classID        = "class"
	submissionsID  = "submissions"
	folderPickerID = "submissions-folder"
)

func (v *classView) handle(a browser.Action) {
	switch {
	case a.Kind == browser.Linked:
		v.route(a.Target)
	case a.Kind == browser.Uploaded && (v.marking == nil || !v.marking.unsaved || browser.Confirm(say("class.replace"))):
		if v.marking != nil && v.marking.cancel != nil {
			v.marking.cancel()
		}
		v.marking = startMarking(v.host)
	}
}

func (v *classView) route(fragment string) {
	left, number := v.opened, 0
	if left > 0 {
		v.giveBack()
	}
	view, row, _ := strings.Cut(fragment, "/")
	if n, _ := strconv.Atoi(row); view == classID && v.marking != nil && 0 < n && n <= len(v.marking.marks) {
		number = n
	}
	switch v.opened, v.showsTable = number, view == classID && number == 0; {
	case number > 0:
		m := v.marking.marks[number-1]
		shown := work.Help{Case: judge.Samples()[0], Program: m.File}
		if m.HasCase() {
			shown.Case = m.Case
		}
		v.borrow(work.Borrow(noStorage{}, shown))
		v.workspace.checkNow()
	case v.showsTable && left > 0:
		v.afterRender(func() { browser.Focus(rowID(left - 1)) })
	case v.showsTable:
		v.afterRender(func() { browser.JumpTo(classID) })
	}
}

// rowLink leads to a row's program.
func rowLink(row int, label string) app.HTMLA {
	return app.A().Href("#" + classID + "/" + strconv.Itoa(row+1)).OnClick(browser.LeaveToBrowser).Body(prose(label))
}

func rowID(row int) string { return "row-" + strconv.Itoa(row) }

// renderOpened renders what stands above a program of the class.
func (v *classView) renderOpened() app.UI {
	return when(v.opened > 0, func() app.UI {
		return div("remark note",
			text("", tell(fact.Of("class.opened", v.marking.marks[v.opened-1].Name))),
			v.button(say("class.back"), func() { browser.GoTo(classID) }),
		)
	})
}

func (v *classView) render() app.UI {
	m := v.marking
	hasResults := m != nil && m.waiting() < len(m.marks)
	return div("", when(v.showsTable, func() app.UI {
		return section(classID, say("class.title"),
			text("", say("class.help")),
			when(!browser.HasCompiler(), func() app.UI { return text("note", say("compiler.absent")) }),
			div("buttons drop",
				app.Label().Class("label").For(submissionsID).Body(prose(say("class.submissions"))),
				app.Input().ID(submissionsID).Type("file").Multiple(true),
				v.button(say("class.folder"), func() { browser.Click(folderPickerID) }),
				app.Input().ID(folderPickerID).Type("file").Multiple(true).Attr("webkitdirectory", true).Hidden(true),
			),
			when(m != nil, v.renderState),
			div("buttons",
				v.button(say("class.marks"), func() { v.marking.download("marks.csv", "") }).Disabled(!hasResults),
				v.button(say("class.feedback"), func() { v.marking.download("feedback.zip", language) }).Disabled(!hasResults),
				app.A().Href("#").OnClick(browser.LeaveToBrowser).Body(prose(say("link.back"))),
			),
			when(m != nil && len(m.marks) > 0, func() app.UI { return v.table.render(v.host, m.marks) }),
			when(hasResults, v.renderSummary),
		)
	})).DataSet("unsaved", yesNo(m != nil && m.unsaved))
}

func (v *classView) renderState() app.UI {
	m := v.marking
	done, accepted := len(m.marks)-m.waiting(), 0
	for _, row := range m.marks {
		if row.Verdict == judge.Accepted {
			accepted++
		}
	}
	return div("stack",
		alert(tell(m.trouble)),
		when(m.cancel != nil, func() app.UI {
			bar := progress("marking", tell(m.stage.Stage), m.stage.Done, m.stage.Total)
			if m.marks != nil {
				bar = progress("marking", tell(fact.Of("class.done", done, len(m.marks)), m.timeLeft()), done, len(m.marks))
			}
			return div("buttons", bar, v.button(say("check.cancel"), v.cancel))
		}),
		div("", when(m.cancel == nil && m.marks != nil, func() app.UI {
			return text("", tell(fact.Of("class.done", done, len(m.marks)), fact.Of("class.accepted", accepted)))
		})).Role("status"),
	)
}

func (v *classView) cancel() {
	if v.marking.cancel != nil {
		v.marking.cancel()
		browser.Focus(submissionsID) // The Cancel button is about to go.
	}
}

func (v *classView) renderSummary() app.UI {
	marks := v.marking.marks
	groups := mark.Summary(marks)
	return when(len(groups) > 0, func() app.UI {
		return div("stack",
			app.H3().ID("summary-title").Body(prose(say("class.summary"))),
			app.Ul().Class("summary").Aria("labelledby", "summary-title").Body(each(groups, func(_ int, g mark.Group) app.UI {
				example := marks[g.Rows[0]]
				return app.Li().Class("card").Body(
					div("stack",
						text("label", say("class.count", len(g.Rows))),
						text("", tell(g.Sentence...)),
						when(example.File.Text != "", func() app.UI { return rowLink(g.Rows[0], tell(fact.Of("class.example", example.Student))) }),
					),
					when(example.HasCase(), func() app.UI {
						return div("stack small-board", tiles{label: say("finding.input"), board: example.Case.Board}.render(), text("caption", "N = "+strconv.Itoa(example.Case.N)))
					}),
				)
			})...),
		)
	})
}
