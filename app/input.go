package main

import (
	"math/rand/v2"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// judgeInput is Judge input, with its buttons and its errors.
type judgeInput struct {
	*host
	refusal fact.Fact // why a file or a paste was not taken
	reading *reading  // under way, or nil
}

// A reading is a large text on its way in. It is abandoned when the part no
// longer points to it.
type reading struct{ done, total int }

const (
	readingID     = "reading"
	casesPickerID = "cases-file"
)

func (in *judgeInput) handle(a browser.Action) {
	in.travel(a, casesHistory, in.Cases, textID)
	switch {
	case a.Is(browser.Pressed, slideID):
		in.refusal = fact.Fact{}
	case receiverOf(a) == textID:
		in.openFile(a.File)
	case a.Is(browser.Edited, textID) && len(a.Edit.Inserted) > work.MaxEditable:
		in.pasteLarge(a.Edit.Inserted)
	case a.Is(browser.Edited, textID):
		in.refusal = fact.Fact{}
		in.Cases.EditText(a.Edit)
		if a.Edit.Pasted {
			in.revealMessages()
		}
	}
}

func (in *judgeInput) load(change history.Change, cases ...judge.Case) {
	in.refusal, in.reading = fact.Fact{}, nil
	in.Cases.Load(change, cases...)
}

func (in *judgeInput) revealMessages() {
	in.afterRender(func() { browser.Reveal(notesID, slideID, textID, faultsID) })
}

func (in *judgeInput) openFile(file browser.File) {
	if file.Others > 0 {
		in.toast(say("file.only-one", file.Name))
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
		if in.Cases.PasteLarge(d); slidMeanwhile {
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
	in.ctx.Async(func() {
		d := parse(func(done int) bool {
			if time.Since(lastPause) > 30*time.Millisecond {
				r.done = done
				browser.SetValue(readingID, done) // A render would take as long as the reading.
				time.Sleep(time.Millisecond)
				lastPause = time.Now()
			}
			return in.reading == r
		})
		in.later(func() {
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
	browser.Show(textID, view)
}

func (in *judgeInput) render() app.UI {
	d, fault := in.Cases.Document(), in.Cases.TextFault()
	box := codeBox(textID, work.MaxShown).Rows(7).ReadOnly(d.Large()).Placeholder(say("text.placeholder")).
		Aria("describedby", faultsID).DataSet("submit", slideID).DataSet("untouched", yesNo(in.Cases.IsUntouchedSample()))
	if fault != nil {
		box = box.Aria("invalid", true)
	}
	if app.IsServer {
		box = box.Body(app.Text(d.Text))
	}
	undo, redo := in.historyButtons(in.Cases)
	return div("stack input",
		div("title-row",
			app.Label().Class("label").For(textID).Body(prose(say("text.title"))),
			verbatim(app.Span()).Class("quiet file").Body(prose(in.Cases.File())),
			div("buttons", undo, redo),
		),
		box,
		div("buttons",
			in.button(say("text.samples"), func() { in.load(history.Samples, judge.Samples()...) }),
			in.button(say("text.random"), func() { in.load(history.Random, suite.Random(rand.New(rand.NewPCG(rand.Uint64(), 0)))) }),
			in.fileButton(say("text.open"), casesPickerID),
			in.button(say("text.clear"), func() { in.load(history.Clear) }),
		),
		text("quiet prospects", tell(prospects(in.Cases))),
		div("stack",
			when(in.reading != nil, func() app.UI { return progress(readingID, say("text.reading"), in.reading.done, in.reading.total) }),
			alert(tell(in.refusal)),
			when(fault != nil, func() app.UI { return in.renderFault(d) }),
		).ID(faultsID),
	)
}

func (in *judgeInput) renderFault(d *work.Document) app.UI {
	message := placed(d.Err.Position, d.Err.Cause)
	if d.Count() > 1 || d.Large() {
		message = say("fault.in-case", d.Count(), d.Err.Line, d.Err.Column, tell(d.Err.Cause))
	}
	return div("error",
		text("", message).Role("alert"),
		when(d.Large() && d.Err.Numbers != nil, func() app.UI { return text("", say("fault.fix-in-grid")) }),
		when(d.Large() && d.Err.Numbers == nil, func() app.UI { return text("", say("fault.fix-in-file")) }),
		div("buttons",
			in.renderWayToMend(d.Err),
			when(d.Err.MayLackTile && !d.Large(), func() app.UI { return in.button(say("fault.is-board", in.Cases.N()), in.Cases.ConfirmBoard) }),
		),
	)
}

// renderWayToMend leads to what is wrong. What is missing gets a line of its own, where no key can join another number.
func (in *judgeInput) renderWayToMend(fault *input.Error) app.UI {
	switch {
	case !in.Cases.LacksALine():
		return in.button(say("fault.show"), func() { in.slide() }).ID(mendID)
	case fault.LacksN:
		return in.button(say("fault.open-line.n"), in.openLine).ID(mendID)
	}
	return in.button(say("fault.open-line.row"), in.openLine).ID(mendID)
}

func (in *judgeInput) openLine() {
	offset := in.Cases.OpenLine()
	in.afterRender(func() { in.selectInText(input.Span{Start: offset, End: offset}) })
}

func placed(at input.Position, cause fact.Fact) string {
	return say("fault.in-text", at.Line, at.Column, tell(cause))
}
