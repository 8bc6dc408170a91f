package classview

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// A matcher lists the students whom the gradebook does not find, and lets the assistant pick their rows.
type matcher struct {
	student string  // the name of the one who is chosen; "" for the first without a row
	row     *string // the label of the one that is chosen; nil for the student's own, or the likely one
}

// candidates returns the students without a row, and then those whose row was picked.
func (g *gradebook) candidates() []int {
	var unmatched, picked []int
	for i, match := range g.plan.Matches {
		switch {
		case len(match.Rows) == 0:
			unmatched = append(unmatched, i)
		case g.students[i].Row != "":
			picked = append(picked, i)
		}
	}
	return append(unmatched, picked...)
}

// choice returns what the two menus show. The rows start with "", for none.
func (m *matcher) choice(g *gradebook) (student int, rows []string, row string) {
	candidates := g.candidates()
	student = candidates[max(0, slices.IndexFunc(candidates, func(i int) bool { return g.students[i].Name == m.student }))]
	match := g.plan.Matches[student]
	rows, row = slices.Concat([]string{""}, match.Rows, g.plan.Free), match.Likely
	if len(match.Rows) > 0 {
		row = match.Rows[0]
	}
	if m.row != nil && slices.Contains(rows, *m.row) {
		row = *m.row
	}
	return student, rows, row
}

func (m *matcher) confirm(g *gradebook) {
	student, _, row := m.choice(g)
	g.Save(g.Class.Enter(g.students[student].Student, mark.SheetRow, row))
	*m = matcher{}
}

func (m *matcher) render(g *gradebook) app.UI {
	var reasons []fact.Fact
	names := map[fact.Kind][]string{}
	for i, match := range g.plan.Matches {
		if len(match.Rows) > 0 {
			continue
		}
		if names[match.Why.Kind] == nil {
			reasons = append(reasons, match.Why)
		}
		names[match.Why.Kind] = append(names[match.Why.Kind], g.students[i].Name)
	}
	return ui.Div("stack",
		ui.Div("stack", ui.Each(reasons, func(_ int, why fact.Fact) app.UI { return renderNames(ui.Tell(why), names[why.Kind]) })...),
		ui.When(len(g.candidates()) > 0, func() app.UI { return m.renderMenus(g) }),
	)
}

func (m *matcher) renderMenus(g *gradebook) app.UI {
	candidates := g.candidates()
	student, rows, row := m.choice(g)
	names := make([]string, len(candidates))
	for i, candidate := range candidates {
		names[i] = g.students[candidate].Name
		if len(g.plan.Matches[candidate].Rows) > 0 {
			names[i] += " ✓"
		}
	}
	labels := append([]string{ui.Say("gradebook.no-row")}, rows[1:]...)
	return ui.Div("fields",
		g.Menu("unmatched", ui.Say("gradebook.student"), names, slices.Index(candidates, student), func(option int) {
			*m = matcher{student: g.students[g.candidates()[option]].Name}
		}, g.scope()),
		g.Menu("their-row", ui.Say("gradebook.their-row"), labels, slices.Index(rows, row), func(option int) {
			_, rows, _ := m.choice(g)
			m.row = &rows[option]
		}, g.scope()),
		ui.Div("buttons", g.ButtonIf(!g.isPlanning, ui.Say("gradebook.match"), func() { m.confirm(g) }, g.scope())),
	)
}
