package main

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/boardview"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// board is the editable grid, N and Slide. Being a form, it slides on Enter.
type board struct {
	*boardview.View
	refusal fact.Fact // why a key or a paste was not taken
}

func newBoard(view *boardview.View) *board {
	b := &board{View: view}
	for f := range work.Field(judge.CaseNumbers) {
		b.OnEdit(boardview.FieldID(f), func(e history.Edit) { b.edit(f, e) })
		b.Listen(browser.Left, boardview.FieldID(f), func(browser.Action) { b.Cases.Leave() })
	}
	b.OnPress(boardview.SlideID, func() {
		b.refusal = fact.Fact{}
		b.Slide()
	})
	return b
}

func (b *board) edit(f work.Field, e history.Edit) {
	next, err := b.Cases.EditField(f, e)
	b.refusal = fact.From(err)
	if next != f {
		browser.Focus(boardview.FieldID(next))
	}
}

func (b *board) update() {
	b.Update()
	for f, value := range b.Cases.Grid() {
		browser.Show(boardview.FieldID(work.Field(f)), value)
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
	return app.Form().Class("panel").DataSet("submit", boardview.SlideID).Body(
		ui.Div("title-row board-title", app.H2().ID("board").Body(ui.Prose(ui.Say("board.title"))), b.CaseName()),
		ui.Div("board-box", ui.Div("board", cells...).Role("group").Aria("labelledby", "board")),
		ui.Div("slide-row",
			app.Label().For(boardview.FieldID(work.N)).Body(ui.Prose(ui.Tell(work.N.Name()))),
			b.renderField(work.N, faults),
			ui.ActionButton(boardview.SlideID, ui.Say("slide")).Type("submit").Class("primary"),
		),
		app.Div().ID(gridFaultsID).Body(ui.Alert(ui.Tell(b.refusal)), ui.Alert(b.describe(faults))),
		ui.When(!b.Cases.GridTakesEdits(), func() app.UI { return ui.Text("quiet", ui.Say("board.locked")) }),
	)
}

const gridFaultsID = "grid-faults"

// faultsPlace returns the id of what tells of the grid's faults. A slip that was
// told in both places would seem to be two, each with a column of its own.
func (b *board) faultsPlace() string {
	if b.Cases.FaultsAreInText() && b.Cases.Document().Err != nil {
		return boardview.FaultsID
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
			lines = append(lines, ui.Say("fault.in-case-field", fault.Case+1, ui.Tell(fault.Field.Name()), ui.Tell(fault.Cause)))
		} else {
			lines = append(lines, ui.Say("fault.in-field", ui.Tell(fault.Field.Name()), ui.Tell(fault.Cause)))
		}
	}
	return strings.Join(lines, "\n")
}

func (b *board) renderField(f work.Field, faults []work.FieldFault) app.HTMLInput {
	field := ui.NumberField(boardview.FieldID(f)).Attr("enterkeyhint", "go").ReadOnly(!b.Cases.GridTakesEdits())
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
	return b.renderField(f, faults).Class("cell").DataSet("tile", tile).Aria("label", ui.Tell(f.Name()))
}
