package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/coach"
	"slide2048/internal/judge"
	"slide2048/internal/work"
)

type inputState struct {
	checkText  bool     // an error in the text is shown; not so in the middle of typing
	displaced  bool     // an edit of the grid has replaced the whole text
	inputFault string   // why a file or a paste was refused
	reading    *reading // a large text that is being read, or nil
	resultTake int      // counts the plays of the result's motion
}

// renderInput renders the paste box, its buttons and its errors.
func (p *page) renderInput() app.UI {
	w := p.work
	faulty := w.Err != nil && (p.checkText || w.Slid)
	box := codeBox(textID).Rows(7).ReadOnly(w.Large()).Aria("describedby", "text-faults").
		Placeholder("Paste one case or many: N, then 4 rows of 4 tiles.").
		OnInput(p.on(p.onTextInput)).OnPaste(p.on(p.onTextPaste)).OnKeyDown(p.onSubmitKey(p.slide))
	if faulty {
		box = box.Aria("invalid", true)
	}
	if app.IsServer {
		box = box.Body(app.Text(w.Text))
	}
	return div("stack",
		div("title-row", app.Label().Class("label").For(textID).Text("Judge input"), p.buttonIf(w.CanUndo(), "Undo", p.undo).Class("small")),
		box,
		div("buttons",
			p.button("Samples", func() { p.replace(work.Write(judge.Samples()...)) }),
			p.button("Random", func() { p.replace(work.Write(coach.RandomCase(rand.New(rand.NewPCG(rand.Uint64(), 0))))) }),
			p.fileButton("Open", "cases-file", "", p.openFile),
			p.button("Clear", func() { p.replace(work.Write()) }),
		),
		when(p.reading != nil, func() app.UI { return progress("Reading the cases…", p.reading.done, p.reading.total) }),
		app.Div().ID("text-faults").Body(alert(p.inputFault), when(faulty, p.renderTextFault)),
	)
}

func (p *page) renderTextFault() app.UI {
	err := p.work.Err
	return div("error",
		text("", placed(err.Position, err.Message)).Role("alert"),
		p.button("Show me", p.selectTextFault),
	)
}

func placed(at judge.Position, message string) string {
	return fmt.Sprintf("Line %d, column %d: %s.", at.Line, at.Column, message)
}

// renderNotes renders what is worth knowing about a text that was read.
func (p *page) renderNotes() app.UI {
	w := p.work
	return div("stack notes",
		when(p.displaced, func() app.UI {
			return text("note", "The text is now just the board in the grid. Undo brings back the earlier text.").Role("status")
		}),
		when(w.Bare && w.Err == nil, func() app.UI {
			return text("note", fmt.Sprintf("The text has a board but no N, so N stays %d. Your own program needs N first.", w.Cases[0].N))
		}),
		when(w.Large(), func() app.UI {
			return text("note", "This text is too long to edit in the box, which shows only a part, and it is not kept after a reload.")
		}),
		when(len(w.Notes) > 0 && w.Err == nil, func() app.UI {
			return div("note",
				text("", "Your own program would not read this text as the page does:"),
				app.Ul().Body(each(w.Notes, func(_ int, note judge.Note) app.UI {
					return app.Li().Text(placed(note.Position, note.Message))
				})...),
				p.button("Copy a clean version", func() { p.copy("the clean version", judge.FormatCases(w.Cases...)) }),
			)
		}),
	)
}

func (p *page) replace(d *work.Document) {
	p.work.Replace(d)
	p.notice, p.inputState = "", inputState{checkText: d.Text != ""}
}

// example shows a case, and leads to its steps.
func (p *page) example(c judge.Case) {
	p.replace(work.Write(c))
	p.slide()
	p.walk()
}

func (p *page) undo() {
	p.work.Undo()
	p.inputState = inputState{checkText: p.work.Text != ""}
}

func (p *page) selectTextFault() {
	p.showFields()
	view, start := p.work.View()
	selectText(textID, view, p.work.Err.Span.Start-start, p.work.Err.Span.End-start)
}

func (p *page) onTextInput(e app.Event) {
	content := p.typed(textID)
	if len(content) > work.MaxEditable {
		p.readText(content, p.replace)
		return
	}
	wasPasted, hadFault := e.Get("inputType").String() == "insertFromPaste", p.checkText && p.work.Err != nil
	if wasPasted {
		p.work.Checkpoint()
	}
	p.work.Type(content)
	p.inputState = inputState{checkText: content != "" && (wasPasted || hadFault)}
}

// onTextPaste keeps a large text out of the box, which would take seconds to
// lay it out. It replaces the text, as does any paste over a large one.
func (p *page) onTextPaste(e app.Event) {
	content, fits := pasted(e, work.MaxText)
	switch {
	case !fits:
		p.inputFault = sentence(work.ErrTooLarge)
	case len(content) > work.MaxEditable || p.work.Large():
		p.readText(content, p.replace)
	default:
		return
	}
	e.PreventDefault()
}
