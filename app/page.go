package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/boardview"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/classview"
	"slide2048/internal/page/history"
	"slide2048/internal/page/programview"
	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
)

// page is the only go-app component. It shows the view that the address names, and passes actions on.
type page struct {
	app.Compo
	host *ui.Host
	desk *work.Desk
	at   address

	board   *board
	program *programview.View
	class   *classview.View
	link    *link
	toasts  *toasts
}

func newPage(storage history.Storage, first view) *page {
	p := &page{host: &ui.Host{}, desk: work.NewDesk(work.Open(storage)), at: address{view: first}}
	p.toasts = newToasts(p.host, p.desk)
	p.host.Update, p.host.Toast = p.update, p.toasts.toast
	p.host.Listen(browser.Stored, ui.AnyTarget, func(browser.Action) { p.desk.CatchUp() })
	p.host.Listen(browser.LanguageChosen, ui.AnyTarget, func(a browser.Action) { ui.Language = a.Target })
	p.host.Listen(browser.Linked, ui.AnyTarget, func(a browser.Action) { p.route(a.Target) })
	p.host.OnPress(writeID, func() {
		p.route(p.at.in(programView).fragment())
		p.program.Begin()
	})

	p.board = newBoard(boardview.New(p.host, p.desk))
	p.program = programview.New(p.host, p.desk, func(failing judge.Case) {
		p.goTo(p.at.in(boardView))
		p.board.WalkThrough(history.Failing, failing)
	})
	p.class = classview.New(p.host, p.program)
	p.link = &link{Host: p.host, desk: p.desk, check: p.program.CheckNow, leave: func() { p.goTo(address{view: p.at.view}) }}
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
		var owner view
		a.Target, owner = receiverOf(a)
		if isInARow := p.at.view == classView && owner == programView; owner != p.at.view && !isInARow {
			p.goTo(p.at.in(owner))
		}
	}
	p.host.Deliver(a)
}

// goTo shows a view at once, and then lets the browser's address follow.
func (p *page) goTo(to address) {
	p.route(to.fragment())
	browser.GoTo(to.fragment())
}

func (p *page) route(fragment string) {
	was := p.at
	p.at = parseAddress(fragment)
	if p.at.view != was.view && browser.IsReady() {
		browser.ScrollToTop()
	}
	p.class.Route(fragment)
	if p.at.link != was.link {
		p.link.open(p.at.link)
	}
}

func (p *page) update() {
	p.class.Update()
	p.board.update()
	p.program.Update()
}

func (p *page) Render() app.UI {
	shown := p.at.view
	if p.class.ShowsAProgram() { // A student's row shows in the workspace.
		shown = programView
	}
	pane := func(v view, children ...app.UI) app.UI {
		return ui.Div("view", children...).DataSet("view", v).Hidden(v != shown)
	}
	return app.Div().ID("page").DataSet("shows", shown).Body(
		renderHeader(p.at),
		app.Main().Body(
			p.link.render(),
			pane(boardView, p.board.Render(p.board.render())),
			pane(programView, p.program.Render(p.class.RenderOpened())),
			pane(classView, p.class.Render()),
			p.toasts.render(),
		),
		renderFooter(),
	)
}
