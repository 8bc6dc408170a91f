// Package work is the state of the page, in plain Go: the cases in their two
// views, what the student typed, undo, and the saved and shared formats.
package work

import (
	"slices"
	"strings"
	"unicode/utf8"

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

func (w *Work) changed() { w.Slid, w.Visiting = false, false }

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
