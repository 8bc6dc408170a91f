package boardview

import (
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
)

// This file moves the focus from one part of the view to another.

// Slide is the button's action. What comes into view does not push the button out of it.
func (h *host) Slide() {
	if h.slide() {
		h.AfterRender(func() { browser.Reveal(resultID, answersID, SlideID) })
	}
}

// slide asks for the answer. If something is wrong, it leads there instead.
func (h *host) slide() (answered bool) {
	h.Cases.Slide()
	if f, ok := h.Cases.FieldToCorrect(); ok {
		browser.Focus(FieldID(f))
	} else if h.Cases.TextFault() != nil {
		h.AfterRender(h.selectTextFault)
	}
	return h.Cases.Answered()
}

func (h *host) selectTextFault() {
	fault := h.Cases.TextFault()
	switch {
	case fault == nil:
	case h.Cases.LacksALine():
		h.selectInText(fault.Span) // to scroll there
		browser.Focus(mendID)
	default:
		h.selectInText(fault.Place)
	}
	browser.Reveal(FaultsID)
}

func (h *host) selectInText(span input.Span) {
	_, start := h.Cases.View()
	browser.SelectText(TextID, span.Start-start, span.End-start)
}

// walk leads to the steps of the selected case.
func (h *host) walk() { h.AfterRender(func() { browser.JumpTo(stepsID) }) }

// WalkThrough replaces the cases with one, and leads to its steps.
func (h *host) WalkThrough(change history.Change, c judge.Case) {
	h.Cases.Load(change, c)
	h.Cases.Slide()
	h.walk()
}
