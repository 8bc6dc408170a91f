package work

import (
	"fmt"
	"strconv"
	"strings"

	"slide2048/engine"
	"slide2048/internal/judge"
)

// This file is the grid's side of the input: N and the cells, as typed.

func fieldsOf(c judge.Case) (fields [judge.CaseNumbers]string) {
	for i := range fields {
		if value := *c.Number(i); value != 0 || i == 0 {
			fields[i] = strconv.Itoa(value)
		}
	}
	return fields
}

// N returns the number in the N field, or 1 if it holds none.
func (w *Work) N() int {
	if n, err := judge.ParseField(0, w.Fields[0]); err == nil {
		return n
	}
	return 1
}

// SetField takes what was typed for N (field 0) or into a cell. A valid value
// goes into the text too. Anything else stays in the field, as a fault.
//
// A text that is unreadable, or too large to edit, gives way to the grid's
// case. SetField reports that, because the text is then only in Undo.
func (w *Work) SetField(i int, text string) (displaced bool) {
	before := w.Input
	w.Fields[i] = text
	w.changed()
	if len(w.Cases) > 0 && !w.Large() {
		if value, err := judge.ParseField(i, text); err == nil {
			w.Document = w.withNumber(w.Selected, i, value)
		}
	} else if c, ok := w.gridCase(); ok && (i > 0 || !w.Unreadable()) {
		if displaced = strings.TrimSpace(w.Text) != ""; displaced {
			w.remember(before)
		}
		w.Document, w.Selected = Write(c), 0
	}
	return displaced
}

// Unreadable reports whether there is text, but no case in it. N alone is no
// reason to give up such a text: it may be a board that is still being typed.
func (w *Work) Unreadable() bool { return len(w.Cases) == 0 && strings.TrimSpace(w.Text) != "" }

// PasteBoard takes a text that was pasted into the grid. A single case goes in
// place of the selected one. Anything else replaces the text, where an error
// can be shown.
func (w *Work) PasteBoard(d *Document) {
	if d.Err != nil || len(d.Cases) > 1 || w.Err != nil || len(w.Cases) == 1 || w.Large() {
		w.Replace(d)
		return
	}
	w.Checkpoint()
	for i, field := range fieldsOf(d.Cases[0]) {
		w.SetField(i, field)
	}
}

func (w *Work) gridCase() (c judge.Case, ok bool) {
	for i, field := range w.Fields {
		value, err := judge.ParseField(i, field)
		if err != nil {
			return c, false
		}
		*c.Number(i) = value
	}
	return c, true
}

// FieldName returns the name by which the page knows field i.
func FieldName(i int) string {
	if i == 0 {
		return "Slides (N)"
	}
	return fmt.Sprintf("Row %d, column %d", (i-1)/engine.Size+1, (i-1)%engine.Size+1)
}

// FieldFault says what is wrong with field i, or returns "". While the student
// is typing there, the start of a valid value, like the 12 of 128, is no fault.
func (w *Work) FieldFault(i int, typing bool) string {
	field := w.Fields[i]
	_, err := judge.ParseField(i, field)
	if err == nil || typing && (field == "" || i > 0 && startsTile(field)) {
		return ""
	}
	return FieldName(i) + ": " + err.Error() + "."
}

func startsTile(field string) bool {
	for tile := 2; tile <= judge.MaxTile; tile *= 2 {
		if strings.HasPrefix(strconv.Itoa(tile), field) {
			return true
		}
	}
	return false
}
