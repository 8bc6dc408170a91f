package classview

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
)

// classTable is the class's students, in the order and with the filter that were asked for.
type classTable struct {
	sortedBy   int // the column
	isReversed bool
	filter     string
	shown      []int // the rows as they last stood, which typing marks into them does not change

	rows   []tableRow
	rowsOf tableContent
}

// tableContent is all that the rows are made from.
type tableContent struct {
	class    *mark.Class
	revision int
	language string
}

const (
	filterID    = "class-filter"
	tableBodyID = "class-rows"
)

func (t *classTable) sortBy(column int) {
	t.sortedBy, t.isReversed = column, column == t.sortedBy && !t.isReversed
}

// rowAfter returns -1 after the last. After a row that the table did not show, the rows come in their own order.
func (t *classTable) rowAfter(row, count int) int {
	place := slices.Index(t.shown, row)
	switch {
	case place < 0 && row+1 < count:
		return row + 1
	case place >= 0 && place+1 < len(t.shown):
		return t.shown[place+1]
	}
	return -1
}

func (t *classTable) update(h *ui.Host, c *mark.Class) {
	if content := (tableContent{c, c.Revision, ui.Language}); content != t.rowsOf {
		t.rows, t.rowsOf = nil, content
		for row := range c.Students() {
			t.rows = append(t.rows, tableRowOf(c, row))
		}
	}
	t.arrange()
	html := make([]string, len(t.shown))
	for i, row := range t.shown {
		html[i] = t.rows[row].html
	}
	h.AfterRender(func() {
		browser.ShowIfThere(filterID, t.filter)
		browser.ShowRows(tableBodyID, html)
	})
}

func searchable(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(ui.Unquoted(text)), " "))
}

func (t *classTable) arrange() {
	t.shown = nil
	wanted := searchable(t.filter)
	for row, r := range t.rows {
		if wanted != "" && r.searchable == "" {
			t.rows[row].searchable = searchable(r.text)
		}
		if strings.Contains(t.rows[row].searchable, wanted) {
			t.shown = append(t.shown, row)
		}
	}
	sort.SliceStable(t.shown, func(i, j int) bool {
		x, y := t.rows[t.shown[i]].cells[t.sortedBy], t.rows[t.shown[j]].cells[t.sortedBy]
		return cmp.Or(cmp.Compare(x.rank, y.rank), strings.Compare(strings.ToLower(x.text), strings.ToLower(y.text))) < 0
	})
	if t.isReversed {
		slices.Reverse(t.shown)
	}
}

func (t *classTable) render(h *ui.Host, c *mark.Class) app.UI {
	titles := []string{
		ui.Say("class.column.who"), ui.Say("class.column.verdict"), ui.Say("class.column.mark", mark.FormatNumber(c.Points.Total())),
		ui.Say("class.column.passed"), ui.Say("class.column.stage"), ui.Say("class.column.cause"), ui.Say("class.column.lines"),
	}
	return ui.Div("stack",
		ui.Div("title-row",
			app.H3().Body(ui.Prose(ui.Say("class.students"))),
			ui.Div("buttons",
				ui.Text("quiet", ui.Say("class.showing", len(t.shown), len(t.rows))).Role("status"),
				app.Input().ID(filterID).Type("search").Aria("label", ui.Say("class.filter")).Placeholder(ui.Say("class.filter")).
					OnInput(h.On(func(app.Event) { t.filter = browser.Value(filterID) })),
			),
		),
		app.Table().Class("class").Aria("label", ui.Say("class.table")).Body(
			app.THead().Body(app.Tr().Body(ui.Each(titles, func(column int, title string) app.UI {
				head := app.Th().Scope("col").Body(h.Button(title, func() { t.sortBy(column) }, column))
				if column == t.sortedBy {
					head = head.Aria("sort", map[bool]string{false: "ascending", true: "descending"}[t.isReversed])
				}
				return head
			})...)),
			app.TBody().ID(tableBodyID).OnClick(browser.LeaveToBrowser),
		),
	)
}
