package programview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/history"
	"slide2048/internal/page/job"
	"slide2048/internal/page/ui"
	"slide2048/internal/text/fact"
)

// runner runs the program on an input of the student's, and shows what it prints.
type runner struct {
	*host
	jobs     *jobs
	checker  *checker // has the failing case, and shows replays
	refusal  fact.Fact
	last     *tried   // nil before the first run
	stopped  *stopped // in the place of a run, or nil
	isLarge  bool     // the output
	isLatest bool     // Run was pressed after Check
}

// stopped is why one version of the program could not be run. It leaves the last check's diagnosis alone.
type stopped struct {
	file source.File
	why  report.Aside
}

const (
	programInputID = "program-input"
	outputID       = "program-output"
	runnerID       = "runner"
	inputHistory   = "input"
)

func newRunner(h *host, j *jobs, c *checker) *runner {
	r := &runner{host: h, jobs: j, checker: c}
	h.OnUndoKeys(inputHistory, programInputID, func() history.Traveller { return h.Input })
	h.OnPress(runID, r.run)
	h.OnPress(checkID, func() { r.isLarge, r.isLatest, r.stopped = false, false, nil })
	h.OnEdit(programInputID, func(e history.Edit) { r.refusal = fact.From(h.Input.Edit(e)) })
	return r
}

func (r *runner) update() {
	browser.Show(programInputID, r.InputText())
	if r.stopped != nil && r.stopped.file != r.Program.Source() {
		r.stopped = nil
		browser.SetFlags(nil)
	}
}

func (r *runner) forget() { r.last, r.stopped, r.refusal = nil, nil, fact.Fact{} }

func (r *runner) run() {
	input := r.InputText()
	t := &task{Request: job.Request{Try: &input}}
	t.onFinding = func(found report.Finding) {
		if found.Verdict != "" {
			r.stop(t.File, found)
		} else {
			r.last = &tried{host: r.host, Outcome: *found.Tried, file: t.File, input: input}
		}
		r.AfterRender(func() { browser.Reveal(runnerID, runID) })
	}
	if r.jobs.ask(t) {
		r.forget()
		r.isLatest = true
	}
}

func (r *runner) stop(file source.File, found report.Finding) {
	why := found.Diagnosis.AsAside()
	r.last, r.stopped = nil, &stopped{file, why}
	if file == r.Program.Source() {
		browser.SetFlags([]browser.Flag{{Line: why.Line, IsError: true, Message: ui.Tell(why.Fact)}})
	}
}

// failingCase returns the one that the finding shows, if it shows one.
func (r *runner) failingCase() (c judge.Case, isKnown bool) {
	if f := r.checker.finding; f != nil && f.Diagnosis.Example != nil {
		return f.Diagnosis.Example.Case, true
	}
	return c, false
}

func (r *runner) render() app.UI {
	last := r.last
	if last != nil && last.input != r.InputText() {
		last = nil
	}
	box := ui.CodeBox(programInputID, report.MaxInput).Rows(5).Disabled(app.IsServer).DataSet("submit", runID)
	return ui.Div("stack runner",
		ui.Div("console",
			ui.Div("stack",
				ui.Div("title-row",
					app.Label().Class("caption").For(programInputID).Body(ui.Prose(ui.Say("run.input"))),
					r.renderOtherInput(),
				),
				box,
			).DataSet("history", inputHistory),
			ui.Div("stack printed",
				ui.Div("title-row", ui.Text("caption", ui.Say("run.output")), r.renderOutputButtons()),
				ui.When(r.stopped != nil, r.renderStopped),
				last.renderOutput(),
				ui.When(last == nil, r.renderAnswer),
				ui.When(last != nil, func() app.UI { return last.render(r.renderAnswer()) }),
			).DataSet("large", ui.YesNo(r.isLarge)),
		),
		ui.Alert(ui.Tell(r.refusal)),
	).ID(runnerID).DataSet("latest", ui.YesNo(r.isLatest))
}

func (r *runner) renderStopped() app.UI {
	why := r.stopped.why
	return ui.Div("stopped", r.renderRemark(r.stopped.file, why.Remark, renderQuote(why.Message))).Role("alert")
}

func (r *runner) renderOtherInput() app.UI {
	failing, hasFailing := r.failingCase()
	if hasFailing && r.InputText() != failing.String() {
		return r.Button(ui.Say("run.use-failing"), func() { r.Input.UseFailing(failing) }, failing).Class("small")
	}
	return r.ButtonIf(r.InputText() != r.CaseInView().String(), ui.Say("run.use-case"), func() { r.Input.Follow() }).Class("small")
}

func (r *runner) renderOutputButtons() app.UI {
	_, isCase := r.InputCase()
	resize := ui.Say("run.enlarge")
	if r.isLarge {
		resize = ui.Say("run.shrink")
	}
	return ui.Div("buttons",
		r.ButtonIf(isCase && !r.jobs.isBusy(), ui.Say("run.replay"), r.replay).Class("small"),
		r.Button(resize, func() { r.isLarge = !r.isLarge }).Class("small"),
	)
}

func (r *runner) replay() {
	if c, isCase := r.InputCase(); isCase {
		r.isLarge = false
		r.checker.watch(c, r.stop)
	}
}

func (r *runner) renderAnswer() app.UI {
	c, isCase := r.InputCase()
	if !isCase {
		return ui.Text("caption", ui.Say("run.no-case"))
	}
	return ui.Div("right-answer", ui.Text("caption", ui.Say("run.answer")), ui.Pre().Body(ui.Prose(judge.FormatAnswer(c.Solve()))))
}
