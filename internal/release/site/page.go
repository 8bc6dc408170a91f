package site

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"slide2048/internal/text/words"
)

var (
	scriptTag = regexp.MustCompile(`<script src="([^"]+)"></script>`)
	// Lines of comment would cost each first visit a few kilobytes. In a style sheet, a line that starts with * is a rule.
	scriptComments = regexp.MustCompile(`(?m)^ *(//.*|/\*\*(.*\*/)?| \* .*| \*/)\n`)
	styleComments  = regexp.MustCompile(`(?m)^ */\*([^*\n]|\*[^/\n])*\*/\n`)
)

// page returns index.html with its styles, scripts and release inside it, and
// with a content security policy that allows exactly those.
func page(source Files, r release) (html []byte, err error) {
	styles := styleComments.ReplaceAll(source["app.css"], nil)
	edits := [][2]string{
		{`style-src 'self'`, `style-src '` + integrity(styles) + `'`},
		{`<link rel="stylesheet" href="app.css">`, "<style>" + string(styles) + "</style>"},
		{`{"wasm":{"url":"app.wasm"}}`, r.json()},
	}
	// Each script stays one of its own, so that an old browser still runs those that it can.
	for _, tag := range scriptTag.FindAllStringSubmatch(string(source["index.html"]), -1) {
		script := source[tag[1]]
		if strings.HasPrefix(tag[1], "boot/") {
			script = scriptComments.ReplaceAll(script, nil)
		}
		edits = append(edits,
			[2]string{`script-src 'self'`, `script-src 'self' '` + integrity(script) + `'`},
			[2]string{tag[0], "<script>" + string(script) + "</script>"},
		)
	}
	html = source["index.html"]
	for _, edit := range edits {
		if html, err = replace(html, edit[0], edit[1]); err != nil {
			return nil, err
		}
	}
	return html, nil
}

// addManifests describes the installed app in each language.
func (f Files) addManifests(common []byte) error {
	var manifest map[string]any
	if err := json.Unmarshal(common, &manifest); err != nil {
		return fmt.Errorf("assembling the site: manifest.json: %w", err)
	}
	for tag, language := range words.Languages {
		name := "manifest." + tag + ".json"
		if tag == "en" {
			name = "manifest.json"
		}
		manifest["lang"], manifest["description"] = tag, language.Say("boot.description")
		f[name], _ = json.Marshal(manifest) // What was decoded can be encoded.
	}
	return nil
}
