package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/work"
)

// A part is a piece of the page.
type part interface{ render() app.UI }

// A handler is a part that acts on what web/boot/actions.js records.
type handler interface{ handle(browser.Action) }

// An updater is a part with something to do after every change, and before the
// page is rendered: fields to fill, or a result that is too slow for each frame.
type updater interface{ update() }

// page is the only go-app component. It lays out the parts, and passes actions on.
type page struct {
	app.Compo
	host  *host
	parts []part

	header, board, result, input, notes, answer part
	steps, output, rules, toasts                part
	link                                        *link
	workspace                                   *workspace
	class                                       *classView
}

func newPage(storage history.Storage) *page {
	p, n := &page{}, &toasts{}
	h := &host{Work: work.Open(storage), commit: p.commit, toast: n.toast}
	p.host, n.host, h.own = h, h, h.Work
	add := func(added part) part {
		p.parts = append(p.parts, added)
		return added
	}
	p.workspace = newWorkspace(h)
	p.link, p.class = &link{host: h, workspace: p.workspace}, newClassView(h, p.workspace)
	p.header, p.toasts = add(&header{h}), add(n)
	add(p.class) // It gives a borrowed work back before a link is opened.
	add(p.link)
	p.board, p.result, p.answer = add(&board{host: h}), add(&result{h}), add(&answer{host: h})
	p.input, p.notes = add(&judgeInput{host: h}), add(&notes{h})
	p.steps, p.output, p.rules = add(&steps{host: h}), add(&output{host: h}), add(&rules{h})
	add(p.workspace)
	return p
}

// OnMount runs when the page has replaced the first paint.
func (p *page) OnMount(ctx app.Context) {
	p.host.ctx = ctx
	draft, actions := browser.EarlyWork()
	p.host.TakeDraft(draft)
	for _, a := range actions {
		p.handle(a)
	}
	p.commit()
	browser.Listen(func(a browser.Action) { p.host.later(func() { p.handle(a) }) })
}

func (p *page) handle(a browser.Action) {
	switch a.Kind {
	case browser.Stored:
		p.host.CatchUp()
	case browser.LanguageChosen:
		language = a.Target
	}
	for _, part := range p.parts {
		if h, ok := part.(handler); ok {
			h.handle(a)
		}
	}
}

func (p *page) commit() {
	for _, part := range p.parts {
		if u, ok := part.(updater); ok {
			u.update()
		}
	}
}

func (p *page) Render() app.UI {
	return app.Div().ID("page").Body(
		p.header.render(),
		app.Main().Body(
			div("own",
				p.link.render(),
				div("bench", p.board.render(), p.result.render(), div("panel side", p.input.render(), p.answer.render()), p.notes.render()),
				p.steps.render(),
				section(programID, say("check.title"),
					p.class.renderOpened(),
					p.workspace.render(),
					p.output.render(),
				).Class("program"),
				p.rules.render(),
			).Hidden(p.class.showsTable()),
			p.class.render(),
			p.toasts.render(),
		),
		app.Footer().Body(
			text("", say("page.privacy")),
			app.A().Href("#"+classID).OnClick(browser.LeaveToBrowser).Hidden(p.class.showsTable()).Body(prose(say("class.title"))),
			app.A().Href("notices.txt").Target("_blank").OnClick(browser.LeaveToBrowser).Body(prose(say("page.notices"))),
		),
	)
}
