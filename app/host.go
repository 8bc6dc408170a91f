package main

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/work"
)

// A host is all that a part has of the page: the work, and ways to have
// something run. Whatever runs through it is followed by an update and a render.
type host struct {
	*work.Work             // that shows
	own        *work.Work  // the student's, which is the same unless they are looking at someone else's
	ctx        app.Context // lasts as long as the page, unlike a handler's
	commit     func()
	toast      func(message string) // shows a confirmation for a few seconds
}

// noStorage keeps nothing.
type noStorage struct{}

func (noStorage) Get(string) string     { return "" }
func (noStorage) Set(_, _ string) error { return nil }

// borrow shows someone else's work, until giveBack.
func (h *host) borrow(w *work.Work) {
	h.Work = w
	h.afterRender(func() { browser.JumpTo(programID) })
}

func (h *host) giveBack() {
	h.Work = h.own
	h.CatchUp()
}

// on makes an event handler. go-app keeps a node's first handler unless its
// scope changes, so the function must capture nothing that can go stale.
func (h *host) on(handle func(app.Event)) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		handle(e)
		h.commit()
	}
}

// later changes the state from a goroutine.
func (h *host) later(change func()) {
	h.ctx.Dispatch(func(app.Context) {
		change()
		h.commit()
	})
}

// afterRender runs f once the DOM shows the present state.
func (h *host) afterRender(f func()) {
	h.ctx.Defer(func(app.Context) { f() })
}

// copy puts content on the clipboard, and then confirms it.
func (h *host) copy(content, confirmation string) {
	written := browser.Copy(content)
	h.ctx.Async(func() {
		if !written() {
			confirmation = say("copy.refused")
		}
		h.later(func() { h.toast(confirmation) })
	})
}

// button renders a button. Whatever action captures must be in the scope. The
// first paint has no handlers, so there the button is disabled.
func (h *host) button(label string, action func(), scope ...any) app.HTMLButton {
	return plainButton(label).Disabled(app.IsServer).
		OnClick(h.on(func(app.Event) { action() }), label, fmt.Sprint(scope...))
}

// buttonIf renders a button that is not always of use. It stays focusable, so
// that the keyboard's place is not lost when it runs out.
func (h *host) buttonIf(usable bool, label string, action func(), scope ...any) app.HTMLButton {
	if !usable {
		action = func() {}
	}
	return h.button(label, action, usable, scope).Aria("disabled", !usable)
}

// menu renders a choice among texts. Whatever choose captures must be in the scope.
func (h *host) menu(id, label string, options []string, chosen int, choose func(option int), scope ...any) app.UI {
	h.afterRender(func() { browser.SetValue(id, chosen) })
	onChange := h.on(func(e app.Event) { choose(e.Get("target").Get("selectedIndex").Int()) })
	return labelled(id, label, app.Select().ID(id).OnChange(onChange, id, fmt.Sprint(scope...)).Body(each(options, func(i int, option string) app.UI {
		return verbatim(app.Option()).Value(i).Text(option)
	})...))
}

// fileButton renders a button that opens a file picker. Its file arrives as an action.
func (h *host) fileButton(label, pickerID string) app.UI {
	return div("slot",
		h.button(label, func() { browser.Click(pickerID) }),
		app.Input().ID(pickerID).Type("file").Hidden(true),
	)
}
