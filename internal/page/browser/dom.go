package browser

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Value returns what a field holds.
func Value(id string) string { return byID(id).Get("value").String() }

// Show puts a text into a field, unless it is there already. Fields are not
// left to go-app, which trims values, and so would eat a space just typed.
func Show(id, text string) {
	if !app.IsServer && Value(id) != text {
		shell().Call("show", id, "."+text) // A leading byte order mark would be dropped on the way.
	}
}

// ShowIfThere is Show for a field that is not always on the page.
func ShowIfThere(id, text string) {
	if byID(id).Truthy() {
		Show(id, text)
	}
}

// FocusFirst is Focus for the first of some elements that is on the page.
func FocusFirst(ids ...string) {
	for _, id := range ids {
		if byID(id).Truthy() {
			Focus(id)
			return
		}
	}
}

// Focus moves the keyboard to an element. A number field is selected.
func Focus(id string) {
	byID(id).Call("focus")
	if byID(id).Get("tagName").String() == "INPUT" {
		byID(id).Call("select")
	}
}

// Click clicks an element, such as a hidden file picker.
func Click(id string) { byID(id).Call("click") }

// SelectText focuses a text box, selects the bytes from start to end, and
// scrolls them into view.
func SelectText(id string, start, end int) {
	units := func(s string) int { return len(utf16.Encode([]rune(s))) }
	box, content := byID(id), Value(id)
	start, end = min(max(start, 0), len(content)), min(max(end, 0), len(content))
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

// JumpTo scrolls to an element, and moves the keyboard there.
func JumpTo(id string) {
	byID(id).Call("scrollIntoView")
	byID(id).Call("focus", map[string]any{"preventScroll": true})
}

// ScrollToTop scrolls the page.
func ScrollToTop() { app.Window().Call("scrollTo", 0, 0) }

// Reveal scrolls as little as will bring elements into view, if they are on
// the page. Where they do not all fit, the later ones win.
func Reveal(ids ...string) {
	for _, id := range ids {
		if element := byID(id); element.Truthy() && element.Get("offsetHeight").Int() > 0 {
			element.Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	}
}

// IsInView reports whether any of an element can be seen.
func IsInView(id string) bool {
	box := byID(id).Call("getBoundingClientRect")
	return box.Get("bottom").Int() > 0 && box.Get("top").Int() < app.Window().Get("innerHeight").Int()
}

// ScrollToCurrent scrolls a list, and not the page, to its current line.
func ScrollToCurrent(id string) {
	list := byID(id)
	if line := list.Call("querySelector", "[aria-current]"); line.Truthy() {
		top, height := line.Get("offsetTop").Int(), line.Get("offsetHeight").Int()
		lowest := top + 2*height - list.Get("clientHeight").Int()
		list.Set("scrollTop", min(max(list.Get("scrollTop").Int(), lowest), top-height))
	}
}

// SetValue moves a slider or a progress bar, if it is on the page.
func SetValue(id string, value int) {
	if control := byID(id); control.Truthy() {
		control.Set("value", value)
	}
}

// Unfold opens a details element.
func Unfold(id string) { byID(id).Set("open", true) }

// TargetData returns a data attribute of an event's target or of what is around it, or "".
func TargetData(e app.Event, name string) string {
	if element := e.Get("target").Call("closest", "[data-"+name+"]"); element.Truthy() {
		return element.Get("dataset").Get(name).String()
	}
	return ""
}
