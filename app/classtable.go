package main

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
)

// classTable is the class's rows, in the order and with the filter that were asked for.
type classTable struct {
	sortedBy   int // the column
	isReversed bool
	filter     string
}

const filterID = "class-filter"

// A cell is its text, and a number that sorts before that.
type cell struct {
	text string
	rank int
}

func cellsOf(m mark.Mark) []cell {
	verdict, passed, stage, d := cell{text: say("class.waiting")}, cell{rank: -1}, cell{rank: -2}, m.Diagnosis
	if m.Verdict != "" {
		verdict.text = tell(m.Verdict.Name())
	}
	if p := m.Progress; p != nil {
		passed = cell{fmt.Sprint(p.Passed, " / ", p.Total), p.Passed}
		if p.Ran < p.Total {
			passed.text = "≥ " + passed.text
		}
		stage.rank = slices.Index(report.Stages[:], p.Reached())
		if stage.rank >= 0 {
			stage.text = tell(p.Reached().Name())
		}
	}
	lines := cell{strings.ReplaceAll(strings.Trim(fmt.Sprint(d.Lines), "[]"), " ", ", "), d.FirstLine()}
	return []cell{{text: cmp.Or(m.Student, m.Name)}, verdict, passed, stage, {text: tell(d.Facts...)}, lines}
}

func (t *classTable) sortBy(column int) {
	t.sortedBy, t.isReversed = column, column == t.sortedBy && !t.isReversed
}

func (t *classTable) render(h *host, marks []mark.Mark) app.UI {
	var rows []int
	cells := make([][]cell, len(marks))
	for row, m := range marks {
		if cells[row] = cellsOf(m); strings.Contains(strings.ToLower(fmt.Sprint(m.Name, texts(cells[row]))), strings.ToLower(strings.TrimSpace(t.filter))) {
			rows = append(rows, row)
		}
	}
	sort.SliceStable(rows, func(i, j int) bool {
		x, y := cells[rows[i]][t.sortedBy], cells[rows[j]][t.sortedBy]
		return cmp.Or(x.rank-y.rank, strings.Compare(strings.ToLower(x.text), strings.ToLower(y.text))) < 0
	})
	if t.isReversed {
		slices.Reverse(rows)
	}
	titles := []string{say("class.column.who"), say("class.column.verdict"), say("class.column.passed"), say("class.column.stage"), say("class.column.cause"), say("class.column.lines")}
	h.afterRender(func() { browser.Show(filterID, t.filter) })
	return div("stack",
		div("buttons",
			app.Label().For(filterID).Body(prose(say("class.filter"))),
			app.Input().ID(filterID).Type("search").OnInput(h.on(func(app.Event) { t.filter = browser.Value(filterID) })),
			text("quiet", say("class.showing", len(rows), len(marks))).Role("status"),
		),
		div("wide", app.Table().Class("class").Aria("label", say("class.table")).Body(
			app.THead().Body(app.Tr().Body(each(titles, func(column int, title string) app.UI {
				head := app.Th().Scope("col").Body(h.button(title, func() { t.sortBy(column) }, column))
				if column == t.sortedBy {
					head = head.Aria("sort", map[bool]string{false: "ascending", true: "descending"}[t.isReversed])
				}
				return head
			})...)),
			app.TBody().Body(each(rows, func(_, row int) app.UI { return renderRow(row, marks[row], texts(cells[row])) })...),
		)),
	)
}

func texts(cells []cell) (all []string) {
	for _, c := range cells {
		all = append(all, c.text)
	}
	return all
}

func renderRow(row int, m mark.Mark, texts []string) app.UI {
	who := app.UI(app.Span().ID(rowID(row)).Body(prose(texts[0])))
	if m.File.Text != "" {
		who = rowLink(row, texts[0]).ID(rowID(row))
	}
	head := verbatim(app.Th()).Scope("row").Body(who, text("quiet", path.Base(m.Name)).Title(m.Name))
	rest := each(texts[1:], func(_ int, content string) app.UI { return app.Td().Body(prose(content)) })
	return app.Tr().DataSet("accepted", yesNo(m.Verdict == judge.Accepted)).Body(append([]app.UI{head}, rest...)...)
}
