package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/page/browser"
)

// pointsForm is where the assistant says what each stage is worth.
type pointsForm struct {
	*classStore
	entries [len(report.Stages)]numberEntry
}

func pointsID(stage report.Stage) string { return "points-" + string(stage) }

func (f *pointsForm) handle(a browser.Action) {
	for i, stage := range report.Stages {
		if f.entries[i].take(a, pointsID(stage), &f.class.Points[i]) {
			f.saveChoices()
		}
	}
}

func (f *pointsForm) update() {
	f.afterRender(func() {
		for i, stage := range report.Stages {
			if f.class != nil {
				f.entries[i].show(pointsID(stage), f.class.Points[i])
			}
		}
	})
}

func (f *pointsForm) render() app.UI {
	refusal := ""
	fields := each(report.Stages[:], func(i int, stage report.Stage) app.UI {
		if f.entries[i].isRefused {
			refusal = say("class.no-number", mark.MostPoints)
		}
		return f.entries[i].render(pointsID(stage), tell(stage.Name()))
	})
	return div("stack",
		app.H3().ID("points-title").Body(prose(say("class.points", mark.FormatNumber(f.class.Points.Total())))),
		text("quiet", say("class.points-help")),
		div("fields", fields...).Role("group").Aria("labelledby", "points-title"),
		alert(refusal),
	)
}

// A numberEntry is a field for a number. The number stays as it was until what is typed is one.
type numberEntry struct {
	typed     *string // nil unless the field has been edited, and is focused or refused
	isRefused bool
}

// take reports whether an action has changed the number.
func (e *numberEntry) take(a browser.Action, id string, number *float64) bool {
	switch {
	case a.Is(browser.Edited, id):
		e.typed = new(a.Edit.After())
		entered, isNumber := mark.ParseNumber(*e.typed, mark.MostPoints)
		e.isRefused = !isNumber
		if isNumber {
			*number = entered
		}
		return isNumber
	case a.Is(browser.Left, id) && !e.isRefused:
		e.typed = nil
	}
	return false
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
