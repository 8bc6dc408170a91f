package main

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/page/browser"
)

// pointsForm is where the assistant says what each group of cases is worth.
type pointsForm struct {
	*classHost
	entries [len(report.Groups)]numberEntry
}

func pointsID(group report.Group) string { return "points-" + string(group) }

func (f *pointsForm) handle(a browser.Action) {
	for i, group := range report.Groups {
		if points, isEdited := f.entries[i].take(a, pointsID(group), f.Class.Points[i]); isEdited {
			f.Save(mark.SetPoints(group, points))
		}
	}
}

func (f *pointsForm) update() {
	points := f.Class.Points
	f.afterRender(func() {
		for i, group := range report.Groups {
			f.entries[i].show(pointsID(group), points[i])
		}
	})
}

func (f *pointsForm) isBeingTyped() bool {
	return slices.ContainsFunc(f.entries[:], func(e numberEntry) bool { return e.typed != nil })
}

func (f *pointsForm) render() app.UI {
	refusal := ""
	fields := each(report.Groups[:], func(i int, group report.Group) app.UI {
		if f.entries[i].isRefused {
			refusal = say("class.no-points", mark.MostPoints, mark.FormatNumber(f.Class.Points[i]))
		}
		return f.entries[i].render(pointsID(group), tell(group.Name()))
	})
	return div("stack",
		app.H3().ID("points-title").Body(prose(say("class.points", mark.FormatNumber(f.Class.Points.Total())))),
		text("quiet", say("class.points-help")),
		div("fields", fields...).Role("group").Aria("labelledby", "points-title"),
		alert(refusal),
		when(f.isBeingTyped(), f.renderUnstored),
	)
}

// A numberEntry is a field for a number. While what is typed is none, the number is the one from before the typing.
type numberEntry struct {
	typed     *string // nil unless the field has been edited, and is focused or refused
	before    float64
	isRefused bool
}

// take returns the number after an action.
func (e *numberEntry) take(a browser.Action, id string, number float64) (_ float64, isEdited bool) {
	if a.Is(browser.Left, id) && !e.isRefused {
		e.typed = nil
	}
	if !a.Is(browser.Edited, id) {
		return number, false
	}
	if e.typed == nil {
		e.before = number
	}
	e.typed = new(a.Edit.After())
	entered, isNumber := mark.ParseNumber(*e.typed, mark.MostPoints)
	e.isRefused = !isNumber
	if e.isRefused {
		return e.before, true
	}
	return entered, true
}

func (e *numberEntry) show(id string, number float64) {
	if e.typed != nil {
		browser.ShowIfThere(id, *e.typed)
	} else {
		browser.ShowIfThere(id, mark.FormatNumber(number))
	}
}

func (e *numberEntry) render(id, label string) app.UI {
	return labelled(id, label, decimalField(id, e.isRefused))
}
