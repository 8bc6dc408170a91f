package main

import (
	"context"
	"maps"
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

// handBack makes the files that go back to the course. A worker writes them, which keeps their code out of the first download.
type handBack struct {
	*classHost
	writer    crew       // of one
	isWriting bool       // the feedback
	gradebook *gradebook // or nil
	trouble   fact.Fact
}

const (
	handBackID  = "hand-back"
	gradebookID = "gradebook"
	feedbackID  = "download-feedback"
)

func (h *handBack) handle(a browser.Action) {
	if receiverOf(a) == gradebookID {
		h.open(a.File)
		h.afterRender(func() { browser.Reveal(handBackID) })
	}
	if h.gradebook != nil {
		h.gradebook.handle(a)
	}
}

func (h *handBack) open(file browser.File) {
	h.gradebook, h.trouble = nil, fact.Fact{}
	switch {
	case file.Size > work.MaxText:
		h.trouble = fact.Of("gradebook.too-large", work.MaxText>>20)
	case file.Content == nil:
		h.trouble = fact.Of("file.unreadable", file.Name)
	default:
		h.gradebook = &gradebook{classHost: h.classHost, writer: h.writer, file: file, classID: h.ID()}
	}
}

func (h *handBack) update() {
	switch g := h.gradebook; {
	case g == nil:
	case h.Class == nil || g.classID != h.ID():
		h.gradebook, h.trouble = nil, fact.Fact{}
		go h.writer.rest()
	default:
		g.update()
	}
}

// worksheet returns the plan for Moodle's, or nil if none is open.
func (h *handBack) worksheet() *sheet.Plan {
	if g := h.gradebook; g != nil && g.plan != nil && g.plan.System == mark.Moodle {
		return g.plan
	}
	return nil
}

func (h *handBack) asksAboutGroups() bool { return h.Class.MayBeGroups() && h.worksheet() == nil }

func (h *handBack) mayWriteFeedback() bool {
	isPlanning := h.gradebook != nil && h.gradebook.isPlanning
	return !h.isWriting && !isPlanning && !h.asksAboutGroups() && len(h.Class.MaybeSeveral()) == 0
}

func (h *handBack) downloadFeedback() {
	h.isWriting, h.trouble = true, fact.Fact{}
	feedback := &job.Feedback{Class: maps.Clone(h.Class.Records()), Language: language, Address: browser.URLWith("")}
	if plan := h.worksheet(); plan != nil {
		for _, match := range plan.Matches {
			feedback.ForMoodle = append(feedback.ForMoodle, match.Feedback)
		}
	}
	h.ctx.Async(func() {
		reply, err := h.writer.do(context.Background(), job.Request{Feedback: feedback}, func(job.Reply) {})
		h.writer.rest()
		h.later(func() {
			h.isWriting, h.trouble = false, fact.From(err)
			if err == nil {
				browser.Download("feedback.zip", reply.Download)
			}
		})
	})
}

// namesWhere returns the students for whom something holds.
func (h *handBack) namesWhere(holds func(row int, r mark.Result) bool) (names []string) {
	for row, r := range h.Class.Results() {
		if holds(row, r) {
			names = append(names, h.Class.Students()[row].Name)
		}
	}
	return names
}

// isOutOfReach reports whether the course system cannot give a student their feedback.
func (h *handBack) isOutOfReach(row int, _ mark.Result) bool {
	if plan := h.worksheet(); plan != nil {
		return row < len(plan.Matches) && len(plan.Matches[row].Feedback) == 0
	}
	s := h.Class.Students()[row]
	return (s.Layout == mark.Canvas || s.Layout == mark.Moodle) && s.Feedback == ""
}

func (h *handBack) render() app.UI {
	hasResults := h.Class != nil && slices.ContainsFunc(h.Class.Results(), func(r mark.Result) bool { return !r.IsWaiting })
	return div("stack",
		app.H3().Body(prose(say("class.hand-back"))),
		when(h.Class != nil, h.renderWhatIsLeft),
		when(h.Class != nil, func() app.UI {
			return div("buttons drop",
				app.Label().Class("label").For(gradebookID).Body(prose(say("gradebook.title"))),
				app.Input().ID(gradebookID).Type("file"),
				text("quiet", say("gradebook.help")),
			).DataSet("picker", gradebookID)
		}),
		when(h.gradebook != nil, func() app.UI { return h.gradebook.render() }),
		when(h.Class != nil, h.renderQuestions),
		div("buttons",
			h.button(say("class.marks"), func() { browser.Download("marks.csv", sheet.Marks(h.Class)) }).Disabled(!hasResults),
			h.buttonIf(hasResults && h.mayWriteFeedback(), say("class.feedback"), h.downloadFeedback).ID(feedbackID).Disabled(!hasResults),
			when(h.isWriting, func() app.UI { return progress("writing", say("stage.working"), 0, 0) }),
		),
		alert(tell(h.trouble)),
	).ID(handBackID)
}

func (h *handBack) renderWhatIsLeft() app.UI {
	isSeeking := slices.ContainsFunc(h.Class.Results(), func(r mark.Result) bool { return r.Program.Seeking })
	return div("stack",
		renderNames(say("class.left.doubtful"), h.namesWhere(func(_ int, r mark.Result) bool { return r.NeedsALook() && r.HasMark })),
		renderNames(say("class.left.unmarked"), h.namesWhere(func(_ int, r mark.Result) bool { return r.NeedsALook() && !r.HasMark })),
		renderNames(say("class.left.waiting"), h.namesWhere(func(_ int, r mark.Result) bool { return r.IsWaiting })),
		when(isSeeking, func() app.UI { return text("note", say("class.left.causes")) }),
	)
}

// renderQuestions renders what the feedback waits for.
func (h *handBack) renderQuestions() app.UI {
	folders := h.Class.MaybeSeveral()
	return div("stack",
		when(len(folders) > 0, func() app.UI { return h.renderFolders(folders) }),
		when(len(folders) == 0 && h.Class.HasAnswers(), func() app.UI {
			return div("buttons", h.answer(say("class.ask-again"), func() mark.Records { return h.Class.AskAgain() }).Class("small"))
		}),
		when(h.asksAboutGroups(), func() app.UI {
			return div("remark note", text("", say("class.groups-question")), h.answer(say("class.no-groups"), mark.AreNoGroups))
		}),
		renderNames(say("class.left.by-hand"), h.namesWhere(h.isOutOfReach)),
	)
}

func (h *handBack) renderFolders(folders []mark.Student) app.UI {
	return div("stack note",
		text("label", say("class.several-question")),
		app.Ul().Class("stack folders").Body(each(folders, func(_ int, s mark.Student) app.UI {
			var files []string
			for _, program := range s.Programs {
				files = append(files, strings.TrimPrefix(h.Class.Files[program].Path, s.Place+"/"))
			}
			choice := func(label string, areSeveral bool) app.UI {
				return h.answer(label, func() mark.Records { return mark.AreSeveral([]mark.Student{s}, areSeveral) }, s.Key).Class("small")
			}
			return app.Li().Class("remark").Body(
				verbatim(text("", s.Name+": "+shortList(files, 8))),
				div("buttons", choice(say("class.one-student"), false), choice(say("class.several-students"), true)),
			)
		})...),
		when(len(folders) > 1, func() app.UI {
			return div("buttons", h.answer(say("class.each-one-student"), func() mark.Records { return mark.AreSeveral(h.Class.MaybeSeveral(), false) }))
		}),
	)
}

// answer renders a button that goes when it is pressed, and so hands the keyboard on.
func (h *handBack) answer(label string, answer func() mark.Records, scope ...any) app.HTMLButton {
	return h.button(label, func() {
		h.Save(answer())
		browser.Focus(feedbackID)
	}, scope...)
}

func renderNames(caption string, names []string) app.UI {
	return when(len(names) > 0, func() app.UI { return div("note", text("label", caption), verbatim(text("", shortList(names, 500)))) })
}

func shortList(items []string, most int) string {
	if len(items) > most {
		return strings.Join(items[:most], "; ") + "; …"
	}
	return strings.Join(items, "; ")
}
