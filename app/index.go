//go:build !js

package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

//go:embed shell.html
var shellHTML string

func printIndex() { fmt.Print(index()) }

// index returns the whole of web/index.html. Only constants may be rendered
// here, because HTMLString quotes attributes as Go does, not as HTML does.
func index() string {
	html := startTag.ReplaceAllStringFunc(app.HTMLString(newPage(noStorage{})), tidyTag)
	forScripts, _ := json.Marshal(language.Under("boot.")) // Strings always encode.
	return strings.NewReplacer(
		"{{page}}", html,
		"{{words}}", string(forScripts),
		"{{description}}", say("page.description"),
		"{{shell}}", say("page.shell"),
		"{{noscript}}", say("page.noscript"),
	).Replace(shellHTML)
}

// noStorage makes the page as it is on a first visit.
type noStorage struct{}

func (noStorage) Get(string) string     { return "" }
func (noStorage) Set(_, _ string) error { return nil }

var (
	startTag  = regexp.MustCompile(`<(\w+)((?: [\w-]+(?:="[^"]*")?)+)>`)
	attribute = regexp.MustCompile(` [\w-]+(?:="[^"]*")?`)
)

// tidyTag undoes HTMLString's quirks: it orders attributes at random, prints
// false booleans, and leaves out the value "true".
func tidyTag(tag string) string {
	parts := startTag.FindStringSubmatch(tag)
	var attributes []string
	for _, a := range attribute.FindAllString(parts[2], -1) {
		switch {
		case a == ` hidden="false"`, a == ` readonly="false"`, a == ` disabled="false"`:
			continue
		case strings.HasPrefix(a, " aria-") && !strings.Contains(a, "="):
			a += `="true"`
		}
		attributes = append(attributes, a)
	}
	slices.Sort(attributes)
	return "<" + parts[1] + strings.Join(attributes, "") + ">"
}
