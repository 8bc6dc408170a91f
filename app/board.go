package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// board is the editable grid, N and Slide. Being a form, it slides on Enter.
type board struct {
	*host
	refusal fact.Fact // why a key or a paste was not taken
}

const fieldPrefix = "field-"

func fieldID(f work.Field) string { return fieldPrefix + strconv.Itoa(int(f)) }

func (b *board) handle(a browser.Action) {
	number, isField := strings.CutPrefix(a.Target, fieldPrefix)
	switch f, _ := strconv.Atoi(number); {
	case a.Kind == browser.Left:
		b.Cases.Leave()
	case a.Kind == browser.Edited && isField:
		b.edit(work.Field(f), a.Edit)
	case a.Is(browser.Pressed, slideID):
		b.refusal = fact.Fact{}
		if b.slide() {
			b.afterRender(func() { browser.Reveal(resultID, answersID, slideID) })
		}
	}
}

func (b *board) edit(f work.Field, e history.Edit) {
	next, err := b.Cases.EditField(f, e)
	b.refusal = fact.From(err)
	if next != f {
		browser.Focus(fieldID(next))
	}
}

func (b *board) update() {
	for f, value := range b.Cases.Grid() {
		browser.Show(fieldID(work.Field(f)), value)
	}
}

func (b *board) render() app.UI {
	faults := b.Cases.FieldFaults()
	var cells []app.UI
	for row := range engine.Size {
		for col := range engine.Size {
			cells = append(cells, b.renderCell(work.Cell(row, col), faults))
		}
	}
	return app.Form().Class("panel").DataSet("submit", slideID).Body(
		div("title-row board-title", app.H2().ID("board").Body(prose(say("board.title"))), caseName(b.Cases)),
		div("board-box", div("board", cells...).Role("group").Aria("labelledby", "board")),
		div("slide-row",
			app.Label().For(fieldID(work.N)).Body(prose(tell(work.N.Name()))),
			b.renderField(work.N, faults),
			actionButton(slideID, say("slide")).Type("submit").Class("primary"),
		),
		app.Div().ID(gridFaultsID).Body(alert(tell(b.refusal)), alert(b.describe(faults))),
		when(!b.Cases.GridTakesEdits(), func() app.UI { return text("quiet", say("board.locked")) }),
	)
}

const gridFaultsID = "grid-faults"

// faultsPlace returns the id of what tells of the grid's faults. A slip that was
// told in both places would seem to be two, each with a column of its own.
func (b *board) faultsPlace() string {
	if b.Cases.FaultsAreInText() && b.Cases.Document().Err != nil {
		return faultsID
	}
	return gridFaultsID
}

func (b *board) describe(faults []work.FieldFault) string {
	if b.faultsPlace() != gridFaultsID {
		return ""
	}
	var lines []string
	for _, fault := range faults {
		if b.Cases.Document().Count() > 1 {
			lines = append(lines, say("fault.in-case-field", fault.Case+1, tell(fault.Field.Name()), tell(fault.Cause)))
		} else {
			lines = append(lines, say("fault.in-field", tell(fault.Field.Name()), tell(fault.Cause)))
		}
	}
	return strings.Join(lines, "\n")
}

func (b *board) renderField(f work.Field, faults []work.FieldFault) app.HTMLInput {
	field := numberField(fieldID(f)).Attr("enterkeyhint", "go").ReadOnly(!b.Cases.GridTakesEdits())
	if slices.ContainsFunc(faults, func(fault work.FieldFault) bool { return fault.Field == f && fault.Case == b.Cases.Selected() }) {
		field = field.Aria("invalid", true).Aria("describedby", b.faultsPlace())
	}
	if app.IsServer {
		field = field.Value(b.Cases.Grid()[f])
	}
	return field
}

func (b *board) renderCell(f work.Field, faults []work.FieldFault) app.UI {
	tile, _ := input.ParseField(int(f), b.Cases.Grid()[f])
	return b.renderField(f, faults).Class("cell").DataSet("tile", tile).Aria("label", tell(f.Name()))
}
