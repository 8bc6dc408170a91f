package work

import (
	"strings"
	"unicode/utf8"

	"slide2048/internal/judge"
)

// This file decides what part of a long text the box shows. A browser lays out
// all of a text box after each change, which takes a second for 5,000 cases.

// A window is a text without its first head and last tail bytes. Typing inside
// it moves neither.
type window struct{ head, tail int }

// View returns what the text box shows, and where in the text that starts.
func (c *Cases) View() (text string, start int) {
	if d := c.doc; d.Large() && c.Selected() < len(d.Cases) {
		return d.Cases[c.Selected()].String(), 0 // To find it in the text would take too long.
	}
	return c.doc.Text[c.window.head : len(c.doc.Text)-c.window.tail], c.window.head
}

// ShowsAll reports whether the text box shows the whole text.
func (c *Cases) ShowsAll() bool { return c.window == window{} && !c.doc.Large() }

// placeWindow moves the window to the selected case, or to its error.
func (c *Cases) placeWindow() {
	const length = 2000 // bytes, give or take a line
	d := c.doc
	var around judge.Span
	switch c.window = (window{}); {
	case len(d.Text) <= MaxShown, d.Large() && c.Selected() < len(d.Cases):
		return
	case c.Selected() == len(d.Cases):
		around = judge.Span{Start: d.Err.Span.Start - length/2, End: d.Err.Span.End}
	case c.Selected() > 0:
		around = d.locate(c.Selected())[N]
	}
	c.window = window{lineStart(d.Text, around.Start), len(d.Text) - lineStart(d.Text, around.End+length)}
}

// lineStart returns the start of the line at offset, unless that is far away.
func lineStart(text string, offset int) int {
	const far = 200
	if offset <= 0 || offset >= len(text) {
		return max(0, min(offset, len(text)))
	}
	from := max(0, offset-far)
	if i := strings.LastIndexByte(text[from:offset], '\n'); i >= 0 || from == 0 {
		return from + i + 1
	}
	for !utf8.RuneStart(text[offset]) {
		offset--
	}
	return offset
}

// widen makes an edit of the window one of the text. To replace all that shows
// is to replace the text.
func (c *Cases) widen(e Edit) (wide Edit, inWindow bool) {
	view, start := c.View()
	switch {
	case c.ShowsAll() || c.doc.Large() || e.before() != view:
		return e.over(c.doc.Text), false
	case e.Removed == view && view != "":
		return Edit{Removed: c.doc.Text, Inserted: e.Inserted, Pasted: e.Pasted, At: e.At}, false
	}
	e.Head, e.Tail = c.doc.Text[:start]+e.Head, e.Tail+c.doc.Text[start+len(view):]
	return e, true
}
