package main

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/text/fact"
)

// classTable is the class's students, in the order and with the filter that were asked for.
type classTable struct {
	sortedBy   int // the column
	isReversed bool
	filter     string
	shown      []int // the rows as they last stood, which typing marks into them does not change
}

const filterID = "class-filter"

func rowID(row int) string { return "row-" + strconv.Itoa(row) }

// A cell is its text, a smaller line under that, and a number that sorts before both.
type cell struct {
	text, note string
	rank       float64
}

func cellsOf(c *mark.Class, s mark.Student, r mark.Result, twins []int) []cell {
	p := r.Program
	who := cell{text: s.Name, note: path.Base(p.Path)}
	switch {
	case len(s.Programs) > 1:
		who.note = say("class.one-of", who.note, len(s.Programs))
	case len(s.Programs) == 0:
		who.note = ""
	}
	verdict := cell{text: say("class.waiting")}
	if p.Verdict != "" {
		verdict.text = tell(p.Verdict.Name())
	}
	passed, stage := progressCells(p.Progress)
	cause := cell{text: tell(p.Diagnosis.Facts...), note: tell(twinsOf(c, twins))}
	lines := cell{text: fact.List(p.Diagnosis.Lines, ", "), rank: float64(p.Diagnosis.FirstLine())}
	return []cell{who, verdict, markCell(s, r), passed, stage, cause, lines}
}

func markCell(s mark.Student, r mark.Result) cell {
	c := cell{text: r.Text(), rank: r.Mark}
	switch {
	case !r.Doubt.IsZero():
		c.note, c.rank = say("class.needs-a-look"), -2
	case r.IsWaiting:
		c.rank = -1
	case s.Mark != "":
		c.note = say("class.by-hand")
	case r.IsMended:
		c.note = say("class.by-mend")
	}
	return c
}

func progressCells(p *report.Progress) (passed, stage cell) {
	if p == nil {
		return cell{rank: -1}, cell{rank: -2}
	}
	passed = cell{text: fmt.Sprint(p.Passed, " / ", p.Total), rank: float64(p.Passed)}
	if p.Ran < p.Total {
		passed.text = "≥ " + passed.text
	}
	stage.rank = float64(slices.Index(report.Stages[:], p.Reached()))
	if p.Reached() != "" {
		stage.text = tell(p.Reached().Name())
	}
	return passed, stage
}

// twinsOf tells who else has handed in the same file. It draws no conclusion.
func twinsOf(c *mark.Class, twins []int) fact.Fact {
	switch len(twins) {
	case 0:
		return fact.Fact{}
	case 1:
		return fact.Of("class.twin", c.Students()[twins[0]].Name)
	}
	return fact.Of("class.twins", c.Students()[twins[0]].Name, len(twins)-1)
}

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

func (t *classTable) matches(cells []cell) bool {
	plain := func(text string) string { return strings.ToLower(strings.Join(strings.Fields(unquoted(text)), " ")) }
	var shown string
	for _, c := range cells {
		shown += c.text + " " + c.note + " "
	}
	return strings.Contains(plain(shown), plain(t.filter))
}

func (t *classTable) arrange(cells [][]cell) {
	t.shown = nil
	for row := range cells {
		if t.matches(cells[row]) {
			t.shown = append(t.shown, row)
		}
	}
	sort.SliceStable(t.shown, func(i, j int) bool {
		x, y := cells[t.shown[i]][t.sortedBy], cells[t.shown[j]][t.sortedBy]
		return cmp.Or(cmp.Compare(x.rank, y.rank), strings.Compare(strings.ToLower(x.text), strings.ToLower(y.text))) < 0
	})
	if t.isReversed {
		slices.Reverse(t.shown)
	}
}

func (t *classTable) render(h *host, c *mark.Class, results []mark.Result) app.UI {
	cells, twins := make([][]cell, len(results)), c.Twins()
	for row, s := range c.Students() {
		cells[row] = cellsOf(c, s, results[row], twins[row])
	}
	t.arrange(cells)
	titles := []string{
		say("class.column.who"), say("class.column.verdict"), say("class.column.mark", mark.FormatNumber(c.Points.Total())),
		say("class.column.passed"), say("class.column.stage"), say("class.column.cause"), say("class.column.lines"),
	}
	h.afterRender(func() { browser.Show(filterID, t.filter) })
	return div("stack",
		div("title-row",
			app.H3().Body(prose(say("class.students"))),
			div("buttons",
				text("quiet", say("class.showing", len(t.shown), len(results))).Role("status"),
				app.Input().ID(filterID).Type("search").Aria("label", say("class.filter")).Placeholder(say("class.filter")).
					OnInput(h.on(func(app.Event) { t.filter = browser.Value(filterID) })),
			),
		),
		div("wide", app.Table().Class("class").Aria("label", say("class.table")).Body(
			app.THead().Body(app.Tr().Body(each(titles, func(column int, title string) app.UI {
				head := app.Th().Scope("col").Body(h.button(title, func() { t.sortBy(column) }, column))
				if column == t.sortedBy {
					head = head.Aria("sort", map[bool]string{false: "ascending", true: "descending"}[t.isReversed])
				}
				return head
			})...)),
			app.TBody().Body(each(t.shown, func(_, row int) app.UI { return renderRow(row, results[row], cells[row]) })...),
		)),
	)
}

func renderRow(row int, r mark.Result, cells []cell) app.UI {
	head := verbatim(app.Th()).Scope("row").Title(r.Program.Path).Body(rowLink(row, cells[0].text).ID(rowID(row)), text("quiet", cells[0].note))
	rest := each(cells[1:], func(_ int, c cell) app.UI { return app.Td().Body(text("", c.text), text("quiet", c.note)) })
	return app.Tr().DataSet("tone", toneOf(r.Program.Verdict)).DataSet("doubtful", yesNo(!r.Doubt.IsZero())).
		Body(append([]app.UI{head}, rest...)...)
}

// toneOf returns the colour of a verdict.
func toneOf(verdict judge.Verdict) string {
	switch verdict {
	case judge.Accepted:
		return "good"
	case judge.PresentationError:
		return "near"
	case "", judge.NoVerdict, mark.NoSource, mark.NotChecked:
		return "none"
	}
	return "bad"
}
