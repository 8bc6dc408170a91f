package main

import (
	"context"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// handBack makes the files that go back to the course.
type handBack struct {
	*classStore
	isWriting bool       // the feedback
	gradebook *gradebook // or nil
	trouble   fact.Fact
}

// A gradebook is the course's sheet, and what the assistant has chosen for it.
type gradebook struct {
	*sheet.Gradebook
	name, classID string
	chosen        sheet.Columns
	maximum       numberEntry
}

const (
	handBackID  = "hand-back"
	gradebookID = "gradebook"
	maximumID   = "gradebook-maximum"
)

func (h *handBack) handle(a browser.Action) {
	if receiverOf(a) == gradebookID {
		h.gradebook = nil
		h.trouble = fact.From(h.open(a.File))
		h.afterRender(func() { browser.Reveal(handBackID) })
	}
	if g := h.gradebook; g != nil {
		g.maximum.take(a, maximumID, &g.chosen.Maximum)
	}
}

func (h *handBack) open(file browser.File) error {
	switch {
	case file.Size > work.MaxText:
		return fact.NewError("gradebook.too-large", work.MaxText>>20)
	case file.Content == nil:
		return fact.NewError("file.unreadable", file.Name)
	}
	opened, proposal, err := sheet.Open(file.Content, h.class)
	if err == nil {
		h.gradebook = &gradebook{Gradebook: opened, name: file.Name, classID: h.id(), chosen: proposal}
	}
	return err
}

func (h *handBack) update() {
	if g := h.gradebook; g != nil && (h.class == nil || g.classID != h.id()) {
		h.gradebook, h.trouble = nil, fact.Fact{}
	} else if g != nil {
		h.afterRender(func() { g.maximum.show(maximumID, g.chosen.Maximum) })
	}
}

func (h *handBack) downloadFeedback() {
	h.isWriting, h.trouble = true, fact.Fact{}
	request := job.Request{Feedback: &job.Feedback{Class: h.class, Language: language, Address: browser.URLWith("")}}
	h.ctx.Async(func() {
		var examiner browser.Examiner
		reply, err := examiner.Do(context.Background(), request, func(job.Reply) {})
		examiner.Stop()
		h.later(func() {
			h.isWriting, h.trouble = false, fact.From(err)
			if err == nil {
				browser.Download("feedback.zip", reply.Download)
			}
		})
	})
}

func (h *handBack) downloadGradebook() {
	g := h.gradebook
	plan := g.Plan(h.class, g.chosen)
	if plan.Overwritten > 0 && !g.chosen.KeepsFilled && !browser.Confirm(say("gradebook.overwrite", plan.Overwritten)) {
		return
	}
	file, isConverted := g.Write(plan)
	browser.Download(g.name, file)
	if isConverted {
		h.toast(say("gradebook.converted"))
	}
}

func (h *handBack) render() app.UI {
	hasResults := h.class != nil && slices.ContainsFunc(h.class.Results(), func(r mark.Result) bool { return !r.IsWaiting })
	return div("stack",
		app.H3().Body(prose(say("class.hand-back"))),
		div("buttons",
			h.button(say("class.marks"), func() { browser.Download("marks.csv", sheet.Marks(h.class)) }).Disabled(!hasResults),
			h.buttonIf(!h.isWriting, say("class.feedback"), h.downloadFeedback).Disabled(!hasResults),
			when(h.isWriting, func() app.UI { return progress("writing", say("stage.working"), 0, 0) }),
		),
		when(h.class != nil, func() app.UI {
			return div("buttons drop",
				app.Label().Class("label").For(gradebookID).Body(prose(say("gradebook.title"))),
				app.Input().ID(gradebookID).Type("file"),
				text("quiet", say("gradebook.help")),
			).DataSet("picker", gradebookID)
		}),
		alert(tell(h.trouble)),
		when(h.gradebook != nil, h.renderGradebook),
	).ID(handBackID)
}

func (h *handBack) renderGradebook() app.UI {
	g := h.gradebook
	plan, refusal := g.Plan(h.class, g.chosen), ""
	switch {
	case g.chosen.Clashes():
		refusal = say("gradebook.clash")
	case g.maximum.isRefused:
		refusal = say("class.no-number", mark.MostPoints)
	case plan.Example == nil:
		refusal = say("gradebook.nobody")
	}
	return div("stack",
		verbatim(text("label", g.name)),
		h.renderColumns(),
		alert(refusal),
		when(refusal == "", func() app.UI {
			return text("", tell(fact.Of("gradebook.matched", plan.Marks, len(h.class.Students())), fact.Of("gradebook.example", plan.Example[0], plan.Example[1])))
		}),
		renderNames(say("gradebook.not-found"), plan.NotFound),
		renderNames(say("gradebook.ambiguous"), plan.Ambiguous),
		renderNames(say("gradebook.unmarked"), plan.Unmarked),
		renderNames(say("gradebook.absent"), plan.Absent),
		div("buttons",
			h.buttonIf(refusal == "", say("gradebook.download"), h.downloadGradebook).Class("primary"),
			when(plan.Overwritten > 0, func() app.UI {
				return app.Label().Class("tick").Body(
					app.Input().Type("checkbox").Checked(g.chosen.KeepsFilled).OnChange(h.on(func(e app.Event) {
						h.gradebook.chosen.KeepsFilled = e.Get("target").Get("checked").Bool()
					})),
					prose(say("gradebook.keep", plan.Overwritten)),
				)
			}),
		),
	)
}

func (h *handBack) renderColumns() app.UI {
	g := h.gradebook
	titles := g.Titles()
	// The menus for marks and comments start with the choices that are no column of the sheet.
	return div("fields",
		h.menu("id-column", say("gradebook.ids"), titles, g.chosen.ID, func(option int) { h.gradebook.chosen.ID = option }),
		h.menu("mark-column", say("gradebook.marks"), append([]string{say("gradebook.new-column")}, titles...), g.chosen.Mark-sheet.NewColumn, h.chooseMarks),
		h.menu("comment-column", say("gradebook.comments"), append([]string{say("gradebook.no-column"), say("gradebook.new-column")}, titles...),
			g.chosen.Comment-sheet.NoColumn, func(option int) { h.gradebook.chosen.Comment = option + sheet.NoColumn }),
		g.maximum.render(maximumID, say("gradebook.maximum")),
	)
}

func (h *handBack) chooseMarks(option int) {
	g := h.gradebook
	g.chosen.Mark = option + sheet.NewColumn
	g.chosen.Maximum, g.maximum = g.MaximumOf(g.chosen.Mark, h.class.Points.Total()), numberEntry{}
}

func renderNames(caption string, names []string) app.UI {
	const most = 500
	return when(len(names) > 0, func() app.UI {
		list := strings.Join(names[:min(len(names), most)], "; ")
		if len(names) > most {
			list += "; …"
		}
		return div("note", text("label", caption), verbatim(text("", list)))
	})
}
