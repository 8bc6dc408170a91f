package programview

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

//go:embed starter.txt
var starterCode string

// starter returns the code to begin from, with its comments in the language of a tag.
func starter(tag string) source.File {
	l := words.Languages[tag]
	return source.File{Text: strings.NewReplacer(
		"{{map}}", l.Say("starter.map"),
		"{{collapse}}", l.Say("starter.collapse"),
		"{{slide}}", l.Say("starter.slide"),
		"{{show}}", l.Say("starter.show"),
	).Replace(starterCode)}
}

// isStarter reports whether nothing has been typed into the starter code.
func isStarter(text string) bool {
	return slices.ContainsFunc(ui.Languages(), func(tag string) bool { return text == starter(tag).Text })
}

// editor is where a student's program is written, and its buttons.
type editor struct {
	*host
	refusal fact.Fact // why a file or a paste was not taken
	asked   bool      // the download of CodeMirror has been started
	isRich  bool      // it has taken the plain box's place
}

// programHistory is the name by which the keys for Undo and Redo find it.
const programHistory = "program"

func newEditor(h *host) *editor {
	e := &editor{host: h}
	h.OnUndoKeys(programHistory, checkID, func() history.Traveller { return h.Program })
	h.Listen(browser.LanguageChosen, ui.AnyTarget, func(browser.Action) { e.name() })
	h.OnEdit(SourceID, func(edit history.Edit) { e.refusal = fact.From(h.Program.Edit(overStarter(edit))) })
	h.OnFile(SourceID, func(file browser.File) { e.refusal = e.open(file) })
	return e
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
	browser.ShowSource(SourceID, e.Program.Source().Text)
	if !e.asked {
		e.asked = true
		e.Context.Async(func() {
			loaded := browser.LoadEditor() == nil // Without it, the box stays.
			e.Later(func() {
				e.isRich = loaded
				e.name()
			})
		})
	}
}

func (e *editor) name() {
	browser.NameEditor(ui.Say("source.title"), ui.Say("source.control-character"))
}

func (h *host) saveProgram() {
	content, isConverted := h.Program.Save()
	file := h.Program.Source()
	browser.Download(cmp.Or(file.Name, "main"+string(file.Language())), content)
	if isConverted {
		h.Toast(ui.Say("source.saved-as-utf-8"))
	}
}

func (e *editor) render() app.UI {
	file := e.Program.Source()
	undo, redo := e.HistoryButtons(e.Program)
	title := app.UI(app.Label().Class("label").For(SourceID).Body(ui.Prose(ui.Say("source.title"))))
	if e.isRich { // which has its name inside it
		title = ui.Text("label", ui.Say("source.title"))
	}
	return ui.Div("stack source",
		ui.Div("title-row",
			title,
			ui.Verbatim(app.Span()).Class("quiet file").Body(ui.Prose(file.Name)),
			ui.Div("buttons",
				e.FileButton(ui.Say("source.open"), PickerID),
				e.ButtonIf(file.Text != "", ui.Say("source.save"), e.saveProgram),
				e.Button(ui.Say("source.starter"), func() { e.Program.Replace(history.Starter, starter(ui.Language)) }),
				undo.Body(ui.Prose("↶")).Aria("label", ui.Say("source.undo")),
				redo.Body(ui.Prose("↷")).Aria("label", ui.Say("source.redo")),
			),
		),
		ui.Div("editor",
			ui.When(!e.isRich, func() app.UI { return ui.CodeBox(SourceID, source.MaxSize) }),
			ui.Verbatim(app.Div()).ID("editor").Hidden(!e.isRich),
		).DataSet("submit", checkID).DataSet("picker", PickerID),
		ui.When(e.isRich, e.renderKeys),
		e.renderInvitation(),
		ui.Alert(ui.Tell(e.refusal)),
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
	return ui.When(!invitation.IsZero(), func() app.UI { return ui.Text("invitation", ui.Tell(invitation)) })
}

// renderKeys renders those that a phone's keyboard hides. They leave the focus, and so that keyboard, where it is.
func (e *editor) renderKeys() app.UI {
	keepFocus := func(_ app.Context, event app.Event) { event.PreventDefault() }
	return ui.Verbatim(ui.Div("keys", ui.Each(strings.Fields("Tab { } [ ] ( ) ;"), func(_ int, key string) app.UI {
		return e.Button(key, func() { browser.TypeKey(key) }).OnMouseDown(keepFocus)
	})...)).Role("group").Aria("label", ui.Say("source.key-row"))
}
