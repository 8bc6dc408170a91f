package ui

import (
	"fmt"
	"html"
	"maps"
	"slices"
	"sort"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// This file puts words on the page, in a way that survives the browser's own translation.

// Language is the tag of the one that the page speaks.
var Language = "en"

// Languages returns the tags of all that it can speak.
func Languages() []string {
	tags := slices.Collect(maps.Keys(words.Languages))
	sort.SliceStable(tags, func(i, j int) bool { return tags[i] < tags[j] })
	return tags
}

// Say words one sentence.
func Say(kind fact.Kind, args ...any) string { return words.Languages[Language].Say(kind, args...) }

// Unicode's invisible marks around a quotation.
const (
	quoteStart = "\u2068"
	quoteEnd   = "\u2069"
)

// Tell words facts, with their code marked as such for Prose.
func Tell(facts ...fact.Fact) string {
	return words.Languages[Language].TellQuoting(words.Quotes{Start: quoteStart, End: quoteEnd}, facts...)
}

// Unquoted returns what tell has worded, as it shows.
var Unquoted = strings.NewReplacer(quoteStart, "", quoteEnd, "").Replace

// marksToHTML also lets an output wrap where a space is shown as a dot, and so not inside a number.
var marksToHTML = strings.NewReplacer(quoteStart, `<span translate="no">`, quoteEnd, "</span>", "·", "·<wbr>")

// Prose renders any text that can change or go. A translator swaps text nodes
// for elements, and go-app would then update a node that is gone, or panic. Raw
// HTML it only ever replaces whole.
func Prose(content any) app.UI {
	if content == "" {
		return nil
	}
	return app.Raw("<bdi>" + AsHTML(fmt.Sprint(content)) + "</bdi>")
}

// AsHTML escapes what tell has worded.
func AsHTML(content string) string { return marksToHTML.Replace(html.EscapeString(content)) }

// Verbatim keeps a browser from translating code, numbers or output.
func Verbatim[T interface{ Attr(string, any) T }](element T) T {
	return element.Attr("translate", "no")
}

// LanguageSwitch renders the switch. A choice arrives as an action.
func LanguageSwitch() app.UI {
	options := Each(Languages(), func(_ int, tag string) app.UI {
		return Verbatim(app.Option()).Value(tag).Lang(tag).Selected(tag == Language).Text(words.Languages[tag].Say("language.name"))
	})
	return app.Select().ID("language").Aria("label", Say("language.switch")).Disabled(app.IsServer).Body(options...)
}
