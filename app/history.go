package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/text/fact"
)

// The names by which the keys for Undo and Redo find their history.
const (
	casesHistory   = "cases"
	programHistory = "program"
	inputHistory   = "input"
	fieldHistory   = "own" // the browser's
)

// prospects says what Undo and Redo would do. Either is zero if it can do nothing.
func prospects(of history.Traveller) (undo, redo fact.Fact) {
	if change, ok := of.Undoes(); ok {
		undo = change.Undoing()
	}
	if change, ok := of.Redoes(); ok {
		redo = change.Redoing()
	}
	return undo, redo
}

func (h *host) historyButtons(of history.Traveller) (undoButton, redoButton app.HTMLButton) {
	undo, redo := prospects(of)
	return h.buttonIf(!undo.IsZero(), say("undo"), of.Undo).Class("small").Title(tell(undo)),
		h.buttonIf(!redo.IsZero(), say("redo"), of.Redo).Class("small").Title(tell(redo))
}

// travel acts on the keys for Undo and Redo. If the box that the history is for
// is out of sight, it names the way back.
func (h *host) travel(a browser.Action, name string, of history.Traveller, boxID string) {
	var back fact.Fact
	switch undo, redo := prospects(of); {
	case a.Is(browser.Undone, name) && !undo.IsZero():
		of.Undo()
		_, back = prospects(of)
	case a.Is(browser.Redone, name) && !redo.IsZero():
		of.Redo()
		back, _ = prospects(of)
	}
	if !back.IsZero() && !browser.IsInView(boxID) {
		h.toast(tell(back))
	}
}
