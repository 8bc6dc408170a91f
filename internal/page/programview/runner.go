package programview

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/page/history"
	"slide2048/internal/page/ui"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
	"slide2048/internal/text/fact"
)

// runner runs the program on an input of the student's, and shows what it prints.
type runner struct {
	*host
	jobs    *jobs
	checker *checker // has the failing case, and shows replays and compile errors
	refusal fact.Fact
	last    *tried // or nil
}

const (
	programInputID = "program-input"
	inputHistory   = "input"
)

func newRunner(h *host, j *jobs, c *checker) *runner {
	r := &runner{host: h, jobs: j, checker: c}
	h.OnUndoKeys(inputHistory, programInputID, func() history.Traveller { return h.Input })
	h.OnPress(runID, r.run)
	h.OnEdit(programInputID, func(e history.Edit) { r.refusal = fact.From(h.Input.Edit(e)) })
	return r
}

func (r *runner) update() { browser.Show(programInputID, r.InputText()) }

func (r *runner) forget() { r.last, r.refusal = nil, fact.Fact{} }

func (r *runner) run() {
	input := r.InputText()
	t := &task{Request: job.Request{Try: &input}}
	t.onFinding = func(found report.Finding) {
		if found.Verdict != "" {
			r.checker.show(t.File, found)
		} else {
			r.last = &tried{host: r.host, Outcome: *found.Tried, file: t.File, input: input}
		}
	}
	if r.jobs.ask(t) {
		r.forget()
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
			ui.Div("stack", app.Label().Class("caption").For(programInputID).Body(ui.Prose(ui.Say("run.input"))), box).DataSet("history", inputHistory),
			r.renderButtons(),
			ui.Div("stack", ui.Text("caption", ui.Say("run.output")), last.renderOutput(), r.renderAnswer()),
		),
		ui.Alert(ui.Tell(r.refusal)),
		ui.When(last != nil, last.render),
	)
}

func (r *runner) renderButtons() app.UI {
	_, isCase := r.InputCase()
	failing, hasFailing := r.failingCase()
	useOther := r.ButtonIf(r.InputText() != r.CaseInView().String(), ui.Say("run.use-case"), r.Input.Follow)
	if hasFailing && r.InputText() != failing.String() {
		useOther = r.Button(ui.Say("run.use-failing"), func() { r.Input.UseFailing(failing) }, failing)
	}
	return ui.Div("stack run-buttons",
		ui.ActionButton(runID, ui.Say("run.button")).Class("leading").Aria("disabled", r.jobs.isBusy()),
		r.ButtonIf(isCase && !r.jobs.isBusy(), ui.Say("run.replay"), r.replay),
		useOther,
	)
}

func (r *runner) replay() {
	if c, isCase := r.InputCase(); isCase {
		r.checker.watch(c)
	}
}

func (r *runner) renderAnswer() app.UI {
	c, isCase := r.InputCase()
	if !isCase {
		return ui.Text("caption", ui.Say("run.no-case"))
	}
	return ui.Div("right-answer", ui.Text("caption", ui.Say("run.answer")), ui.Pre().Body(ui.Prose(judge.FormatAnswer(c.Solve()))))
}
