package main

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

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

const programInputID = "program-input"

func (r *runner) handle(a browser.Action) {
	r.travel(a, inputHistory, r.Input, programInputID)
	switch {
	case a.Is(browser.Pressed, runID):
		r.run()
	case a.Is(browser.Edited, programInputID):
		r.refusal = fact.From(r.Input.Edit(a.Edit))
	}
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
	box := codeBox(programInputID, report.MaxInput).Rows(5).Disabled(app.IsServer).DataSet("submit", runID)
	return div("stack runner",
		div("console",
			div("stack", app.Label().Class("caption").For(programInputID).Body(prose(say("run.input"))), box).DataSet("history", inputHistory),
			r.renderButtons(),
			div("stack", text("caption", say("run.output")), last.renderOutput(), r.renderAnswer()),
		),
		alert(tell(r.refusal)),
		when(last != nil, last.render),
	)
}

func (r *runner) renderButtons() app.UI {
	_, isCase := r.InputCase()
	failing, hasFailing := r.failingCase()
	useOther := r.buttonIf(r.InputText() != r.CaseInView().String(), say("run.use-case"), r.Input.Follow)
	if hasFailing && r.InputText() != failing.String() {
		useOther = r.button(say("run.use-failing"), func() { r.Input.UseFailing(failing) }, failing)
	}
	return div("stack run-buttons",
		actionButton(runID, say("run.button")).Class("leading").Aria("disabled", r.jobs.isBusy()),
		r.buttonIf(isCase && !r.jobs.isBusy(), say("run.replay"), r.replay),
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
		return text("caption", say("run.no-case"))
	}
	return div("right-answer", text("caption", say("run.answer")), pre().Body(prose(judge.FormatAnswer(c.Solve()))))
}
