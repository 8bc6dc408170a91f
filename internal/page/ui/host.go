// Package ui is what the page's three views share: its widgets, its words, and the Host that their parts run through.
package ui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
)

// A Host is what each part has of the page: ways to hear of its own actions, and to have something run.
// Whatever runs through it is followed by an update and a render.
type Host struct {
	Context app.Context          // lasts as long as the page, unlike a handler's
	Update  func()               // brings every part up to date
	Toast   func(message string) // shows a confirmation for a few seconds

	listeners map[subject][]func(browser.Action)
}

type subject struct {
	kind   browser.ActionKind
	target string
}

// AnyTarget is for the kinds of action that concern the whole page.
const AnyTarget = ""

// Listen has the actions of one kind on one target handed to a function.
func (h *Host) Listen(kind browser.ActionKind, target string, listener func(browser.Action)) {
	if h.listeners == nil {
		h.listeners = map[subject][]func(browser.Action){}
	}
	h.listeners[subject{kind, target}] = append(h.listeners[subject{kind, target}], listener)
}

// OnPress is Listen for an ActionButton.
func (h *Host) OnPress(id string, action func()) {
	h.Listen(browser.Pressed, id, func(browser.Action) { action() })
}

// OnEdit is Listen for a field.
func (h *Host) OnEdit(id string, take func(history.Edit)) {
	h.Listen(browser.Edited, id, func(a browser.Action) { take(a.Edit) })
}

// OnFile is Listen for the files that a field receives.
func (h *Host) OnFile(id string, open func(browser.File)) {
	h.Listen(browser.Opened, id, func(a browser.Action) { open(a.File) })
}

// Deliver hands an action to those that listen for it.
func (h *Host) Deliver(a browser.Action) {
	for _, target := range slices.Compact([]string{AnyTarget, a.Target}) {
		for _, listener := range h.listeners[subject{a.Kind, target}] {
			listener(a)
		}
	}
}

// On makes an event handler. go-app keeps a node's first handler unless its
// scope changes, so the function must capture nothing that can go stale.
func (h *Host) On(handle func(app.Event)) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		handle(e)
		h.Update()
	}
}

// Later changes the state from a goroutine.
func (h *Host) Later(change func()) {
	h.Context.Dispatch(func(app.Context) {
		change()
		h.Update()
	})
}

// AfterRender runs f once the DOM shows the present state.
func (h *Host) AfterRender(f func()) {
	h.Context.Defer(func(app.Context) { f() })
}

// Copy puts content on the clipboard, and then confirms it.
func (h *Host) Copy(content, confirmation string) {
	written := browser.Copy(content)
	h.Context.Async(func() {
		if !written() {
			confirmation = Say("copy.refused")
		}
		h.Later(func() { h.Toast(confirmation) })
	})
}

// Button renders a button. Whatever action captures must be in the scope. The
// first paint has no handlers, so there the button is disabled.
func (h *Host) Button(label string, action func(), scope ...any) app.HTMLButton {
	return PlainButton(label).Disabled(app.IsServer).
		OnClick(h.On(func(app.Event) { action() }), label, fmt.Sprint(scope...))
}

// ButtonIf renders a button that is not always of use. It stays focusable, so
// that the keyboard's place is not lost when it runs out.
func (h *Host) ButtonIf(usable bool, label string, action func(), scope ...any) app.HTMLButton {
	if !usable {
		action = func() {}
	}
	return h.Button(label, action, usable, scope).Aria("disabled", !usable)
}

// Menu renders a choice among texts. Whatever choose captures must be in the scope.
func (h *Host) Menu(id, label string, options []string, chosen int, choose func(option int), scope ...any) app.UI {
	h.AfterRender(func() { browser.SetValue(id, chosen) })
	onChange := h.On(func(e app.Event) { choose(e.Get("target").Get("selectedIndex").Int()) })
	items := Each(options, func(i int, option string) app.UI { return Verbatim(app.Option()).Value(i).Text(option) })
	return Labelled(id, label, app.Select().ID(id).OnChange(onChange, id, fmt.Sprint(scope...)).Body(items...))
}

// FileButton renders a button that opens a file picker. Its file arrives as an action.
func (h *Host) FileButton(label, pickerID string) app.UI {
	return Div("slot",
		h.Button(label, func() { browser.Click(pickerID) }),
		app.Input().ID(pickerID).Type("file").Hidden(true),
	)
}
