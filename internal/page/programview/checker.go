package programview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
	"slide2048/internal/page/ui"
)

// checker is what stands beside the editor: the task, and then what a check has found.
type checker struct {
	*host
	jobs    *jobs
	finding *finding // what the last check has found, or nil
	memory  *memory
	chosen  *replay // of the student's own input, which hides the finding's case; or nil
}

func newChecker(h *host, j *jobs) *checker {
	c := &checker{host: h, jobs: j, memory: &memory{}}
	h.OnPress(checkID, c.check)
	h.Listen(browser.LanguageChosen, ui.AnyTarget, func(browser.Action) {
		if c.finding != nil {
			c.finding.flagLines()
		}
	})
	return c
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

func (c *checker) forget() { c.finding, c.chosen, c.memory = nil, nil, &memory{} }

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
		c.finding, c.chosen = nil, nil
	}
}

// watch replays the program on a case, unless it has a verdict for not getting that far.
func (c *checker) watch(chosen judge.Case, onVerdict func(source.File, report.Finding)) {
	t := &task{Request: job.Request{Watch: &chosen}}
	t.onFinding = func(found report.Finding) {
		switch {
		case found.Verdict != "":
			onVerdict(t.File, found)
		case found.Replay == nil:
			c.Toast(ui.Say("replay.empty"))
		default:
			c.chosen = newReplay(c.host, found, t.File)
			c.reveal(replayID)
		}
	}
	c.jobs.ask(t)
}

func (c *checker) show(file source.File, found report.Finding) {
	c.memory.note(file, found)
	c.finding, c.chosen = newFinding(c.host, c.memory, file, found), nil
	c.finding.flagLines()
	if line := found.Diagnosis.FirstLine(); line > 0 && !c.finding.isStale() { // It matters more than the line that the replay is at.
		c.AfterRender(func() { browser.ShowLine(line) })
	}
	c.reveal(causeID, verdictID)
}

// reveal moves nothing where the result stands beside the editor, nor if the student has gone elsewhere.
func (c *checker) reveal(ids ...string) {
	c.AfterRender(func() {
		if browser.IsInView(checkID) || browser.IsInView(runID) {
			browser.Reveal(ids...)
		}
	})
}

func (c *checker) render() app.UI {
	f, isIdle := c.finding, c.jobs.running == nil
	showsTask := f == nil && c.chosen == nil && !c.jobs.isBusy()
	return ui.Div("stack results",
		ui.Alert(ui.Tell(c.jobs.refusal)),
		f.renderVerdict(),
		ui.When(showsTask, func() app.UI { return ui.Div("stack", renderTask(), ui.Text("", ui.Say("task.way"))) }),
		ui.When(showsTask || f != nil && f.Progress != nil, f.renderStages),
		ui.When(showsTask, c.renderFirstStep),
		ui.When(c.chosen != nil, c.renderChosen),
		ui.When(c.chosen == nil && f != nil, f.render),
		c.jobs.compiler.renderWarning(isIdle),
		app.Details().ID("more").Body(app.Summary().Body(ui.Prose(ui.Say("more"))), ui.Div("stack",
			ui.When(f != nil, f.renderMore),
			ui.When(!showsTask, renderTask),
			topic(ui.Say("more.tools"), ui.Text("quiet", ui.Say("source.keys")), c.jobs.compiler.render(isIdle)),
		)),
	)
}

func (c *checker) renderChosen() app.UI {
	return ui.Div("stack",
		c.chosen.render(),
		ui.Div("buttons", c.Button(ui.Say("replay.close"), func() {
			c.chosen = nil
			browser.Focus(runID) // This button is about to go.
		})),
	)
}
