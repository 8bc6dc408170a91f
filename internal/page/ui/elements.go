package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
)

// This file holds the small pieces that all parts of the page are made of.

// Div renders a group.
func Div(class string, children ...app.UI) app.HTMLDiv {
	return app.Div().Class(class).Body(children...)
}

// Text renders a paragraph.
func Text(class, content string) app.HTMLP { return app.P().Class(class).Body(Prose(content)) }

// When renders its content only if the condition holds. It always takes one
// place among its siblings: go-app matches nodes by position, and a field that
// changed position would lose its text and focus.
func When(condition bool, render func() app.UI) app.UI {
	if !condition {
		return Div("slot")
	}
	return Div("slot", render())
}

// Each renders a list.
func Each[T any](items []T, render func(i int, item T) app.UI) []app.UI {
	nodes := make([]app.UI, len(items))
	for i, item := range items {
		nodes[i] = render(i, item)
	}
	return nodes
}

// Section renders a region with its heading.
func Section(id, title string, children ...app.UI) app.HTMLSection {
	heading := app.H2().ID(id).TabIndex(-1).Body(Prose(title))
	return app.Section().Aria("labelledby", id).Body(append([]app.UI{heading}, children...)...)
}

// Alert renders an error, or nothing for an empty message.
func Alert(message string) app.UI {
	return When(message != "", func() app.UI { return Text("error", message).Role("alert") })
}

// PlainButton has a tabindex, without which Safari would not focus it at a click.
func PlainButton(label string) app.HTMLButton {
	return app.Button().Type("button").TabIndex(0).Body(Prose(label))
}

// ActionButton renders a button that can be pressed before the wasm runs. Its
// press arrives as an action.
func ActionButton(id, label string) app.HTMLButton {
	return PlainButton(label).ID(id).DataSet("action", id)
}

// YesNo is the value of a data attribute.
func YesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// CodeBox renders a text box that leaves its content alone. A paste of more
// characters than it has room for goes straight to the app.
func CodeBox(id string, room int) app.HTMLTextarea {
	return Verbatim(app.Textarea()).ID(id).Wrap("off").Spellcheck(false).DataSet("room", room).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off")
}

// NumberField renders a field for which phones show their numeric keypad.
func NumberField(id string) app.HTMLInput {
	return app.Input().ID(id).Type("text").Attr("inputmode", "numeric").Attr("autocomplete", "off")
}

// DecimalField is numberField for a number that need not be whole.
func DecimalField(id string, isRefused bool) app.HTMLInput {
	field := NumberField(id).Attr("inputmode", "decimal")
	if isRefused {
		return field.Aria("invalid", true)
	}
	return field
}

// Labelled renders a control with its name.
func Labelled(id, label string, control app.UI) app.UI {
	return Div("labelled", app.Label().For(id).Body(Prose(label)), control)
}

// Pre renders a box for preformatted text.
func Pre() app.HTMLPre { return Verbatim(app.Pre()) }

// Listing renders preformatted text under a caption.
func Listing(caption, content string) app.UI {
	return Div("listing", Text("caption", caption), Pre().Body(Prose(content)))
}

// Comparison renders two outputs with their white space made visible.
func Comparison(expected, got string) app.UI {
	return Div("listings",
		Listing(Say("listing.expected"), judge.Reveal(expected)),
		Listing(Say("listing.got"), cmp.Or(judge.Reveal(got), Say("listing.nothing"))),
	)
}

// Progress renders a bar with its label. With a total of 0, it only shows that something is going on.
func Progress(id, label string, done, total int) app.UI {
	bar := app.Progress().ID(id).Aria("label", label)
	if total > 0 {
		bar = bar.Max(total).Value(done)
	}
	return Div("progress", bar, Text("quiet", label))
}
