package main

import (
	"fmt"
	"path"
	"slices"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// An openedRow is one student's mark and comment, above the workspace with their program.
type openedRow struct {
	*classStore
	workspace *workspace

	// These say who it is, since another tab may change the class.
	classID, name string
	row           int

	program  int         // that is in the editor, or -1
	edited   source.File // as it was there when last looked at
	heard    *finding    // the last of the workspace's that has been taken in
	isTyping bool        // in Mark, which then stays as it is typed
}

const (
	markID        = "mark"
	commentID     = "comment"
	nextStudentID = "next-student"

	maxComment = 10000 // characters
)

func openRow(store *classStore, w *workspace, row int) *openedRow {
	o := &openedRow{classStore: store, workspace: w, classID: store.id(), name: store.class.Students()[row].Name, row: row}
	o.showProgram()
	o.afterRender(func() {
		o.fill() // first, so that it can be selected
		browser.Focus(markID)
	})
	return o
}

func (o *openedRow) isGone() bool {
	return o.class == nil || o.id() != o.classID || o.row >= len(o.class.Students()) || o.student().Name != o.name
}

// scope tells this row's handlers from those of the one before it.
func (o *openedRow) scope() string { return fmt.Sprintf("%p", o) }

func (o *openedRow) student() *mark.Student { return &o.class.Students()[o.row] }

func (o *openedRow) showProgram() {
	result := o.class.Proposal(*o.student())
	p := result.Program
	o.borrow(work.Borrow(noStorage{}, work.Help{Case: p.CaseToShow(), Program: p.Latest()}))
	o.program, o.edited = -1, o.Program.Source()
	if p.File.Text != "" {
		o.program = result.Index
		o.workspace.checkNow()
	}
}

func (o *openedRow) handle(a browser.Action) {
	switch {
	case a.Is(browser.Edited, markID):
		o.student().Mark, o.isTyping = a.Edit.After(), true
		o.saveChoices()
	case a.Is(browser.Edited, commentID) && utf8.RuneCountInString(a.Edit.After()) > maxComment:
		o.toast(say("class.long-comment", maxComment))
	case a.Is(browser.Edited, commentID):
		o.student().Comment = a.Edit.After()
		o.saveChoices()
	case a.Is(browser.Left, markID):
		o.isTyping = false
	}
}

func (o *openedRow) update() {
	if o.program >= 0 {
		o.keepMend()
	}
	o.afterRender(o.fill)
}

// keepMend stores what the assistant has changed in the program, and what a check has found of that.
func (o *openedRow) keepMend() {
	p := &o.class.Programs[o.program]
	isEdited := o.Program.Source() != o.edited
	if isEdited {
		o.edited = o.Program.Source()
		p.Edit(o.edited)
	}
	f := o.workspace.checker.finding
	isChecked := f != nil && f != o.heard && !f.Seeking && p.Mend != nil && f.file == p.Mend.File
	if isChecked {
		o.heard, p.Mend.Verdict, p.Mend.Progress = f, f.Verdict, f.Progress
	}
	if isEdited || isChecked {
		o.save(o.class.ProgramRecords(o.program))
	}
}

func (o *openedRow) unmend() {
	o.Program.Replace(history.OpeningFile, o.class.Programs[o.program].File)
	o.workspace.checkNow()
	browser.Focus(markID) // The button is about to go.
}

func (o *openedRow) fill() {
	if o.isGone() {
		return
	}
	s := *o.student()
	if s.Mark == "" && !o.isTyping {
		s.Mark = o.class.Proposal(s).Text()
	}
	browser.ShowIfThere(markID, s.Mark)
	browser.ShowIfThere(commentID, s.Comment)
}

func (o *openedRow) render() app.UI {
	s := *o.student()
	result, total := o.class.ResultOf(s), mark.FormatNumber(o.class.Points.Total())
	isRefused := s.Mark != "" && !result.HasMark && !result.IsWaiting
	return div("marker").DataSet("history", "own").DataSet("submit", nextStudentID).DataSet("empty", yesNo(o.program < 0)).Body(
		div("title-row",
			div("buttons", verbatim(app.H3()).Body(prose(s.Name)), when(len(s.Programs) > 1, o.renderPrograms)),
			o.button(say("class.back"), func() { browser.GoTo(classID) }).Class("small"),
		),
		div("entry",
			app.Label().Class("label").For(markID).Body(prose(say("class.mark"))),
			decimalField(markID, isRefused).OnKeyDown(goOnAtEnter),
			text("quiet", "/ "+total),
			app.Label().Class("label").For(commentID).Body(prose(say("class.comment"))),
			app.Textarea().ID(commentID).Rows(1).DataSet("room", maxComment),
			actionButton(nextStudentID, say("class.next")).Class("leading"),
		),
		div("buttons",
			text("quiet", tell(o.remarks(result)...)).Role("status"),
			when(o.program >= 0 && o.class.Programs[o.program].Mend != nil, func() app.UI {
				return o.button(say("class.unmend"), o.unmend, o.scope()).Class("small")
			}),
		),
	)
}

// goOnAtEnter waits for a key to go down, which the Enter that has opened the row has done already.
func goOnAtEnter(_ app.Context, e app.Event) {
	if browser.PlainKey(e) == "Enter" && !e.Get("repeat").Truthy() {
		e.PreventDefault()
		browser.Click(nextStudentID)
	}
}

// remarks says where the mark comes from, or why there is none.
func (o *openedRow) remarks(result mark.Result) (all []fact.Fact) {
	if o.program < 0 {
		all = slices.Clone(result.Program.Diagnosis.Facts)
	}
	all = append(all, result.Doubt)
	if mend := result.Program.Mend; mend != nil {
		points, doubt := o.class.Points.For(mend.Verdict, mend.Progress)
		switch {
		case result.IsMended:
			all = append(all, fact.Of("class.mend-counts"))
		case doubt.IsZero():
			all = append(all, fact.Of("class.mend-would-get", mark.FormatNumber(points)))
		}
		all = append(all, fact.Of("class.mend-unseen"))
	}
	return append(all, twinsOf(o.class, o.class.Twins()[o.row]))
}

func (o *openedRow) renderPrograms() app.UI {
	s := *o.student()
	options := []string{say("class.best", len(s.Programs))}
	for place, index := range s.Programs {
		s.Picked = place + 1
		p, option := o.class.Programs[index], ""
		if result := o.class.Proposal(s); result.HasMark {
			option = " (" + result.Text() + ")"
		}
		options = append(options, path.Join(path.Base(path.Dir(p.Path)), path.Base(p.Path))+option)
	}
	return o.menu("counts", say("class.counts"), options, o.student().Picked, func(option int) {
		o.student().Picked = option
		o.saveChoices()
		o.showProgram()
	}, o.scope())
}
