package main

import (
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/engine"
	"slide2048/internal/judge"
	"slide2048/internal/work"
)

const noField = -1

type boardState struct {
	typing int // the field in which a value may be unfinished, or noField
}

// renderBoard renders the editable grid, N and Slide. Being a form, it slides on Enter.
func (p *page) renderBoard() app.UI {
	var cells []app.UI
	var faults []string
	for i := range p.work.Fields {
		if fault := p.work.FieldFault(i, p.typing == i); fault != "" {
			faults = append(faults, fault)
		}
		if i > 0 {
			cells = append(cells, p.renderCell(i))
		}
	}
	submit := func(e app.Event) {
		e.PreventDefault()
		if p.slide(); p.work.Answered() {
			p.afterRender(func() { reveal(byID("result")) }) // On a phone it is below the fold.
		}
	}
	return app.Form().Class("panel").OnSubmit(p.on(submit)).Body(
		app.H2().ID("board").Text("Board"),
		div("board-box", div("board", cells...).Role("group").Aria("labelledby", "board")),
		div("slide-row",
			app.Label().For(fieldID(0)).Text(work.FieldName(0)),
			p.renderField(0),
			app.Button().Type("submit").Class("primary").Text("Slide"),
		),
		app.Div().ID("field-faults").Body(alert(strings.Join(faults, "\n"))),
		when(p.checkText && p.work.Unreadable(), func() app.UI {
			return text("quiet", "The text has an error, so the grid still shows the board from before.")
		}),
	)
}

func (p *page) renderField(i int) app.HTMLInput {
	field := numberField(fieldID(i)).Attr("enterkeyhint", "go").
		OnInput(p.on(func(e app.Event) { p.onFieldInput(i, e) })).
		OnFocus(func(app.Context, app.Event) { p.enterField(i) }).
		OnClick(func(app.Context, app.Event) { p.enterField(i) })
	if p.work.FieldFault(i, p.typing == i) != "" {
		field = field.Aria("invalid", true).Aria("describedby", "field-faults")
	}
	if app.IsServer {
		field = field.Value(p.work.Fields[i])
	}
	return field
}

func (p *page) renderCell(i int) app.UI {
	tile, _ := judge.ParseField(i, p.work.Fields[i])
	return p.renderField(i).Class("cell").DataSet("tile", tile).Aria("label", work.FieldName(i)).
		OnKeyDown(func(_ app.Context, e app.Event) { moveInGrid(i, e) }).
		OnPaste(p.on(func(e app.Event) { p.pasteIntoGrid(i, e) }))
}

// enterField selects the field's content, so that typing replaces it.
func (p *page) enterField(i int) {
	if p.typing != i {
		p.typing = noField
		byID(fieldID(i)).Call("select")
	}
}

func (p *page) onFieldInput(i int, e app.Event) {
	value := p.typed(fieldID(i))
	if i == 0 || e.Get("data").String() != " " {
		p.typeField(i, value)
		return
	}
	// A space is no part of a cell. After a number it moves on, as in the text.
	p.showFields()
	if p.typing == i && i+1 < judge.CaseNumbers {
		byID(fieldID(i + 1)).Call("focus")
	} else {
		byID(fieldID(i)).Call("select")
	}
}

func (p *page) typeField(i int, value string) {
	p.reading, p.typing = nil, i
	// A phone's keyboard pastes without a paste event, but never one key at a time.
	if i > 0 && isBoard(value) && len(value) > len(p.work.Fields[i])+utf8.UTFMax {
		p.takeBoard(work.Read(value, p.work.N(), nil))
		return
	}
	if p.work.SetField(i, value) {
		p.inputState = inputState{displaced: true}
	}
}

func moveInGrid(i int, e app.Event) {
	row, col := (i-1)/engine.Size, (i-1)%engine.Size
	switch plainKey(e) {
	case "ArrowUp":
		row = max(row-1, 0)
	case "ArrowDown":
		row = min(row+1, engine.Size-1)
	case "ArrowLeft":
		col = max(col-1, 0)
	case "ArrowRight":
		col = min(col+1, engine.Size-1)
	default:
		return
	}
	e.PreventDefault()
	byID(fieldID(1 + row*engine.Size + col)).Call("focus")
}

// isBoard reports whether a text is meant for more than one cell.
func isBoard(content string) bool {
	const shortest = 2*engine.Size*engine.Size - 1
	content = strings.TrimSpace(content)
	return strings.ContainsAny(content, "\r\n") || len(content) >= shortest && strings.ContainsAny(content, " ,\t\u00a0\u3000")
}

func (p *page) pasteIntoGrid(i int, e app.Event) {
	content, fits := pasted(e, work.MaxText)
	row := strings.Fields(content[:min(len(content), 100)])
	switch {
	case !fits:
		p.inputFault = sentence(work.ErrTooLarge)
	case isBoard(content):
		p.readText(content, p.takeBoard)
	case len(row) == engine.Size:
		p.work.Checkpoint()
		for col, value := range row {
			p.typeField(i-(i-1)%engine.Size+col, value)
		}
		p.typing = noField
	default:
		return
	}
	e.PreventDefault()
}

func (p *page) takeBoard(d *work.Document) {
	p.work.PasteBoard(d)
	p.typing, p.checkText = noField, true
}

// slide shows the answer, or else leads to the first fault.
func (p *page) slide() {
	p.work.Slid, p.typing, p.checkText, p.inputFault = true, noField, true, ""
	p.resultTake++
	if p.reading != nil {
		p.reading.thenSlide = true
		return
	}
	for i := range p.work.Fields {
		if p.work.FieldFault(i, false) != "" {
			byID(fieldID(i)).Call("focus")
			return
		}
	}
	if p.work.Err != nil {
		p.selectTextFault()
	}
}
