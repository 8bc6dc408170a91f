package boardview

import (
	"strconv"

	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
)

// This file leads the student from one part of the view to another.

// The ids that the page's shell needs. The scripts in web/boot know them too.
const (
	TextID   = "text"
	OutputID = "output"
	SlideID  = "slide"
	FaultsID = "text-faults"
)

const (
	resultID  = "result"
	answersID = "answers"
	mendID    = "mend"
	notesID   = "notes"
	stepsID   = "steps"
	rulesID   = "rules"
)

// FieldID returns that of N or a cell.
func FieldID(f work.Field) string { return "field-" + strconv.Itoa(int(f)) }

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

// share copies a link to the cases.
func (h *host) share() {
	switch cases := h.Cases.Valid(); {
	case cases == nil:
		h.slide()
		h.Toast(ui.Say("share.faulty"))
	case len(cases) > work.MaxLinkCases:
		h.Toast(ui.Say("share.too-many", work.MaxLinkCases, len(cases)))
	default:
		h.Copy(browser.URLWith(work.Link(cases)), ui.Say("share.copied"))
	}
}
