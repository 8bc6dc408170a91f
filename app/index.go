//go:build !js

package main

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/work"
)

//go:embed shell.html
var shellHTML string

func printIndex() { fmt.Print(index()) }

// index returns the whole of web/index.html. Only constants may be rendered
// here, because HTMLString quotes attributes as Go does, not as HTML does.
func index() string {
	html := startTag.ReplaceAllStringFunc(app.HTMLString(&page{work: work.New()}), tidyTag)
	return strings.Replace(shellHTML, "<!-- The page goes here. -->", html, 1)
}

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
		case a == ` hidden="false"`, a == ` readonly="false"`:
			continue
		case strings.HasPrefix(a, " aria-") && !strings.Contains(a, "="):
			a += `="true"`
		}
		attributes = append(attributes, a)
	}
	slices.Sort(attributes)
	return "<" + parts[1] + strings.Join(attributes, "") + ">"
}
