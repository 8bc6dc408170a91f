package main

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/work"
)

// This file holds the small pieces that all parts of the page are made of.

func div(class string, children ...app.UI) app.HTMLDiv {
	return app.Div().Class(class).Body(children...)
}

func text(class, content string) app.HTMLP { return app.P().Class(class).Body(prose(content)) }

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
	heading := app.H2().ID(id).TabIndex(-1).Body(prose(title))
	return app.Section().Aria("labelledby", id).Body(append([]app.UI{heading}, children...)...)
}

// alert renders an error, or nothing for an empty message.
func alert(message string) app.UI {
	return when(message != "", func() app.UI { return text("error", message).Role("alert") })
}

// plainButton has a tabindex, without which Safari would not focus it at a click.
func plainButton(label string) app.HTMLButton {
	return app.Button().Type("button").TabIndex(0).Body(prose(label))
}

// actionButton renders a button that can be pressed before the wasm runs. Its
// press arrives as an action.
func actionButton(id, label string) app.HTMLButton {
	return plainButton(label).ID(id).DataSet("action", id)
}

// caseName tells which case is selected, if there are several. Those after a fault cannot be counted.
func caseName(cases *work.Cases) app.UI {
	d := cases.Document()
	name := say("case.name", cases.Selected()+1, d.Count())
	if d.Err != nil {
		name = say("case.number", cases.Selected()+1)
	}
	return when(d.Count() > 1, func() app.UI { return text("quiet", name) })
}

func yesNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// codeBox renders a text box that leaves its content alone. A paste of more
// characters than it has room for goes straight to the app.
func codeBox(id string, room int) app.HTMLTextarea {
	return verbatim(app.Textarea()).ID(id).Wrap("off").Spellcheck(false).DataSet("room", room).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off")
}

// numberField renders a field for which phones show their numeric keypad.
func numberField(id string) app.HTMLInput {
	return app.Input().ID(id).Type("text").Attr("inputmode", "numeric").Attr("autocomplete", "off")
}

// decimalField is numberField for a number that need not be whole.
func decimalField(id string, isRefused bool) app.HTMLInput {
	field := numberField(id).Attr("inputmode", "decimal")
	if isRefused {
		return field.Aria("invalid", true)
	}
	return field
}

// labelled renders a control with its name.
func labelled(id, label string, control app.UI) app.UI {
	return div("labelled", app.Label().For(id).Body(prose(label)), control)
}

func pre() app.HTMLPre { return verbatim(app.Pre()) }

// listing renders preformatted text under a caption.
func listing(caption, content string) app.UI {
	return div("listing", text("caption", caption), pre().Body(prose(content)))
}

// comparison renders two outputs with their white space made visible.
func comparison(expected, got string) app.UI {
	return div("listings",
		listing(say("listing.expected"), judge.Reveal(expected)),
		listing(say("listing.got"), cmp.Or(judge.Reveal(got), say("listing.nothing"))),
	)
}

func progress(id, label string, done, total int) app.UI {
	bar := app.Progress().ID(id).Aria("label", label)
	if total > 0 {
		bar = bar.Max(total).Value(done)
	}
	return div("progress", bar, text("quiet", label))
}
