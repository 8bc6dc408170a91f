package work

import (
	"strings"
	"unicode/utf8"

	"slide2048/internal/page/history"
)

// This file decides what part of a long text the box shows. A browser lays out
// all of a text box after each change, which takes a second for 5,000 cases.

// A window is a text without its first head and last tail bytes. Typing inside
// it moves neither.
type window struct{ head, tail int }

var wholeText = window{}

// View returns what the text box shows, and where in the text that starts.
func (c *Cases) View() (text string, start int) {
	if d := c.doc; d.Large() && c.Selected() < len(d.Cases) {
		return d.Cases[c.Selected()].String(), 0 // To find it in the text would take too long.
	}
	return c.doc.Text[c.window.head : len(c.doc.Text)-c.window.tail], c.window.head
}

// ShowsAll reports whether the text box shows the whole text.
func (c *Cases) ShowsAll() bool { return c.window == wholeText && !c.doc.Large() }

// placeWindow moves the window to the selected case, or to its error.
func (c *Cases) placeWindow(selected int) {
	const (
		cases  = 20   // that show from the selected one on
		margin = 1000 // bytes that show around an error
	)
	d := c.doc
	start, end := 0, len(d.Text)
	switch {
	case len(d.Text) <= MaxShown, d.Large() && selected < len(d.Cases):
	case selected == len(d.Cases):
		start, end = d.Err.Span.Start-margin, d.Err.Span.End+margin
	default:
		if selected > 0 {
			start = d.spans[selected][N].Start
		}
		if selected+cases < len(d.Cases) {
			end = d.spans[selected+cases][N].Start
		}
	}
	c.window = window{lineStart(d.Text, start), len(d.Text) - lineStart(d.Text, end)}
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

// widen makes an edit of the window one of the text.
func (c *Cases) widen(e history.Edit) (wide history.Edit, inWindow bool) {
	view, start := c.View()
	if c.ShowsAll() || c.doc.Large() || e.Before() != view {
		return e, false
	}
	e.Head, e.Tail = c.doc.Text[:start]+e.Head, e.Tail+c.doc.Text[start+len(view):]
	return e, true
}
