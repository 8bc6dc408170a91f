package boardview

import (
	"math/rand/v2"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// judgeInput is Judge input, with its buttons and its errors.
type judgeInput struct {
	*host
	refusal fact.Fact // why a file or a paste was not taken
	reading *reading  // a large text that is being read, or nil
}

// A reading is a large text on its way in. It is abandoned when the part no
// longer points to it.
type reading struct{ done, total int }

const (
	readingID     = "reading"
	casesPickerID = "cases-file"
)

func newJudgeInput(h *host) *judgeInput {
	in := &judgeInput{host: h}
	h.OnUndoKeys("cases", TextID, func() history.Traveller { return h.Cases })
	h.OnPress(SlideID, func() { in.refusal = fact.Fact{} })
	h.OnFile(TextID, in.openFile)
	h.OnEdit(TextID, in.edit)
	h.Listen(browser.Left, TextID, func(browser.Action) { h.Cases.Leave() })
	return in
}

func (in *judgeInput) edit(e history.Edit) {
	if len(e.Inserted) > work.MaxEditable {
		in.pasteLarge(e.Inserted)
		return
	}
	in.refusal = fact.Fact{}
	in.Cases.EditText(e)
	if e.Pasted {
		in.revealMessages()
	}
}

func (in *judgeInput) load(change history.Change, cases ...judge.Case) {
	in.refusal, in.reading = fact.Fact{}, nil
	in.Cases.Load(change, cases...)
}

func (in *judgeInput) revealMessages() {
	in.AfterRender(func() { browser.Reveal(notesID, SlideID, TextID, FaultsID) })
}

func (in *judgeInput) openFile(file browser.File) {
	if file.Others > 0 {
		in.Toast(ui.Say("file.only-one", file.Name))
	}
	if file.Content == nil && file.Size <= work.MaxText {
		in.refusal = fact.Of("file.unreadable", file.Name)
		in.revealMessages()
		return
	}
	n := in.Cases.N()
	in.read(file.Size, func(pause work.Pause) *work.Document {
		return work.ReadFile(file.Content, n, pause)
	}, func(d *work.Document) {
		in.Cases.OpenFile(file.Name, d)
		in.slide()
	})
}

func (in *judgeInput) pasteLarge(content string) {
	n, showings := in.Cases.N(), in.Cases.Showings()
	in.read(len(content), func(pause work.Pause) *work.Document { return work.Read(content, n, pause) }, func(d *work.Document) {
		slidMeanwhile := in.Cases.Slid() && in.Cases.Showings() != showings
		in.Cases.PasteLarge(d)
		if slidMeanwhile {
			in.slide()
		}
	})
}

// read runs parse and then use: at once for a small text, and else in the
// background. The wasm shares the page's only thread, so parse pauses for frames.
func (in *judgeInput) read(size int, parse func(work.Pause) *work.Document, use func(*work.Document)) {
	in.refusal, in.reading = fact.Fact{}, nil
	in.revealMessages()
	if size > work.MaxText {
		in.refusal = fact.From(work.ErrTooLarge)
		return
	}
	if size <= work.MaxEditable {
		use(parse(nil))
		return
	}
	r, lastPause := &reading{total: size}, time.Now()
	in.reading = r
	in.Context.Async(func() {
		d := parse(func(done int) bool {
			if time.Since(lastPause) > 30*time.Millisecond {
				r.done = done
				browser.SetValue(readingID, done) // A render would take as long as the reading.
				time.Sleep(time.Millisecond)
				lastPause = time.Now()
			}
			return in.reading == r
		})
		in.Later(func() {
			if in.reading == r {
				in.reading = nil
				use(d)
				in.revealMessages()
			}
		})
	})
}

func (in *judgeInput) update() {
	view, _ := in.Cases.View()
	browser.Show(TextID, view)
}

func (in *judgeInput) render() app.UI {
	d, fault := in.Cases.Document(), in.Cases.TextFault()
	box := ui.CodeBox(TextID, work.MaxShown).Rows(7).ReadOnly(d.Large()).Placeholder(ui.Say("text.placeholder")).
		Aria("describedby", FaultsID).DataSet("submit", SlideID).DataSet("untouched", ui.YesNo(in.Cases.IsUntouchedSample()))
	if fault != nil {
		box = box.Aria("invalid", true)
	}
	if app.IsServer {
		box = box.Body(app.Text(d.Text))
	}
	undo, redo := in.HistoryButtons(in.Cases)
	return ui.Div("stack input",
		ui.Div("title-row",
			app.Label().Class("label").For(TextID).Body(ui.Prose(ui.Say("text.title"))),
			ui.Verbatim(app.Span()).Class("quiet file").Body(ui.Prose(in.Cases.File())),
			ui.Div("buttons", undo, redo),
		),
		box,
		ui.Div("buttons",
			in.Button(ui.Say("text.samples"), func() { in.load(history.Samples, judge.Samples()...) }),
			in.Button(ui.Say("text.random"), func() { in.load(history.Random, suite.Random(rand.New(rand.NewPCG(rand.Uint64(), 0)))) }),
			in.FileButton(ui.Say("text.open"), casesPickerID),
			in.Button(ui.Say("text.clear"), func() { in.load(history.Clear) }),
		),
		ui.Text("quiet prospects", ui.Tell(ui.Prospects(in.Cases))),
		ui.Div("stack",
			ui.When(in.reading != nil, func() app.UI {
				return ui.Progress(readingID, ui.Say("text.reading"), in.reading.done, in.reading.total)
			}),
			ui.Alert(ui.Tell(in.refusal)),
			ui.When(fault != nil, func() app.UI { return in.renderFault(d) }),
		).ID(FaultsID),
	)
}

func (in *judgeInput) renderFault(d *work.Document) app.UI {
	message := placed(d.Err.Position, d.Err.Cause)
	if d.Count() > 1 || d.Large() {
		message = ui.Say("fault.in-case", d.Count(), d.Err.Line, d.Err.Column, ui.Tell(d.Err.Cause))
	}
	return ui.Div("error",
		ui.Text("", message).Role("alert"),
		ui.When(d.Large() && d.Err.Numbers != nil, func() app.UI { return ui.Text("", ui.Say("fault.fix-in-grid")) }),
		ui.When(d.Large() && d.Err.Numbers == nil, func() app.UI { return ui.Text("", ui.Say("fault.fix-in-file")) }),
		ui.Div("buttons",
			in.renderWayToMend(d.Err),
			ui.When(d.Err.MayLackTile && !d.Large(), func() app.UI {
				return in.Button(ui.Say("fault.is-board", in.Cases.N()), in.Cases.ConfirmBoard)
			}),
		),
	)
}

// renderWayToMend leads to what is wrong. What is missing gets a line of its own, where no key can join another number.
func (in *judgeInput) renderWayToMend(fault *input.Error) app.UI {
	switch {
	case !in.Cases.LacksALine():
		return in.Button(ui.Say("fault.show"), func() { in.slide() }).ID(mendID)
	case fault.LacksN:
		return in.Button(ui.Say("fault.open-line.n"), in.openLine).ID(mendID)
	}
	return in.Button(ui.Say("fault.open-line.row"), in.openLine).ID(mendID)
}

func (in *judgeInput) openLine() {
	offset := in.Cases.OpenLine()
	in.AfterRender(func() { in.selectInText(input.Span{Start: offset, End: offset}) })
}

func placed(at input.Position, cause fact.Fact) string {
	return ui.Say("fault.in-text", at.Line, at.Column, ui.Tell(cause))
}
