package classview

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/class/mark"
	"slide2048/internal/class/sheet"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/job"
	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

// handBack makes the files that go back to the course. A worker writes them, which keeps their code out of the first download.
type handBack struct {
	*host
	writer    workerPool // the one worker that writes the files
	isWriting bool       // the feedback
	gradebook *gradebook // nil until a sheet has been chosen
	trouble   fact.Fact
}

// GradebookID is that of the picker for the course's sheet.
const GradebookID = "gradebook"

const (
	handBackID = "hand-back"
	feedbackID = "download-feedback"
)

func newHandBack(page *host) *handBack {
	h := &handBack{host: page, writer: newWorkerPool(1)}
	h.OnFile(GradebookID, func(file browser.File) {
		h.open(file)
		h.AfterRender(func() { browser.Reveal(handBackID) })
	})
	h.OnEdit(maximumID, func(e history.Edit) {
		if g := h.gradebook; g != nil {
			g.choices.columns.Maximum = g.maximum.take(e, g.choices.columns.Maximum)
		}
	})
	h.Listen(browser.Left, maximumID, func(browser.Action) {
		if h.gradebook != nil {
			h.gradebook.maximum.leave()
		}
	})
	return h
}

func (h *handBack) open(file browser.File) {
	h.gradebook, h.trouble = nil, fact.Fact{}
	switch {
	case file.Size > work.MaxText:
		h.trouble = fact.Of("gradebook.too-large", work.MaxText>>20)
	case file.Content == nil:
		h.trouble = fact.Of("file.unreadable", file.Name)
	default:
		h.gradebook = &gradebook{host: h.host, writer: h.writer, file: file, classID: h.ID()}
	}
}

func (h *handBack) update() {
	switch g := h.gradebook; {
	case g == nil:
	case h.Class == nil || g.classID != h.ID():
		h.gradebook, h.trouble = nil, fact.Fact{}
		go h.writer.stop()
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
	feedback := &job.Feedback{Class: maps.Clone(h.Class.Records()), Language: ui.Language, Address: browser.URLWith("")}
	if plan := h.worksheet(); plan != nil {
		for _, match := range plan.Matches {
			feedback.ForMoodle = append(feedback.ForMoodle, match.Feedback)
		}
	}
	h.Context.Async(func() {
		reply, err := h.writer.do(context.Background(), job.Request{Feedback: feedback}, func(job.Reply) {})
		h.writer.stop()
		h.Later(func() {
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
	marks := h.Button(ui.Say("class.marks"), func() { browser.Download("marks.csv", sheet.Marks(h.Class)) }).Disabled(!hasResults)
	if hasResults && h.gradebook == nil { // A gradebook has the view's one primary button.
		marks = marks.Class("primary")
	}
	return ui.Div("stack",
		app.H3().Body(ui.Prose(ui.Say("class.hand-back"))),
		ui.When(h.Class != nil, h.renderWhatIsLeft),
		ui.When(h.Class != nil, func() app.UI {
			return ui.Div("buttons drop",
				app.Label().Class("label").For(GradebookID).Body(ui.Prose(ui.Say("gradebook.title"))),
				app.Input().ID(GradebookID).Type("file"),
				ui.Text("quiet", ui.Say("gradebook.help")),
			).DataSet("picker", GradebookID)
		}),
		ui.When(h.gradebook != nil, func() app.UI { return h.gradebook.render() }),
		ui.When(h.Class != nil, h.renderQuestions),
		ui.Div("buttons",
			marks,
			h.ButtonIf(hasResults && h.mayWriteFeedback(), ui.Say("class.feedback"), h.downloadFeedback).
				ID(feedbackID).Disabled(!hasResults),
			ui.When(h.isWriting, func() app.UI { return ui.Progress("writing", ui.Say("stage.working"), 0, 0) }),
		),
		ui.Alert(ui.Tell(h.trouble)),
	).ID(handBackID)
}

func (h *handBack) renderWhatIsLeft() app.UI {
	isSeeking := slices.ContainsFunc(h.Class.Results(), func(r mark.Result) bool { return r.Program.Seeking })
	return ui.Div("stack",
		renderNames(ui.Say("class.left.doubtful"), h.namesWhere(func(_ int, r mark.Result) bool { return r.NeedsALook() && r.HasMark })),
		renderNames(ui.Say("class.left.unmarked"), h.namesWhere(func(_ int, r mark.Result) bool { return r.NeedsALook() && !r.HasMark })),
		renderNames(ui.Say("class.left.waiting"), h.namesWhere(func(_ int, r mark.Result) bool { return r.IsWaiting })),
		ui.When(isSeeking, func() app.UI { return ui.Text("note", ui.Say("class.left.causes")) }),
	)
}

// renderQuestions renders what the feedback waits for.
func (h *handBack) renderQuestions() app.UI {
	folders := h.Class.MaybeSeveral()
	return ui.Div("stack",
		ui.When(len(folders) > 0, func() app.UI { return h.renderFolders(folders) }),
		ui.When(len(folders) == 0 && h.Class.HasAnswers(), func() app.UI {
			return ui.Div("buttons", h.answer(ui.Say("class.ask-again"), func() mark.Records { return h.Class.AskAgain() }).Class("small"))
		}),
		ui.When(h.asksAboutGroups(), func() app.UI {
			noGroups := h.answer(ui.Say("class.no-groups"), mark.AreNoGroups)
			return ui.Div("remark note", ui.Text("", ui.Say("class.groups-question")), noGroups)
		}),
		renderNames(ui.Say("class.left.by-hand"), h.namesWhere(h.isOutOfReach)),
	)
}

func (h *handBack) renderFolders(folders []mark.Student) app.UI {
	return ui.Div("stack note",
		ui.Text("label", ui.Say("class.several-question")),
		app.Ul().Class("stack folders").Body(ui.Each(folders, func(_ int, s mark.Student) app.UI {
			var files []string
			for _, program := range s.Programs {
				files = append(files, strings.TrimPrefix(h.Class.Files[program].Path, s.Place+"/"))
			}
			choice := func(label string, areSeveral bool) app.UI {
				return h.answer(label, func() mark.Records { return mark.AreSeveral([]mark.Student{s}, areSeveral) }, s.Key).Class("small")
			}
			return app.Li().Class("remark").Body(
				ui.Verbatim(ui.Text("", s.Name+": "+shortList(files, 8))),
				ui.Div("buttons", choice(ui.Say("class.one-student"), false), choice(ui.Say("class.several-students"), true)),
			)
		})...),
		ui.When(len(folders) > 1, func() app.UI {
			return ui.Div("buttons", h.answer(ui.Say("class.each-one-student"), func() mark.Records {
				return mark.AreSeveral(h.Class.MaybeSeveral(), false)
			}))
		}),
	)
}

// answer renders a button that goes when it is pressed, and so hands the keyboard on.
func (h *handBack) answer(label string, answer func() mark.Records, scope ...any) app.HTMLButton {
	return h.Button(label, func() {
		h.Save(answer())
		browser.Focus(feedbackID)
	}, scope...)
}

func renderNames(caption string, names []string) app.UI {
	return ui.When(len(names) > 0, func() app.UI {
		return ui.Div("note", ui.Text("label", caption), ui.Verbatim(ui.Text("", shortList(names, 500))))
	})
}

func shortList(items []string, most int) string {
	if len(items) > most {
		return strings.Join(items[:most], "; ") + "; …"
	}
	return strings.Join(items, "; ")
}
