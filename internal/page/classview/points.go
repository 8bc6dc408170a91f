package classview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
)

// pointsForm is where the assistant says what each group of cases is worth.
type pointsForm struct {
	*host
	entries [len(report.Groups)]numberEntry
}

func pointsID(group report.Group) string { return "points-" + string(group) }

func newPointsForm(h *host) *pointsForm {
	f := &pointsForm{host: h}
	for i, group := range report.Groups {
		h.OnEdit(pointsID(group), func(e history.Edit) {
			if f.Class != nil {
				f.Save(mark.SetPoints(group, f.entries[i].take(e, f.Class.Points[i])))
			}
		})
		h.Listen(browser.Left, pointsID(group), func(browser.Action) { f.entries[i].leave() })
	}
	return f
}

func (f *pointsForm) update() {
	points := f.Class.Points
	f.AfterRender(func() {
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
	fields := ui.Each(report.Groups[:], func(i int, group report.Group) app.UI {
		if f.entries[i].isRefused {
			refusal = ui.Say("class.no-points", mark.MostPoints, mark.FormatNumber(f.Class.Points[i]))
		}
		return f.entries[i].render(pointsID(group), ui.Tell(group.Name()))
	})
	return ui.Div("stack",
		app.H3().ID("points-title").Body(ui.Prose(ui.Say("class.points", mark.FormatNumber(f.Class.Points.Total())))),
		ui.Text("quiet", ui.Say("class.points-help")),
		ui.Div("fields", fields...).Role("group").Aria("labelledby", "points-title"),
		ui.Alert(refusal),
		ui.When(f.isBeingTyped(), f.renderUnstored),
	)
}

// A numberEntry is a field for a number. While what is typed is none, the number is the one from before the typing.
type numberEntry struct {
	typed     *string // nil unless the field has been edited, and is focused or refused
	before    float64
	isRefused bool
}

// take returns what has become of a number after an edit.
func (e *numberEntry) take(edit history.Edit, number float64) float64 {
	if e.typed == nil {
		e.before = number
	}
	e.typed = new(edit.After())
	entered, isNumber := mark.ParseNumber(*e.typed, mark.MostPoints)
	e.isRefused = !isNumber
	if e.isRefused {
		return e.before
	}
	return entered
}

func (e *numberEntry) leave() {
	if !e.isRefused {
		e.typed = nil
	}
}

func (e *numberEntry) show(id string, number float64) {
	if e.typed != nil {
		browser.ShowIfThere(id, *e.typed)
	} else {
		browser.ShowIfThere(id, mark.FormatNumber(number))
	}
}

func (e *numberEntry) render(id, label string) app.UI {
	return ui.Labelled(id, label, ui.DecimalField(id, e.isRefused))
}
