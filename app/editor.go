package main

import (
	"cmp"
	_ "embed"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

//go:embed starter.txt
var starterCode string

func starter() source.File {
	return source.File{Text: strings.NewReplacer(
		"{{map}}", say("starter.map"), "{{collapse}}", say("starter.collapse"), "{{slide}}", say("starter.slide"), "{{show}}", say("starter.show"),
	).Replace(starterCode)}
}

// editor is where a student's program is written, and its buttons.
type editor struct {
	*host
	refusal fact.Fact // why a file or a paste was not taken
	asked   bool      // for the editor
	isRich  bool      // it has taken the plain box's place
}

const sourcePickerID = "source-file"

// isSource reports whether a file is meant for the editor, and not as cases.
func isSource(a browser.Action) bool {
	_, isProgram := source.LanguageOf(a.File.Name)
	return a.Target == sourcePickerID || isProgram
}

func (e *editor) handle(a browser.Action) {
	e.travel(a, programHistory, e.Program, checkID)
	switch {
	case a.Kind == browser.LanguageChosen:
		e.name()
	case a.Is(browser.Edited, sourceID):
		e.refusal = fact.From(e.Program.Edit(a.Edit))
	case a.Kind == browser.Opened && isSource(a):
		if e.refusal = e.open(a.File); a.Target != sourcePickerID {
			browser.JumpTo(programID)
		}
	}
}

func (e *editor) open(file browser.File) (refusal fact.Fact) {
	if file.Content == nil && file.Size <= source.MaxSize {
		return fact.Of("file.unreadable", file.Name)
	} else if file.Content == nil {
		return fact.From(source.ErrTooLarge)
	}
	opened, err := source.Open(file.Name, file.Content)
	if err == nil {
		e.Program.Replace(history.OpeningFile, opened)
	}
	return fact.From(err)
}

func (e *editor) update() {
	browser.ShowSource(sourceID, e.Program.Source().Text)
	if !e.asked {
		e.asked = true
		e.ctx.Async(func() {
			loaded := browser.LoadEditor() == nil // Without it, the box stays.
			e.later(func() {
				e.isRich = loaded
				e.name()
			})
		})
	}
}

func (e *editor) name() { browser.NameEditor(say("source.title"), say("source.control-character")) }

func (e *editor) save() {
	content, converted := e.Program.Save()
	file := e.Program.Source()
	if browser.Download(cmp.Or(file.Name, "main"+string(file.Language())), content); converted {
		e.toast(say("source.saved-as-utf-8"))
	}
}

func (e *editor) render() app.UI {
	file := e.Program.Source()
	undo, redo := e.historyButtons(e.Program)
	title := app.UI(app.Label().Class("label").For(sourceID).Body(prose(say("source.title"))))
	if e.isRich { // which has its name inside it
		title = text("label", say("source.title"))
	}
	return div("stack",
		div("title-row",
			title,
			verbatim(app.Span()).Class("quiet file").Body(prose(file.Name)),
			div("buttons",
				e.fileButton(say("source.open"), sourcePickerID),
				e.buttonIf(file.Text != "", say("source.save"), e.save),
				e.button(say("source.starter"), func() { e.Program.Replace(history.Starter, starter()) }),
				undo.Body(prose("↶")).Aria("label", say("source.undo")),
				redo.Body(prose("↷")).Aria("label", say("source.redo")),
			),
		),
		div("editor",
			when(!e.isRich, func() app.UI { return codeBox(sourceID, source.MaxSize) }),
			verbatim(app.Div()).ID("editor").Hidden(!e.isRich),
		).DataSet("submit", checkID).DataSet("picker", sourcePickerID),
		alert(tell(e.refusal)),
	)
}
