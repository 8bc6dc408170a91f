// Package work is the state of the page, in plain Go: the cases in their two
// views, what the student typed, undo, and the saved and shared formats.
package work

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slide2048/engine"
	"slide2048/internal/judge"
)

const maxUndo = 20

// An Input is the text and the grid: two views of the same cases.
type Input struct {
	*Document
	Selected int                       // the case in the grid
	Fields   [judge.CaseNumbers]string // N and the cells, as typed
}

// Work is everything that a student would miss if it were lost.
type Work struct {
	Input
	Slid     bool // Slide was pressed since the input last changed
	Visiting bool // the input is a share link's, and not yet the student's own

	Output         string // what their program printed
	Source         string // their C program
	PreviousSource string // what a file or the starter replaced

	undo []Input // oldest first
}

// New returns the work that the page opens on.
func New() *Work {
	w := &Work{}
	w.show(Write(judge.Samples()[0]), 0)
	return w
}

// show makes d the document, and puts one of its cases into the grid. While
// the text has no readable case, the grid stays as it is.
func (w *Work) show(d *Document, selected int) {
	w.Document, w.Selected = d, max(0, min(selected, len(d.Cases)-1))
	switch {
	case len(d.Cases) > 0:
		w.Fields = fieldsOf(d.Cases[w.Selected])
	case strings.TrimSpace(d.Text) == "":
		w.Fields = fieldsOf(judge.Case{N: w.N()})
	}
}

func fieldsOf(c judge.Case) (fields [judge.CaseNumbers]string) {
	for i := range fields {
		if value := *c.Number(i); value != 0 || i == 0 {
			fields[i] = strconv.Itoa(value)
		}
	}
	return fields
}

func (w *Work) changed() { w.Slid, w.Visiting = false, false }

// N returns the number in the N field, or 1 if it holds none.
func (w *Work) N() int {
	if n, err := judge.ParseField(0, w.Fields[0]); err == nil {
		return n
	}
	return 1
}

// Type takes the text as the student has edited it.
func (w *Work) Type(text string) {
	d, selected := Read(text, w.N(), nil), w.Selected
	if len(d.Cases) > 0 && len(w.Cases) > 0 && d.Cases[0] != w.Cases[0] {
		selected = 0
	}
	w.show(d, selected)
	w.changed()
}

// Replace takes a whole new document, in a way that can be undone.
func (w *Work) Replace(d *Document) {
	w.remember()
	w.show(d, 0)
	w.changed()
}

// Select puts another case into the grid.
func (w *Work) Select(index int) {
	if index = max(0, min(index, len(w.Cases)-1)); index != w.Selected {
		w.show(w.Document, index)
	}
}

// SetField takes what was typed for N (field 0) or into a cell. A valid value
// goes into the text too. Anything else stays in the field, as a fault.
func (w *Work) SetField(i int, text string) {
	w.Fields[i] = text
	w.changed()
	if len(w.Cases) > 0 {
		if value, err := judge.ParseField(i, text); err == nil {
			w.Document = w.withNumber(w.Selected, i, value)
		}
	} else if c, ok := w.gridCase(); ok {
		if strings.TrimSpace(w.Text) != "" {
			w.remember()
		}
		w.Document = Write(c)
	}
}

// PasteBoard takes a text that was pasted into the grid. A single case goes in
// place of the selected one. Anything else replaces the text, where an error
// can be shown.
func (w *Work) PasteBoard(d *Document) {
	if d.Err != nil || len(d.Cases) > 1 || w.Err != nil || len(w.Cases) == 1 || w.Large() {
		w.Replace(d)
		return
	}
	w.remember()
	for i, field := range fieldsOf(d.Cases[0]) {
		w.SetField(i, field)
	}
}

// Add selects c among the cases, after appending it if it is new.
func (w *Work) Add(c judge.Case) {
	if i := slices.Index(w.Cases, c); i >= 0 {
		w.Select(i)
		return
	}
	d := Read(strings.TrimRight(w.Text, "\n")+"\n\n"+c.String(), w.N(), nil)
	if d.Err != nil || len(d.Cases) != len(w.Cases)+1 { // The text ends in an error or in "Sample Output".
		d = Write(append(slices.Clone(w.Cases), c)...)
	}
	w.Replace(d)
	w.Select(len(w.Cases) - 1)
}

// Visit shows the cases of a share link. The student's own input stays saved.
func (w *Work) Visit(cases []judge.Case) {
	if !w.Visiting {
		w.remember()
	}
	w.show(Write(cases...), 0)
	w.Slid, w.Visiting = true, true
}

// ReplaceSource takes a whole new program, and keeps the one it replaces.
func (w *Work) ReplaceSource(source string) {
	if source != w.Source {
		w.Source, w.PreviousSource = source, w.Source
	}
}

func (w *Work) remember() {
	if last := len(w.undo) - 1; last >= 0 && w.undo[last].Text == w.Text && w.undo[last].Fields == w.Fields {
		return
	}
	if w.Large() { // Two of these are enough to fill a phone's memory.
		w.undo = slices.DeleteFunc(w.undo, func(in Input) bool { return in.Large() })
	}
	w.undo = append(w.undo, w.Input)
	w.undo = slices.Delete(w.undo, 0, max(0, len(w.undo)-maxUndo))
}

// CanUndo reports whether Undo has anything to bring back.
func (w *Work) CanUndo() bool { return len(w.undo) > 0 }

// Undo brings back the input from before it was last replaced.
func (w *Work) Undo() {
	if last := len(w.undo) - 1; last >= 0 {
		w.Input, w.undo = w.undo[last], w.undo[:last]
		w.changed()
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

// Current returns the selected case, unless something in the input is wrong.
func (w *Work) Current() (c judge.Case, ok bool) {
	c, ok = w.gridCase()
	return c, ok && w.Err == nil
}

// Answered reports whether there is an answer that matches the input.
func (w *Work) Answered() bool {
	_, ok := w.Current()
	return ok && w.Slid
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

// View returns what the text box shows, and where in the text that starts. Of
// a large text it is the surroundings of the error, or else the selected case.
func (w *Work) View() (text string, start int) {
	const margin = 1000
	switch {
	case !w.Large():
		return w.Text, 0
	case w.Err == nil:
		return w.Cases[w.Selected].String(), 0
	}
	start, end := max(0, w.Err.Span.Start-margin), min(len(w.Text), w.Err.Span.End+margin)
	if start > 0 {
		start += strings.IndexByte(w.Text[start:w.Err.Span.Start], '\n') + 1
	}
	return w.Text[start:end], start
}
