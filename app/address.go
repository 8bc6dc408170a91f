package main

import (
	"strings"

	"slide2048/internal/page/work"
)

// A view is one of the page's three. Its value is its name in an address.
type view string

const (
	boardView   view = "board"
	programView view = "program"
	classView   view = "class"
)

// An address is what the fragment of the page's URL says. web/boot/views.js reads it too, for the first paint.
type address struct {
	view view
	link string // a link's own text, or ""
}

// parseAddress takes the view from the whole fragment, or from what follows a link after a slash.
func parseAddress(fragment string) address {
	first, rest, _ := strings.Cut(fragment, "/")
	a := address{view: view(first)}
	if isLink := len(first) > 1 && first[0] == 'v' && '0' <= first[1] && first[1] <= '9'; isLink {
		a = address{view: view(rest), link: first}
	}
	if a.view != boardView && a.view != programView && (a.view != classView || a.link != "") {
		a.view = a.usualView()
	}
	return a
}

// usualView returns the one that needs no name.
func (a address) usualView() view {
	if work.IsHelp(a.link) {
		return programView
	}
	return boardView
}

// in returns the address of another view. A link has nothing to do with a class, and is left there.
func (a address) in(other view) address {
	if other == classView {
		return address{view: other}
	}
	return address{view: other, link: a.link}
}

func (a address) fragment() string {
	switch {
	case a.view == a.usualView():
		return a.link
	case a.link == "":
		return string(a.view)
	}
	return a.link + "/" + string(a.view)
}
