// Package work is the state of the page, in plain Go: the cases in their two
// views, what the student typed, undo, and the saved and shared formats.
package work

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"slide2048/engine"
	"slide2048/internal/judge"
)

const (
	maxUndo    = 20
	maxSources = 5
)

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

	Output string // what their program printed
	Source string // their C program

	undo           []Input  // oldest first
	earlierSources []string // what files and the starter replaced, oldest first
	wanted         int      // the selection, while a half-typed text hides that case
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
	if w.Err == nil {
		w.wanted = w.Selected
	}
	d := Read(text, w.N(), nil)
	if len(d.Cases) > 0 && len(w.Cases) > 0 && d.Cases[0] != w.Cases[0] {
		w.wanted = 0
	}
	w.show(d, w.wanted)
	w.changed()
}

// Checkpoint lets the next change be undone.
func (w *Work) Checkpoint() { w.remember(w.Input) }

// Replace takes a whole new document, in a way that can be undone.
func (w *Work) Replace(d *Document) {
	w.Checkpoint()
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
	} else if c, ok := w.gridCase(); ok && (i > 0 || !w.unreadable()) {
		if displaced = strings.TrimSpace(w.Text) != ""; displaced {
			w.remember(before)
		}
		w.Document, w.Selected = Write(c), 0
	}
	return displaced
}

// unreadable reports whether there is text, but no case in it. N alone is no
// reason to give up such a text: it may be a board that is still being typed.
func (w *Work) unreadable() bool { return len(w.Cases) == 0 && strings.TrimSpace(w.Text) != "" }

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
		w.Checkpoint()
	}
	w.show(Write(cases...), 0)
	w.Slid, w.Visiting = true, true
}

// ReplaceSource takes a whole new program, and keeps the one it replaces.
func (w *Work) ReplaceSource(source string) {
	earlier := slices.DeleteFunc(append(w.earlierSources, w.Source), func(s string) bool {
		return s == source || strings.TrimSpace(s) == ""
	})
	w.Source, w.earlierSources = source, earlier[max(0, len(earlier)-maxSources):]
}

// HasEarlierSource reports whether RestoreSource has anything to bring back.
func (w *Work) HasEarlierSource() bool { return len(w.earlierSources) > 0 }

// RestoreSource brings back the program that was replaced last. Repeating it
// goes through them all, and then returns to the present one.
func (w *Work) RestoreSource() {
	last := len(w.earlierSources) - 1
	if last < 0 {
		return
	}
	present := w.Source
	w.Source, w.earlierSources = w.earlierSources[last], w.earlierSources[:last]
	if strings.TrimSpace(present) != "" {
		w.earlierSources = slices.Insert(w.earlierSources, 0, present)
	}
}

func (w *Work) remember(in Input) {
	if last := len(w.undo) - 1; last >= 0 && w.undo[last].Text == in.Text && w.undo[last].Fields == in.Fields {
		return
	}
	if in.Large() { // Two of these are enough to fill a phone's memory.
		w.undo = slices.DeleteFunc(w.undo, func(older Input) bool { return older.Large() })
	}
	w.undo = append(w.undo, in)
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
	for !utf8.RuneStart(w.Text[start]) {
		start++
	}
	return strings.ToValidUTF8(w.Text[start:end], ""), start
}
