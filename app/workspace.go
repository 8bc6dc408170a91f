package main

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/work"
)

// workspace is where a program is written, checked and run. It lays out the parts that do that.
type workspace struct {
	*host
	of      *work.Work // that the parts' results are about
	jobs    *jobs
	editor  *editor
	checker *checker
	runner  *runner
}

func newWorkspace(h *host) *workspace {
	j := newJobs(h)
	c := &checker{host: h, jobs: j}
	return &workspace{host: h, of: h.Work, jobs: j, editor: &editor{host: h}, checker: c, runner: &runner{host: h, jobs: j, checker: c}}
}

func (w *workspace) handle(a browser.Action) {
	if a.Is(browser.Pressed, writeID) {
		w.begin()
	}
	for _, part := range []handler{w.editor, w.checker, w.runner, w.jobs} {
		part.handle(a)
	}
}

// begin leads to the editor, and has the compiler ready by the time that it is needed.
func (w *workspace) begin() {
	if strings.TrimSpace(w.Program.Source().Text) == "" {
		w.Program.Replace(history.Starter, starter(language))
	}
	w.jobs.prepare()
	w.afterRender(func() {
		browser.JumpTo(programID)
		browser.FocusSource(sourceID)
	})
}

func (w *workspace) update() {
	w.follow()
	for _, part := range []updater{w.editor, w.checker, w.runner, w.jobs} {
		part.update()
	}
}

// follow forgets what was found of another work than the one that shows.
func (w *workspace) follow() {
	if w.of != w.Work {
		w.of = w.Work
		w.jobs.drop()
		w.checker.forget()
		w.runner.forget()
	}
}

// checkNow checks the work that shows, as soon as a job for another has ended.
func (w *workspace) checkNow() {
	w.follow()
	w.checker.check()
}

func (w *workspace) render() app.UI {
	return div("workspace",
		div("stack desk",
			w.editor.render(),
			div("buttons",
				actionButton(checkID, say("check.button")).Class("primary").Aria("disabled", w.jobs.isBusy()),
				w.button(say("help.ask"), w.askForHelp).Title(say("help.warning")),
				w.jobs.render(),
			),
		),
		w.checker.render(),
		w.runner.render(),
	).DataSet("history", programHistory)
}

func (w *workspace) askForHelp() {
	c, isCase := w.InputCase()
	switch program := w.Program.Source(); {
	case strings.TrimSpace(program.Text) == "":
		w.toast(say("check.no-program"))
	case !isCase:
		w.toast(say("help.faulty"))
		browser.Focus(programInputID)
	default:
		w.copy(browser.URLWith(work.Help{Case: c, Program: program}.Link()), say("help.copied"))
	}
}
