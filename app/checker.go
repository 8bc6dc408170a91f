package main

import (
	"context"
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/page/browser"
	"slide2048/internal/page/job"
	"slide2048/internal/page/work"
	"slide2048/internal/text/fact"
)

const maxTrialCases = 20

// checker has the student's program examined, and holds what was found.
type checker struct {
	*host
	of       *work.Work // that all this is about
	compiler *compiler
	refusal  fact.Fact
	running  *running // or nil
	finding  *finding // of the last check or run, or nil
	replay   *replay  // or nil
}

type running struct {
	job.Progress
	cancel    context.CancelFunc
	isDropped bool         // with the work that it was for
	next      *job.Request // that was asked for while the cause was sought
}

func newChecker(h *host) *checker { return &checker{host: h, of: h.Work, compiler: &compiler{host: h}} }

func (c *checker) handle(a browser.Action) {
	switch {
	case a.Is(browser.Pressed, checkID):
		c.start(job.Request{})
	case a.Is(browser.Edited, sourceID):
		c.refusal = fact.Fact{}
	case a.Kind == browser.LanguageChosen && c.finding != nil:
		c.finding.flagLines()
	case a.Kind == browser.Stored:
		c.compiler.takeStock()
	}
}

func (c *checker) update() {
	c.follow()
	if c.compiler.update(); c.replay != nil {
		c.replay.update()
	}
}

// renderButtons renders what stands under the editor.
func (c *checker) renderButtons() app.UI {
	idle := c.running == nil || c.isSeeking()
	return div("buttons",
		actionButton(checkID, say("check.button")).Class("primary").Aria("disabled", !idle),
		c.buttonIf(idle, say("check.run"), c.runOnCases),
		c.buttonIf(idle, say("check.replay", c.Cases.Selected()+1), c.watchCase),
		c.button(say("help.ask"), c.askForHelp).Title(say("help.warning")),
		when(c.running != nil, func() app.UI { return c.button(say("check.cancel"), c.cancel) }),
	)
}

// render renders what stands beside the editor.
func (c *checker) render() app.UI {
	idle := c.running == nil
	return div("stack results",
		when(idle && c.finding == nil && c.replay == nil, func() app.UI { return text("quiet", say("source.help")) }),
		when(!idle && !c.isSeeking(), func() app.UI { return progress("examining", tell(c.running.Stage), c.running.Done, c.running.Total) }),
		alert(tell(c.refusal)),
		c.finding.renderVerdict(),
		when(c.finding != nil, c.finding.renderDiagnosis),
		when(c.replay != nil, c.replay.render),
		when(c.finding != nil, c.finding.renderDetails),
		c.compiler.render(idle),
	)
}

func (c *checker) isSeeking() bool { return c.finding != nil && c.finding.Seeking }

func (c *checker) cancel() {
	if c.running != nil {
		c.running.next = nil
		c.running.cancel()
		browser.Focus(checkID) // The Cancel button is about to go.
	}
}

func (c *checker) askForHelp() {
	help := work.Help{Case: judge.Samples()[0], Program: c.Program.Source()}
	if current, ok := c.Cases.Current(); ok {
		help.Case = current
	}
	if strings.TrimSpace(help.Program.Text) == "" {
		c.refusal = fact.Of("check.no-program")
		return
	}
	c.copy(browser.URLWith(help.Link()), say("help.copied"))
}

func (c *checker) runOnCases() {
	cases := c.Cases.Valid()
	if cases == nil {
		c.refusal = fact.Of("check.faulty")
		return
	}
	if len(cases) > maxTrialCases {
		c.toast(say("check.first-cases", maxTrialCases))
	}
	c.start(job.Request{Cases: cases[:min(len(cases), maxTrialCases)]})
}

func (c *checker) watchCase() {
	if current, ok := c.Cases.Current(); ok {
		c.start(job.Request{Watch: &current})
	} else {
		c.refusal = fact.Of("check.faulty")
	}
}

// start runs a job on the present program, in the background.
func (c *checker) start(request job.Request) {
	request.File = c.Program.Source()
	if c.isSeeking() {
		c.running.next = &request
	}
	if c.running != nil {
		return
	}
	if c.refusal = refuse(request.File); !c.refusal.IsZero() {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	r := &running{Progress: job.Progress{Stage: fact.Of("stage.starting")}, cancel: cancel}
	if c.running, c.replay = r, nil; request.Watch == nil {
		c.finding = nil
	}
	browser.MarkRunning(0)
	c.ctx.Async(func() {
		reply, err := c.compiler.do(ctx, request, func(meanwhile job.Reply) { c.hear(r, request, meanwhile) })
		c.later(func() {
			if c.running = nil; !r.isDropped {
				c.finish(request, reply.Finding, err)
			}
			if r.next != nil {
				c.start(*r.next)
			}
			cancel()
		})
	})
}

func (c *checker) hear(r *running, request job.Request, reply job.Reply) {
	if reply.Progress != nil {
		c.ctx.Dispatch(func(app.Context) { r.Progress = *reply.Progress })
	} else {
		c.later(func() {
			if !r.isDropped {
				c.show(request, *reply.Finding)
			}
		})
	}
}

// checkNow checks the work that shows, as soon as a job for another has ended.
func (c *checker) checkNow() {
	if c.follow(); c.running != nil {
		c.running.next = &job.Request{}
	} else {
		c.start(job.Request{})
	}
}

// follow forgets what was found of another work than the one that shows.
func (c *checker) follow() {
	if c.of == c.Work {
		return
	}
	if c.running != nil {
		c.running.next, c.running.isDropped = nil, true
		c.running.cancel()
	}
	c.of, c.finding, c.replay, c.refusal = c.Work, nil, nil, fact.Fact{}
	browser.MarkRunning(0)
}

func refuse(file source.File) fact.Fact {
	switch {
	case !browser.HasCompiler():
		return fact.Of("compiler.absent")
	case strings.TrimSpace(file.Text) == "":
		return fact.Of("check.no-program")
	}
	return fact.Fact{}
}

func (c *checker) finish(request job.Request, found *report.Finding, err error) {
	if c.finding != nil {
		c.finding.Seeking = false
	}
	if errors.Is(err, context.Canceled) {
		c.toast(say("check.cancelled"))
	} else if c.refusal = fact.From(err); err == nil {
		c.show(request, *found)
	}
}

func titleOfFailure(found report.Finding) fact.Fact {
	switch {
	case found.Replay == nil || found.Replay.Case == found.Case:
		return fact.Of("replay.of-failure")
	case found.Diagnosis.Is(fact.Unwritten):
		return fact.Of("replay.of-try")
	}
	return fact.Of("replay.of-other")
}

func (c *checker) show(request job.Request, found report.Finding) {
	title, shown := fact.Of("replay.of-sample"), []string{replayID, causeID, verdictID}
	switch {
	case request.Watch != nil && found.Verdict == "":
		title, shown = fact.Of("replay.of-case"), shown[:1]
		if found.Replay == nil {
			c.refusal = fact.Of("replay.empty")
		}
	case found.HasCase():
		title = titleOfFailure(found)
		fallthrough
	default:
		c.finding = &finding{host: c.host, Finding: found, file: request.File}
		c.finding.flagLines()
	}
	c.replay = newReplay(c.host, found.Replay, request.File, title)
	c.afterRender(func() {
		if browser.IsInView(checkID) || browser.IsInView("editor") { // Otherwise the student has moved on.
			browser.Reveal(shown...)
		}
	})
}
