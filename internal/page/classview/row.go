package classview

import (
	"fmt"
	"path"
	"slices"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// An openedRow is one student's mark and comment, above the workspace with their program.
type openedRow struct {
	*host
	workspace    Workspace
	classID, tag string // say who it is, since another tab may change the class

	file     mark.File       // that is in the editor; it has no Sum if there is none
	edited   source.File     // as it was there when last looked at
	heard    *report.Finding // the last of the workspace's that has been taken in
	isTyping bool            // in Mark, which then stays as it is typed
}

const (
	markID        = "mark"
	commentID     = "comment"
	nextStudentID = "next-student"

	maxComment = 10000 // characters
)

func openRow(h *host, w Workspace, row int) *openedRow {
	o := &openedRow{host: h, workspace: w, classID: h.ID(), tag: h.Class.Students()[row].Tag()}
	o.showProgram()
	o.AfterRender(func() {
		o.fill() // first, so that it can be selected
		browser.Focus(markID)
	})
	return o
}

// row returns -1 if the student has none any more.
func (o *openedRow) row() int {
	if o.Class == nil || o.ID() != o.classID {
		return -1
	}
	return o.Class.RowOf(o.tag)
}

// scope tells this row's handlers from those of the one before it.
func (o *openedRow) scope() string { return fmt.Sprintf("%p", o) }

func (o *openedRow) student() mark.Student { return o.Class.Students()[o.row()] }

func (o *openedRow) showProgram() {
	p := o.Class.Proposal(o.student()).Program
	latest := o.Class.Source(p.File)
	if mend := o.Class.MendOf(p.File); mend != nil {
		latest = mend.File
	}
	o.workspace.Open(latest, p.CaseToShow())
	o.file, o.edited = p.File, latest
}

func (o *openedRow) handle(a browser.Action) {
	switch {
	case a.Is(browser.Edited, markID):
		o.isTyping = true
		o.Save(o.Class.Enter(o.student(), mark.Mark, a.Edit.After()))
	case a.Is(browser.Edited, commentID) && utf8.RuneCountInString(a.Edit.After()) > maxComment:
		o.Toast(ui.Say("class.long-comment", maxComment))
	case a.Is(browser.Edited, commentID):
		o.Save(o.Class.Enter(o.student(), mark.Comment, a.Edit.After()))
	case a.Is(browser.Left, markID):
		o.isTyping = false
	}
}

// mayMoveOn leads back to a mark that is no number.
func (o *openedRow) mayMoveOn() bool {
	isRefused := o.Class.ResultOf(o.student()).IsRefused
	if isRefused {
		browser.Focus(markID)
	}
	return !isRefused
}

func (o *openedRow) update() {
	if o.file.Sum != "" {
		o.keepMend()
	}
	o.AfterRender(o.fill)
}

// keepMend stores what the assistant has changed in the program, and what a check has found of that.
func (o *openedRow) keepMend() {
	if o.workspace.Source() != o.edited {
		o.edited = o.workspace.Source()
		o.Save(o.Class.Edit(o.file, o.edited))
	}
	found, file := o.workspace.LastCheck()
	mend := o.Class.MendOf(o.file)
	if found != nil && found != o.heard && mend != nil && file == mend.File {
		o.heard = found
		o.Save(o.Class.Found(mend.Check, *found))
	}
}

func (o *openedRow) unmend() {
	o.workspace.Replace(o.Class.Source(o.file))
	browser.Focus(markID) // The button is about to go.
}

func (o *openedRow) fill() {
	if o.row() < 0 {
		return
	}
	s := o.student()
	shown := o.Class.Entry(s, mark.Mark).Text
	if shown == "" && !o.isTyping {
		shown = o.Class.Proposal(s).Text()
	}
	browser.ShowIfThere(markID, shown)
	browser.ShowIfThere(commentID, o.Class.Entry(s, mark.Comment).Text)
}

func (o *openedRow) render() app.UI {
	s := o.student()
	result := o.Class.ResultOf(s)
	return ui.Div("marker").DataSet("history", "own").DataSet("submit", nextStudentID).DataSet("empty", ui.YesNo(o.file.Sum == "")).Body(
		ui.Div("title-row",
			ui.Div("buttons", ui.Verbatim(app.H3()).Body(ui.Prose(s.Name)), ui.When(len(s.Programs) > 1, o.renderPrograms)),
			o.renderWayBack(),
		),
		ui.Div("entry",
			app.Label().Class("label").For(markID).Body(ui.Prose(ui.Say("class.mark"))),
			ui.DecimalField(markID, result.IsRefused).OnKeyDown(goOnAtEnter),
			ui.Text("quiet", "/ "+mark.FormatNumber(o.Class.Points.Total())),
			app.Label().Class("label").For(commentID).Body(ui.Prose(ui.Say("class.comment"))),
			app.Textarea().ID(commentID).Rows(1).DataSet("room", maxComment),
			ui.ActionButton(nextStudentID, ui.Say("class.next")).Class("suggested"),
		),
		o.renderUnstored(),
		ui.When(result.IsOutdated || result.IsRefused, func() app.UI { return o.renderObjection(result) }),
		ui.Div("buttons",
			ui.Text("quiet", ui.Tell(o.remarks(result)...)).Role("status"),
			ui.When(o.Class.MendOf(o.file) != nil, func() app.UI {
				return o.Button(ui.Say("class.unmend"), o.unmend, o.scope()).Class("small")
			}),
		),
	)
}

// renderObjection renders why what was entered does not count as it stands, and the ways out.
func (o *openedRow) renderObjection(result mark.Result) app.UI {
	choice := func(label string, action func(mark.Student) mark.Records) app.UI {
		return o.Button(label, func() {
			o.Save(action(o.student()))
			browser.Focus(markID) // The button is about to go.
		}, o.scope()).Class("small")
	}
	proposal := o.Class.Proposal(o.student())
	isTyped := o.Class.Entry(o.student(), mark.Mark).Text != ""
	return ui.Div("remark note",
		ui.Text("", ui.Tell(result.Doubts...)).Role("alert"),
		ui.Div("buttons",
			ui.When(result.IsOutdated && !result.IsRefused, func() app.UI { return choice(ui.Say("class.confirm"), o.confirm) }),
			ui.When(result.IsOutdated && isTyped && proposal.HasMark, func() app.UI {
				return choice(ui.Say("class.use-points", proposal.Text()), o.usePoints)
			}),
		),
	)
}

func (o *openedRow) confirm(s mark.Student) mark.Records { return o.Class.Confirm(s) }

func (o *openedRow) usePoints(s mark.Student) mark.Records { return o.Class.Enter(s, mark.Mark, "") }

// goOnAtEnter waits for a key to go down, which the Enter that has opened the row has done already.
func goOnAtEnter(_ app.Context, e app.Event) {
	if browser.PlainKey(e) == "Enter" && !e.Get("repeat").Truthy() {
		e.PreventDefault()
		browser.Click(nextStudentID)
	}
}

// remarks says where the mark comes from, or why there is none.
func (o *openedRow) remarks(result mark.Result) (all []fact.Fact) {
	if o.file.Sum == "" {
		all = result.Program.Diagnosis.Sentences()
	}
	if result.Grade != nil {
		for _, loss := range result.Grade.Losses {
			all = append(all, fact.Of("class.lost."+fact.Kind(loss.Group)))
		}
	}
	if !result.IsOutdated && !result.IsRefused {
		all = append(all, result.Doubts...)
	}
	if mend := o.Class.MendOf(o.file); mend != nil {
		switch {
		case result.IsMended:
			all = append(all, fact.Of("class.mend-counts"))
		case mend.Grade != nil:
			all = append(all, fact.Of("class.mend-would-get", mark.FormatNumber(o.Class.Points.For(*mend.Grade))))
		}
		all = append(all, fact.Of("class.mend-unseen"))
	}
	return append(all, twinsOf(o.Class, o.row()))
}

func (o *openedRow) renderPrograms() app.UI {
	s := o.student()
	options := []string{ui.Say("class.best", len(s.Programs))}
	for _, program := range s.Programs {
		name := o.Class.Files[program].Path
		option := path.Join(path.Base(path.Dir(name)), path.Base(name))
		if result := o.Class.ResultFor(s, program); result.HasMark {
			option += " (" + result.Text() + ")"
		}
		options = append(options, option)
	}
	return o.Menu("counts", ui.Say("class.counts"), options, 1+slices.Index(s.Programs, o.Class.Picked(s)), func(option int) {
		s := o.student()
		o.Save(o.Class.PickProgram(s, slices.Concat([]int{-1}, s.Programs)[option]))
		o.showProgram()
	}, o.scope())
}
