package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
)

// checker is what stands beside the editor: the task, and then what a check has found.
type checker struct {
	*host
	jobs    *jobs
	finding *finding // of the last check, or nil
	chosen  *replay  // of the student's own input, which hides the finding's case; or nil
}

func (c *checker) handle(a browser.Action) {
	switch {
	case a.Is(browser.Pressed, checkID):
		c.check()
	case a.Kind == browser.LanguageChosen && c.finding != nil:
		c.finding.flagLines()
	}
}

func (c *checker) update() {
	switch {
	case c.chosen != nil:
		c.chosen.update()
	case c.finding != nil && c.finding.replay != nil:
		c.finding.replay.update()
	default:
		browser.MarkRunning(0)
	}
}

func (c *checker) forget() { c.finding, c.chosen = nil, nil }

func (c *checker) check() {
	t := &task{}
	var own *finding
	t.onFinding = func(found report.Finding) {
		c.show(t.File, found)
		own = c.finding
	}
	t.onEnd = func() {
		if own != nil {
			own.Seeking = false
		}
	}
	if c.jobs.ask(t) {
		c.forget()
	}
}

// watch replays the program on a case.
func (c *checker) watch(chosen judge.Case) {
	t := &task{Request: job.Request{Watch: &chosen}}
	t.onFinding = func(found report.Finding) {
		switch {
		case found.Verdict != "":
			c.show(t.File, found)
		case found.Replay == nil:
			c.toast(say("replay.empty"))
		default:
			c.chosen = newReplay(c.host, found.Replay, t.File)
			c.reveal(replayID)
		}
	}
	c.jobs.ask(t)
}

func (c *checker) show(file source.File, found report.Finding) {
	c.finding, c.chosen = newFinding(c.host, file, found), nil
	c.finding.flagLines()
	if line := found.Diagnosis.FirstLine(); line > 0 && !c.finding.isStale() { // It matters more than the line that the replay is at.
		c.afterRender(func() { browser.ShowLine(line) })
	}
	c.reveal(causeID, verdictID)
}

// reveal moves nothing where the result stands beside the editor, nor if the student has gone elsewhere.
func (c *checker) reveal(ids ...string) {
	c.afterRender(func() {
		if browser.IsInView(checkID) || browser.IsInView(runID) {
			browser.Reveal(ids...)
		}
	})
}

func (c *checker) render() app.UI {
	f, isIdle := c.finding, c.jobs.running == nil
	showsTask := f == nil && c.chosen == nil && !c.jobs.isBusy()
	return div("stack results",
		alert(tell(c.jobs.refusal)),
		div("verdict-row", f.renderVerdict(), when(f != nil, f.renderScore)),
		when(showsTask, func() app.UI { return div("stack", renderTask(), text("", say("task.way"))) }),
		when(showsTask || f != nil && f.Progress != nil, f.renderStages),
		when(c.chosen != nil, c.renderChosen),
		when(c.chosen == nil && f != nil, f.render),
		c.jobs.compiler.renderWarning(isIdle),
		app.Details().ID("more").Body(app.Summary().Body(prose(say("more"))), div("stack",
			when(f != nil, f.renderMore),
			when(!showsTask, renderTask),
			text("quiet", say("source.keys")),
			c.jobs.compiler.render(isIdle),
		)),
	)
}

func (c *checker) renderChosen() app.UI {
	return div("stack",
		c.chosen.render(),
		div("buttons", c.button(say("replay.close"), func() {
			c.chosen = nil
			browser.Focus(runID) // This button is about to go.
		})),
	)
}
