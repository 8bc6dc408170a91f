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

	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
	"slide2048/internal/text/words"
)

//go:embed shell.html
var shellHTML string

func printIndex() { fmt.Print(index()) }

// index returns the whole of web/index.html. Only constants may be rendered
// here, because HTMLString quotes attributes as Go does, not as HTML does.
func index() string {
	defer func(spoken string) { ui.Language = spoken }(ui.Language)
	var templates, noscript string
	forScripts := map[string]map[string]string{}
	for _, ui.Language = range ui.Languages() {
		forScripts[ui.Language] = words.Languages[ui.Language].Under("boot.")
		noscript += fmt.Sprintf("<span lang=%q>%s</span>", ui.Language, ui.Say("page.noscript"))
		if ui.Language != "en" {
			templates += fmt.Sprintf("<template lang=%q>%s</template>\n", ui.Language, firstPaint())
		}
	}
	ui.Language = "en"
	encoded, _ := json.Marshal(forScripts) // Strings always encode.
	return strings.NewReplacer(
		"{{page}}", firstPaint(),
		"{{templates}}\n", templates,
		"{{words}}", string(encoded),
		"{{title}}", ui.Say("boot.title"),
		"{{description}}", ui.Say("boot.description"),
		"{{shell}}", ui.Say("boot.shell"),
		"{{noscript}}", noscript,
	).Replace(shellHTML)
}

func firstPaint() string {
	return startTag.ReplaceAllStringFunc(app.HTMLString(newPage(work.NoStorage{}, boardView)), tidyTag)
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
		case a == ` hidden="false"`, a == ` readonly="false"`, a == ` disabled="false"`, a == ` selected="false"`:
			continue
		case strings.HasPrefix(a, " aria-") && !strings.Contains(a, "="):
			a += `="true"`
		}
		attributes = append(attributes, a)
	}
	slices.Sort(attributes)
	return "<" + parts[1] + strings.Join(attributes, "") + ">"
}
