package main

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/work"
)

// page is the root component. Each embedded struct belongs to the file that
// renders its part.
type page struct {
	app.Compo
	ctx  app.Context // lasts as long as the page, unlike a handler's
	work *work.Work

	shown  map[string]string // what each field holds in the DOM, by id
	notice string            // an error about the page as a whole
	toast  *string           // a passing confirmation

	boardState
	inputState
	stepsState
	outputState
	programState
	keepState
}

// OnInit runs while the static first paint is still in the DOM.
func (p *page) OnInit() {
	p.shown, p.typing = map[string]string{}, noField
	p.load()
	p.adoptEarlyInput()
}

// OnMount runs when the page has replaced the first paint.
func (p *page) OnMount(ctx app.Context) {
	p.ctx = ctx
	p.showFields()
	if shell().Call("resume").Truthy() {
		p.slide()
	}
	p.commit()
	p.lookForCompiler()
}

func (p *page) Render() app.UI {
	return app.Div().ID("page").
		OnDragOver(acceptFiles).
		OnDrop(p.on(p.onDrop)).
		Body(
			app.Header().Body(
				app.H1().Body(app.Img().Src("icons/icon.svg").Alt("").Width(32).Height(32), app.Text("slide2048")),
				text("tagline", "Slide a 2048 board down N times and count the spaces."),
				app.Span().ID("offline").Role("status"), // boot.js writes here
				div("buttons", p.button("Rules", func() { jumpTo("rules") }), p.button("Share", p.share)),
			),
			app.Main().Body(
				div("notices", alert(p.notice), alert(p.storageFault), when(p.work.Visiting, p.renderVisit)),
				div("bench", p.renderBoard(), p.renderResult(), div("panel input", p.renderInput(), p.renderAnswer()), p.renderNotes()),
				p.renderSteps(),
				section("check", "Why is my program rejected?", div("halves", p.renderOutput(), p.renderProgram())),
				p.renderRules(),
				app.Div().Class("toast").Role("status").Body(when(p.toast != nil, func() app.UI { return text("bar", *p.toast) })),
			),
			app.Footer().Body(
				text("", "Everything runs in your browser. Nothing you type leaves this device."),
				app.A().Href("notices.txt").OnClick(leaveToBrowser).Text("Third-party notices"),
			),
		)
}

// on makes an event handler of a function that changes the state. go-app keeps
// a node's first handler unless its scope changes, so the function must read
// the state when it runs, and capture nothing that can go stale.
func (p *page) on(handle func(app.Event)) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		handle(e)
		p.commit()
	}
}

// onSubmitKey runs action on Ctrl+Enter or Cmd+Enter. Other keys commit
// nothing here, because their input event will.
func (p *page) onSubmitKey(action func()) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		if e.Get("key").String() == "Enter" && (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()) {
			e.PreventDefault()
			action()
			p.commit()
		}
	}
}

// later changes the state from a goroutine.
func (p *page) later(change func()) {
	p.ctx.Dispatch(func(app.Context) {
		change()
		p.commit()
	})
}

// afterRender runs f once the DOM shows the present state.
func (p *page) afterRender(f func()) {
	p.ctx.Defer(func(app.Context) { f() })
}

// commit carries the state over to where go-app does not render it.
func (p *page) commit() {
	p.showFields()
	p.save()
	p.leaveLink()
}

// say shows a confirmation for a few seconds.
func (p *page) say(message string) {
	p.toast = &message
	p.ctx.After(3*time.Second, func(app.Context) {
		if p.toast == &message {
			p.toast = nil
		}
	})
}

// copy puts content on the clipboard, and says so.
func (p *page) copy(what, content string) {
	written := writeClipboard(content)
	p.ctx.Async(func() {
		message := "Copied " + what + "."
		if !written() {
			message = "The browser did not allow copying."
		}
		p.later(func() { p.say(message) })
	})
}
