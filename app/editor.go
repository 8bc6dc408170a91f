package main

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

//go:embed starter.txt
var starterCode string

// starter returns the code to begin from, with its comments in the language of a tag.
func starter(tag string) source.File {
	l := words.Languages[tag]
	return source.File{Text: strings.NewReplacer(
		"{{map}}", l.Say("starter.map"), "{{collapse}}", l.Say("starter.collapse"), "{{slide}}", l.Say("starter.slide"), "{{show}}", l.Say("starter.show"),
	).Replace(starterCode)}
}

// isStarter reports whether nothing has been typed into the starter code.
func isStarter(text string) bool {
	return slices.ContainsFunc(languages(), func(tag string) bool { return text == starter(tag).Text })
}

// editor is where a student's program is written, and its buttons.
type editor struct {
	*host
	refusal fact.Fact // why a file or a paste was not taken
	asked   bool      // for the editor
	isRich  bool      // it has taken the plain box's place
}

const sourcePickerID = "source-file"

func (e *editor) handle(a browser.Action) {
	e.travel(a, programHistory, e.Program, checkID)
	switch {
	case a.Kind == browser.LanguageChosen:
		e.name()
	case a.Is(browser.Edited, sourceID):
		e.refusal = fact.From(e.Program.Edit(overStarter(a.Edit)))
	case receiverOf(a) == sourceID:
		if e.refusal = e.open(a.File); a.Target != sourcePickerID {
			browser.JumpTo(programID)
		}
	}
}

// overStarter lets a whole program that is pasted into the untouched starter code take its place.
func overStarter(e history.Edit) history.Edit {
	if e.Pasted && isStarter(e.Before()) && source.Scan(e.Inserted).Find("main", "(") >= 0 {
		e.Head, e.Removed, e.Tail = "", e.Before(), ""
	}
	return e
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

func (h *host) saveProgram() {
	content, isConverted := h.Program.Save()
	file := h.Program.Source()
	browser.Download(cmp.Or(file.Name, "main"+string(file.Language())), content)
	if isConverted {
		h.toast(say("source.saved-as-utf-8"))
	}
}

func (e *editor) render() app.UI {
	file := e.Program.Source()
	undo, redo := e.historyButtons(e.Program)
	title := app.UI(app.Label().Class("label").For(sourceID).Body(prose(say("source.title"))))
	if e.isRich { // which has its name inside it
		title = text("label", say("source.title"))
	}
	return div("stack source",
		div("title-row",
			title,
			verbatim(app.Span()).Class("quiet file").Body(prose(file.Name)),
			div("buttons",
				e.fileButton(say("source.open"), sourcePickerID),
				e.buttonIf(file.Text != "", say("source.save"), e.saveProgram),
				e.button(say("source.starter"), func() { e.Program.Replace(history.Starter, starter(language)) }),
				undo.Body(prose("↶")).Aria("label", say("source.undo")),
				redo.Body(prose("↷")).Aria("label", say("source.redo")),
			),
		),
		div("editor",
			when(!e.isRich, func() app.UI { return codeBox(sourceID, source.MaxSize) }),
			verbatim(app.Div()).ID("editor").Hidden(!e.isRich),
		).DataSet("submit", checkID).DataSet("picker", sourcePickerID),
		when(e.isRich, e.renderKeys),
		e.renderInvitation(),
		alert(tell(e.refusal)),
	)
}

// renderInvitation tells someone who has a program where it goes.
func (e *editor) renderInvitation() app.UI {
	var invitation fact.Fact
	switch text := e.Program.Source().Text; {
	case text == "":
		invitation = fact.Of("source.paste-here")
	case isStarter(text):
		invitation = fact.Of("source.paste-over")
	}
	return when(!invitation.IsZero(), func() app.UI { return text("invitation", tell(invitation)) })
}

// renderKeys renders those that a phone's keyboard hides. They leave the focus, and so that keyboard, where it is.
func (e *editor) renderKeys() app.UI {
	keepFocus := func(_ app.Context, event app.Event) { event.PreventDefault() }
	return verbatim(div("keys", each(strings.Fields("Tab { } [ ] ( ) ;"), func(_ int, key string) app.UI {
		return e.button(key, func() { browser.TypeKey(key) }).OnMouseDown(keepFocus)
	})...)).Role("group").Aria("label", say("source.key-row"))
}
