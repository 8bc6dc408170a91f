package main

import (
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
)

// This file leads the student from one part of the page to another. It knows
// the parts only by the ids below.

// The scripts in web/boot know the fields' ids too.
const (
	textID   = "text"
	outputID = "output"
	sourceID = "source"

	slideID = "slide"
	writeID = "write"
	checkID = "check"
	runID   = "run"

	resultID  = "result"
	answersID = "answers"
	faultsID  = "text-faults"
	mendID    = "mend"
	notesID   = "notes"
	stepsID   = "steps"
	programID = "program"
	rulesID   = "rules"
)

// slide asks for the answer. If something is wrong, it leads there instead.
func (h *host) slide() (answered bool) {
	h.Cases.Slide()
	if f, ok := h.Cases.FieldToCorrect(); ok {
		browser.Focus(fieldID(f))
	} else if h.Cases.TextFault() != nil {
		h.afterRender(h.selectTextFault)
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
	browser.Reveal(faultsID)
}

func (h *host) selectInText(span input.Span) {
	_, start := h.Cases.View()
	browser.SelectText(textID, span.Start-start, span.End-start)
}

// walk leads to the steps of the selected case.
func (h *host) walk() { h.afterRender(func() { browser.JumpTo(stepsID) }) }

// walkThrough replaces the cases with one, and leads to its steps.
func (h *host) walkThrough(change history.Change, c judge.Case) {
	h.Cases.Load(change, c)
	h.Cases.Slide()
	h.walk()
}
