package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// This file is the editor of the program. Until it has loaded, or if it cannot,
// a plain text box stands in for it, which shows no marks.

// LoadEditor puts the editor in the place of the box. It blocks.
func LoadEditor() error {
	_, err := await(shell().Call("loadEditor"))
	return err
}

func editor() (app.Value, bool) {
	e := shell().Get("editor")
	return e, e.Truthy()
}

// ShowSource puts a text into the editor or the box, unless it is there already.
func ShowSource(boxID, text string) {
	if e, ok := editor(); !ok {
		Show(boxID, text)
	} else if e.Call("text").String() != text {
		e.Call("show", text)
	}
}

// NameEditor gives the editor its accessible name, and its word for a control character.
func NameEditor(name, controlCharacter string) {
	if e, ok := editor(); ok {
		e.Call("name", name, controlCharacter)
	}
}

// GoToLine brings a line of the program into view, and puts the caret at its start.
func GoToLine(boxID string, line int) {
	if e, ok := editor(); ok {
		e.Call("goTo", line)
		return
	}
	start := 0
	for text := range strings.Lines(Value(boxID)) {
		line--
		if line <= 0 {
			break
		}
		start += len(text)
	}
	SelectText(boxID, start, start)
}

// ShowLine scrolls the editor, and not the page, to a line.
func ShowLine(line int) {
	if e, ok := editor(); ok {
		e.Call("reveal", line)
	}
}

// FocusSource moves the keyboard to the editor or the box, and scrolls nothing.
func FocusSource(boxID string) {
	if e, ok := editor(); ok {
		e.Call("focus")
	} else {
		byID(boxID).Call("focus", map[string]any{"preventScroll": true})
	}
}

// TypeKey types a character into the editor, or "Tab".
func TypeKey(key string) {
	if e, ok := editor(); ok {
		e.Call("type", key)
	}
}

// MarkRunning marks the line that a replay is at, or none for 0.
func MarkRunning(line int) {
	if e, ok := editor(); ok {
		e.Call("run", line)
	}
}

// A Flag is a message at a line of the program.
type Flag struct {
	Line    int
	IsError bool
	Message string
}

// SetFlags shows messages at their lines, in place of any others.
func SetFlags(flags []Flag) {
	var list []any
	for _, f := range flags {
		if f.Line > 0 {
			list = append(list, map[string]any{"line": f.Line, "isError": f.IsError, "message": f.Message})
		}
	}
	if e, ok := editor(); ok {
		e.Call("flag", list)
	}
}
