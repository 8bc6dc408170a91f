package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/boardview"
	"slide2048/internal/page/classview"
	"slide2048/internal/page/programview"
	"slide2048/internal/page/ui"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/work"
)

// page is the only go-app component. It lays out the views, and passes actions on.
type page struct {
	app.Compo
	host *ui.Host
	desk *work.Desk

	board   *board
	program *programview.View
	class   *classview.View
	link    *link
	toasts  *toasts
}

const (
	writeID   = "write"
	programID = "program"
)

func newPage(storage history.Storage) *page {
	p := &page{host: &ui.Host{}, desk: work.NewDesk(work.Open(storage))}
	p.toasts = newToasts(p.host, p.desk)
	p.host.Update, p.host.Toast = p.update, p.toasts.toast
	p.host.Listen(browser.Stored, ui.AnyTarget, func(browser.Action) { p.desk.CatchUp() })
	p.host.Listen(browser.LanguageChosen, ui.AnyTarget, func(a browser.Action) { ui.Language = a.Target })
	p.host.Listen(browser.Linked, ui.AnyTarget, func(a browser.Action) {
		p.class.Route(a.Target)
		p.link.open(a.Target)
	})
	p.host.OnPress(writeID, func() {
		p.host.AfterRender(func() { browser.JumpTo(programID) })
		p.program.Begin()
	})
	p.board = newBoard(boardview.New(p.host, p.desk))
	p.program = programview.New(p.host, p.desk, func(c judge.Case) { p.board.WalkThrough(history.Failing, c) })
	p.class = classview.New(p.host, p.program)
	p.link = &link{Host: p.host, desk: p.desk, program: p.program}
	return p
}

// OnMount runs when the page has replaced the first paint.
func (p *page) OnMount(ctx app.Context) {
	p.host.Context = ctx
	draft, actions := browser.EarlyWork()
	p.desk.TakeDraft(draft)
	for _, a := range actions {
		p.handle(a)
	}
	p.update()
	browser.Listen(func(a browser.Action) { p.host.Later(func() { p.handle(a) }) })
}

func (p *page) handle(a browser.Action) {
	if a.Kind == browser.Opened {
		a.Target = receiverOf(a)
	}
	p.host.Deliver(a)
}

func (p *page) update() {
	p.class.Update()
	p.board.update()
	p.program.Update()
}

func (p *page) Render() app.UI {
	return app.Div().ID("page").Body(
		(&header{p.board.View}).render(),
		app.Main().Body(
			p.board.Render(p.link.render(), p.board.render(), func(output app.UI) app.UI {
				return ui.Section(programID, ui.Say("check.title"), p.class.RenderOpened(), p.program.Render(), output).Class("program")
			}).Hidden(p.class.ShowsTable()),
			p.class.Render(),
			p.toasts.render(),
		),
		app.Footer().Body(
			ui.Text("", ui.Say("page.privacy")),
			app.A().Href("#class").OnClick(browser.LeaveToBrowser).Hidden(p.class.ShowsTable()).Body(ui.Prose(ui.Say("class.title"))),
			app.A().Href("notices.txt").Target("_blank").OnClick(browser.LeaveToBrowser).Body(ui.Prose(ui.Say("page.notices"))),
		),
	)
}
