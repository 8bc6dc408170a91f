package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// FieldHistory is the value of an element's data-history that leaves Undo and Redo to the browser.
const FieldHistory = "own"

// Prospects says what Undo and Redo would do. Either is zero if it can do nothing.
func Prospects(of history.Traveller) (undo, redo fact.Fact) {
	if change, ok := of.Undoes(); ok {
		undo = change.Undoing()
	}
	if change, ok := of.Redoes(); ok {
		redo = change.Redoing()
	}
	return undo, redo
}

// HistoryButtons renders Undo and Redo.
func (h *Host) HistoryButtons(of history.Traveller) (undoButton, redoButton app.HTMLButton) {
	undo, redo := Prospects(of)
	return h.ButtonIf(!undo.IsZero(), Say("undo"), of.Undo).Class("small").Title(Tell(undo)),
		h.ButtonIf(!redo.IsZero(), Say("redo"), of.Redo).Class("small").Title(Tell(redo))
}

// OnUndoKeys acts on the keys for Undo and Redo, in the elements whose data-history has a name.
// If the box that the history is for is out of sight, it tells the way back.
func (h *Host) OnUndoKeys(name, boxID string, current func() history.Traveller) {
	tell := func(back fact.Fact) {
		if !browser.IsInView(boxID) {
			h.Toast(Tell(back))
		}
	}
	h.Listen(browser.Undone, name, func(browser.Action) {
		if change, isPossible := current().Undoes(); isPossible {
			current().Undo()
			tell(change.Redoing())
		}
	})
	h.Listen(browser.Redone, name, func(browser.Action) {
		if change, isPossible := current().Redoes(); isPossible {
			current().Redo()
			tell(change.Undoing())
		}
	})
}

// Notice renders one of a work's.
func (h *Host) Notice(of *work.Desk, notice history.Notice) app.UI {
	message := app.Span().Body(Prose(Tell(notice.Fact)))
	if notice.IsError {
		message = message.Role("alert")
	}
	return Div("bar",
		message,
		When(!notice.Back.IsZero(), func() app.UI {
			return h.Button(Tell(notice.Back), func() { of.TakeBack(notice.Kind) }, notice.Kind)
		}),
		h.Button("×", func() { of.Dismiss(notice.Kind) }, notice.Kind).Aria("label", Say("dismiss")),
	)
}
