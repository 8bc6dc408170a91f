package main

import (
	"fmt"
	"html"
	"maps"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// This file puts words on the page, in a way that survives the browser's own translation.

// language is the tag of the one that the page speaks.
var language = "en"

func languages() []string {
	tags := slices.Collect(maps.Keys(words.Languages))
	sort.SliceStable(tags, func(i, j int) bool { return tags[i] < tags[j] })
	return tags
}

func say(kind fact.Kind, args ...any) string { return words.Languages[language].Say(kind, args...) }

// Unicode's invisible marks around a quotation.
const (
	quoteStart = "\u2068"
	quoteEnd   = "\u2069"
)

// tell words facts. Any letters in their arguments are code or the student's
// own text, and are marked as such for prose.
func tell(facts ...fact.Fact) string {
	facts = slices.Clone(facts)
	for i, f := range facts {
		facts[i].Args = slices.Clone(f.Args)
		for j, arg := range f.Args {
			if strings.ContainsFunc(arg, unicode.IsLetter) {
				facts[i].Args[j] = quoteStart + arg + quoteEnd
			}
		}
	}
	return words.Languages[language].Tell(facts...)
}

// unquoted returns what tell has worded, as it shows.
var unquoted = strings.NewReplacer(quoteStart, "", quoteEnd, "").Replace

var quotesToHTML = strings.NewReplacer(quoteStart, `<span translate="no">`, quoteEnd, "</span>")

// prose renders any text that can change or go. A translator swaps text nodes
// for elements, and go-app would then update a node that is gone, or panic. Raw
// HTML it only ever replaces whole.
func prose(content any) app.UI {
	if content == "" {
		return nil
	}
	return app.Raw("<bdi>" + asHTML(fmt.Sprint(content)) + "</bdi>")
}

// asHTML escapes what tell has worded.
func asHTML(content string) string { return quotesToHTML.Replace(html.EscapeString(content)) }

// verbatim keeps a browser from translating code, numbers or output.
func verbatim[T interface{ Attr(string, any) T }](element T) T {
	return element.Attr("translate", "no")
}

// languageSwitch renders the switch. A choice arrives as an action.
func languageSwitch() app.UI {
	return app.Select().ID("language").Aria("label", say("language.switch")).Disabled(app.IsServer).Body(each(languages(), func(_ int, tag string) app.UI {
		return verbatim(app.Option()).Value(tag).Lang(tag).Selected(tag == language).Text(words.Languages[tag].Say("language.name"))
	})...)
}
