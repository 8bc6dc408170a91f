package main

import (
	_ "embed"
	"path"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/browser"
	"slide2048/internal/coach"
	"slide2048/internal/fact"
	"slide2048/internal/judge"
	"slide2048/internal/work"
)

//go:embed starter.txt
var starter string

// editor is the box for a student's program, and its buttons.
type editor struct {
	*host
	refusal fact.Fact // why a file or a paste was not taken
}

const sourcePickerID = "source-file"

// isSource reports whether a file is meant for the editor, and not as cases.
func isSource(a browser.Action) bool {
	extension := strings.ToLower(path.Ext(a.File.Name))
	return a.Target == sourcePickerID || extension == ".c" || extension == ".cpp"
}

func (e *editor) handle(a browser.Action) {
	e.travel(a, programHistory, e.Program)
	switch {
	case a.Is(browser.Edited, sourceID):
		e.refusal = fact.From(e.Program.Edit(a.Edit))
	case a.Kind == browser.Opened && isSource(a):
		if e.refusal = e.open(a.File); a.Target != sourcePickerID {
			browser.JumpTo(programID)
		}
	}
}

func (e *editor) open(file browser.File) (refusal fact.Fact) {
	text, _ := judge.Decode(file.Content)
	switch {
	case file.Size > coach.MaxSource:
		return fact.From(coach.ErrSourceTooLarge)
	case file.Content == nil:
		return fact.Of("file.unreadable", file.Name)
	case strings.ContainsRune(text, 0):
		return fact.Of("source.binary")
	}
	e.Program.Replace(work.OpeningFile, work.Source{Text: strings.TrimPrefix(work.AsInTextBox(text), "\uFEFF")})
	return fact.Fact{}
}

func (e *editor) update() { browser.Show(sourceID, e.Program.Source().Text) }

func (e *editor) render() app.UI {
	var numbers []byte
	for line := range strings.Count(e.Program.Source().Text, "\n") + 1 {
		numbers = append(strconv.AppendInt(numbers, int64(line+1), 10), '\n')
	}
	undo, redo := e.historyButtons(e.Program)
	return div("stack",
		div("title-row",
			app.Label().Class("label").For(sourceID).Text(say("source.title")),
			div("buttons", undo.Text("↶").Aria("label", say("source.undo")), redo.Text("↷").Aria("label", say("source.redo"))),
		),
		text("quiet", say("source.help")),
		div("editor",
			div("gutter", app.Pre().ID("gutter").Text(numbers)).Aria("hidden", true),
			codeBox(sourceID, coach.MaxSource).Rows(14).OnScroll(func(app.Context, app.Event) { browser.ScrollAlong("gutter", sourceID) }),
		).DataSet("submit", checkID).DataSet("picker", sourcePickerID),
		div("buttons",
			e.button(say("source.starter"), func() { e.Program.Replace(work.Starter, work.Source{Text: starter}) }),
			e.fileButton(say("source.open"), sourcePickerID),
		),
		alert(tell(e.refusal)),
	)
}

// selectLine leads to a line of the source, counted from 1.
func (h *host) selectLine(number int) {
	start := 0
	for line := range strings.Lines(h.Program.Source().Text) {
		if number--; number == 0 {
			browser.SelectText(sourceID, start, start+len(strings.TrimSuffix(line, "\n")))
			return
		}
		start += len(line)
	}
	browser.SelectText(sourceID, start, start)
}
