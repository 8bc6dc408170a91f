// Package programview is "Write my program": the workspace where a program is written, checked and run.
package programview

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"
	"slide2048/internal/page/work"
)

// The ids that the page's shell needs. The scripts in web/boot know the first too.
const (
	SourceID = "source"
	PickerID = "source-file"
)

const (
	checkID = "check"
	runID   = "run"
)

// A host is what this view's parts share.
type host struct {
	*ui.Host
	*work.Desk
	walkThrough func(judge.Case) // leads to the steps of a case
}

// A View lays out its parts.
type View struct {
	*host
	of      *work.Work // the work that the parts' results are about
	jobs    *jobs
	editor  *editor
	checker *checker
	runner  *runner
}

// New returns the view of the program that lies on a desk.
func New(page *ui.Host, desk *work.Desk, walkThrough func(judge.Case)) *View {
	h := &host{page, desk, walkThrough}
	j := newJobs(h)
	c := newChecker(h, j)
	return &View{host: h, of: h.Work, jobs: j, editor: newEditor(h), checker: c, runner: newRunner(h, j, c)}
}

// Begin leads to the editor, and has the compiler ready by the time that it is needed.
func (v *View) Begin() {
	if strings.TrimSpace(v.Program.Source().Text) == "" {
		v.Program.Replace(history.Starter, starter(ui.Language))
	}
	v.jobs.prepare()
	v.AfterRender(func() {
		browser.FocusSource(SourceID)
	})
}

// Update fills the fields.
func (v *View) Update() {
	v.follow()
	v.editor.update()
	v.checker.update()
	v.runner.update()
	v.jobs.update()
}

// follow forgets what was found of another work than the one that shows.
func (v *View) follow() {
	if v.of != v.Work {
		v.of = v.Work
		v.jobs.drop()
		v.checker.forget()
		v.runner.forget()
	}
}

// CheckNow checks the work that shows, as soon as a job for another has ended.
func (v *View) CheckNow() {
	v.follow()
	v.checker.check()
}

// Render lays out the view, under whatever the class has to say of its program.
func (v *View) Render(above app.UI) app.UI {
	return ui.Section("program-title", ui.Say("check.title"), above, ui.Div("workspace",
		ui.Div("stack desk",
			v.editor.render(),
			ui.Div("buttons",
				ui.ActionButton(checkID, ui.Say("check.button")).Class("primary").Aria("disabled", v.jobs.isBusy()),
				ui.ActionButton(runID, ui.Say("run.button")).Class("suggested").Aria("disabled", v.jobs.isBusy()),
				v.Button(ui.Say("help.ask"), v.askForHelp).Title(ui.Say("help.warning")),
				v.jobs.render(),
			),
		),
		v.runner.render(),
		v.checker.render(),
	)).Class("program")
}

func (h *host) askForHelp() {
	c, isCase := h.InputCase()
	switch program := h.Program.Source(); {
	case strings.TrimSpace(program.Text) == "":
		h.Toast(ui.Say("check.no-program"))
	case !isCase:
		h.Toast(ui.Say("help.faulty"))
		browser.Focus(programInputID)
	default:
		h.Copy(browser.URLWith(work.Help{Case: c, Program: program}.Link()), ui.Say("help.copied"))
	}
}
