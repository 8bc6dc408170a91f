package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// This file wraps what the page needs of the browser.

// shell returns what boot.js offers; web/release.d.ts lists it.
func shell() app.Value { return app.Window().Get("slide2048") }

func byID(id string) app.Value { return app.Window().GetElementByID(id) }

func document() app.Value { return app.Window().Get("document") }

// try turns a JavaScript exception into an error.
func try(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	call()
	return nil
}

// await waits for a promise. It blocks, so no event handler may call it.
func await(promise app.Value) (value app.Value, err error) {
	settled := make(chan struct{})
	resolve := app.FuncOf(func(_ app.Value, args []app.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := app.FuncOf(func(_ app.Value, args []app.Value) any {
		err = errors.New(app.Window().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}

// writeClipboard starts copying, as browsers allow only during a click. The
// function it returns blocks, and reports whether the copy was made.
func writeClipboard(content string) (written func() bool) {
	if clipboard := app.Window().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		promise := clipboard.Call("writeText", content)
		return func() bool {
			_, err := await(promise)
			return err == nil
		}
	}
	// Over plain HTTP, as on a classroom's network, there is only the old way.
	focused, box := document().Get("activeElement"), document().Call("createElement", "textarea")
	box.Set("className", "unseen")
	box.Set("value", content)
	byID("shell").Call("append", box)
	box.Call("select")
	ok := document().Call("execCommand", "copy").Truthy()
	box.Call("remove")
	focused.Call("focus")
	return func() bool { return ok }
}

func download(name, content string) {
	urls := app.Window().Get("URL")
	blob := app.Window().Get("Blob").New(app.Window().Get("Array").Call("of", content), map[string]any{"type": "text/plain"})
	link := document().Call("createElement", "a")
	link.Set("href", urls.Call("createObjectURL", blob))
	link.Set("download", name)
	link.Call("click")
	urls.Call("revokeObjectURL", link.Get("href"))
}

// readFile returns the bytes of a File. It blocks.
func readFile(file app.Value) ([]byte, error) {
	buffer, err := await(file.Call("arrayBuffer"))
	if err != nil {
		return nil, fmt.Errorf("could not read %s; if it is a folder, open a file inside it", file.Get("name").String())
	}
	content := make([]byte, buffer.Get("byteLength").Int())
	app.CopyBytesToGo(content, app.Window().Get("Uint8Array").New(buffer))
	return content, nil
}

// selectText focuses a text box that holds content, selects the bytes from
// start to end, and scrolls them into view.
func selectText(id, content string, start, end int) {
	units := func(s string) int { return len(utf16.Encode([]rune(s))) }
	box := byID(id)
	box.Call("setSelectionRange", units(content[:start]), units(content[:end]))
	box.Call("focus")

	style := app.Window().Call("getComputedStyle", box)
	pixels := func(property string) float64 {
		length, _ := strconv.ParseFloat(strings.TrimSuffix(style.Get(property).String(), "px"), 64)
		return length
	}
	const characterWidth = 0.6 // of a monospaced font, in ems
	line := strings.Count(content[:start], "\n")
	column := units(content[strings.LastIndexByte(content[:start], '\n')+1 : start])
	box.Set("scrollTop", float64(line)*pixels("lineHeight")-box.Get("clientHeight").Float()/2)
	box.Set("scrollLeft", float64(column)*characterWidth*pixels("fontSize")-box.Get("clientWidth").Float()*0.8)
}

// jumpTo scrolls to an element, and moves the keyboard there.
func jumpTo(id string) {
	byID(id).Call("scrollIntoView")
	byID(id).Call("focus", map[string]any{"preventScroll": true})
}

// reveal scrolls as little as will bring an element into view.
func reveal(element app.Value) { element.Call("scrollIntoView", map[string]any{"block": "nearest"}) }

func isInView(element app.Value) bool {
	box := element.Call("getBoundingClientRect")
	return box.Get("bottom").Int() > 0 && box.Get("top").Int() < app.Window().Get("innerHeight").Int()
}

// leaveToBrowser keeps a link from go-app, which would take it for a route.
func leaveToBrowser(_ app.Context, e app.Event) { e.Call("stopPropagation") }

// plainKey returns the key of a keyboard event, or "" if a modifier is held
// or an input method is at work.
func plainKey(e app.Event) string {
	for _, flag := range []string{"altKey", "ctrlKey", "metaKey", "shiftKey", "isComposing"} {
		if e.Get(flag).Truthy() {
			return ""
		}
	}
	return e.Get("key").String()
}

// pasted returns the text of a paste event, unless it has more than limit bytes.
func pasted(e app.Event, limit int) (content string, fits bool) {
	data := e.Get("clipboardData").Call("getData", "text")
	if app.Window().Call("Object", data).Length() > limit { // Known without copying it.
		return "", false
	}
	content = data.String()
	return content, len(content) <= limit
}
