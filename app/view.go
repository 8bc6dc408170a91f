package main

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/judge"
)

// This file holds the small pieces that all parts of the page are made of.

func div(class string, children ...app.UI) app.HTMLDiv {
	return app.Div().Class(class).Body(children...)
}

func text(class, content string) app.HTMLP { return app.P().Class(class).Text(content) }

// when renders its content only if the condition holds. It always takes one
// place among its siblings: go-app matches nodes by position, and a field that
// changed position would lose its text and focus.
func when(condition bool, render func() app.UI) app.UI {
	if !condition {
		return div("slot")
	}
	return div("slot", render())
}

// each renders a list.
func each[T any](items []T, render func(i int, item T) app.UI) []app.UI {
	nodes := make([]app.UI, len(items))
	for i, item := range items {
		nodes[i] = render(i, item)
	}
	return nodes
}

func section(id, title string, children ...app.UI) app.HTMLSection {
	heading := app.H2().ID(id).TabIndex(-1).Text(title)
	return app.Section().Aria("labelledby", id).Body(append([]app.UI{heading}, children...)...)
}

// alert renders an error, or nothing for an empty message.
func alert(message string) app.UI {
	return when(message != "", func() app.UI { return text("error", message).Role("alert") })
}

// sentence words an error for the page.
func sentence(err error) string {
	message := strings.TrimRight(err.Error(), ".")
	if !strings.HasSuffix(message, "?") {
		message += "."
	}
	return strings.ToUpper(message[:1]) + message[1:]
}

// button renders a button. Whatever action captures must be in the scope.
func (p *page) button(label string, action func(), scope ...any) app.HTMLButton {
	return app.Button().Type("button").Text(label).
		OnClick(p.on(func(app.Event) { action() }), label, fmt.Sprint(scope...))
}

// buttonIf renders a button that is not always of use. It stays focusable, so
// that the keyboard's place is not lost when it runs out.
func (p *page) buttonIf(usable bool, label string, action func()) app.HTMLButton {
	if !usable {
		action = func() {}
	}
	return p.button(label, action, usable).Aria("disabled", !usable)
}

// codeBox renders a text box that leaves its content alone.
func codeBox(id string) app.HTMLTextarea {
	return app.Textarea().ID(id).Wrap("off").Spellcheck(false).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off")
}

// numberField renders a field for which phones show their numeric keypad.
func numberField(id string) app.HTMLInput {
	return app.Input().ID(id).Type("text").Attr("inputmode", "numeric").Attr("autocomplete", "off")
}

// listing renders preformatted text under a caption.
func listing(caption, content string) app.UI {
	return div("listing", text("caption", caption), app.Pre().Text(content))
}

// comparison renders two outputs with their white space made visible.
func comparison(expected, got string) app.UI {
	return div("listings", listing("Expected", judge.Reveal(expected)), listing("Got", judge.Reveal(got)))
}

func progress(label string, done, total int) app.UI {
	bar := app.Progress().Aria("label", label)
	if total > 0 {
		bar = bar.Max(total).Value(done)
	}
	return div("progress", bar, text("quiet", label))
}
