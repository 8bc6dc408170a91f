package main

import (
	"context"
	"errors"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/browser"
	"slide2048/internal/coach"
	"slide2048/internal/fact"
	"slide2048/internal/judge"
)

const maxTrialCases = 20

// checker checks the student's program; verdict.go shows what it found.
type checker struct {
	*host
	compiler browser.Compiler
	stored   bool // the compiler is
	looked   bool // for it
	refusal  fact.Fact
	job      *job     // under way, or nil
	finding  *finding // of the last job, or nil
}

type job struct {
	cancel      context.CancelFunc
	stage       fact.Fact
	done, total int
}

// A finding is what became of one source.
type finding struct {
	source   string
	messages []coach.Message
	remarks  []coach.Remark
	report   coach.Report // has no verdict after a run on the current cases
	trials   []coach.Trial
}

func (c *checker) handle(a browser.Action) {
	switch {
	case a.Is(browser.Pressed, checkID):
		c.checkProgram()
	case a.Is(browser.Edited, sourceID):
		c.refusal = fact.Fact{}
	}
}

func (c *checker) update() {
	if !c.looked && browser.CompilerSize() > 0 {
		c.looked = true
		c.ctx.Async(func() {
			stored := browser.HasCompiler()
			c.later(func() { c.stored = stored })
		})
	}
}

func (c *checker) render() app.UI {
	idle := c.job == nil
	return div("stack",
		div("buttons",
			actionButton(checkID, say("check.button")).Class("primary").Aria("disabled", !idle),
			c.buttonIf(idle, say("check.run"), c.runOnCases),
			when(!idle, func() app.UI { return c.button(say("check.cancel"), c.cancelJob) }),
		),
		c.renderCompilerState(),
		when(!idle, func() app.UI { return progress(tell(c.job.stage), c.job.done, c.job.total) }),
		alert(tell(c.refusal)),
		c.renderVerdict(),
	)
}

func (c *checker) renderCompilerState() app.UI {
	switch size := browser.CompilerSize(); {
	case app.IsServer:
		return text("quiet", say("compiler.unknown"))
	case size == 0:
		return text("note", say("compiler.absent"))
	case !c.stored:
		return text("quiet", say("compiler.to-download", (size+5e5)/1e6))
	}
	return div("title-row",
		text("quiet", say("compiler.stored")),
		c.buttonIf(c.job == nil, say("compiler.remove"), c.removeCompiler),
	)
}

func (c *checker) removeCompiler() {
	c.ctx.Async(func() {
		c.compiler.Remove()
		c.later(func() { c.looked = false })
	})
}

func (c *checker) cancelJob() {
	if c.job != nil {
		c.job.cancel()
		browser.Focus(checkID) // The Cancel button is about to go.
	}
}

func (c *checker) checker() coach.Checker {
	return coach.Checker{Run: c.compiler.Run, TimeLimit: coach.DefaultTimeLimit}
}

func (c *checker) checkProgram() {
	c.startJob(func(ctx context.Context, f *finding, report browser.Reporter) (err error) {
		checker := c.checker()
		checker.Progress = func(done, total int) { report(fact.Of("stage.running"), done, total) }
		if f.report, err = checker.Check(ctx); err != nil {
			return err
		}
		return c.lookForUnsetVariable(ctx, f, report)
	})
}

// lookForUnsetVariable runs the failing case again, with other garbage in new
// variables. If that changes the result, the program reads one before setting it.
func (c *checker) lookForUnsetVariable(ctx context.Context, f *finding, report browser.Reporter) error {
	if f.report.Verdict != judge.WrongAnswer && f.report.Verdict != judge.RuntimeError {
		return nil
	}
	if _, ok, err := c.compiler.Compile(ctx, browser.Build{Source: f.source, Garbage: browser.Zero}, report); !ok {
		return err
	}
	outcome, err := c.compiler.Run(ctx, f.report.Case.String(), coach.DefaultTimeLimit)
	if outcome.Output != f.report.Outcome.Output {
		f.report.Diagnose = false
		f.remarks = append(f.remarks, coach.Remark{Fact: fact.Of("remark.unset")})
	}
	return err
}

func (c *checker) runOnCases() {
	cases := c.Cases.Valid()
	if cases == nil {
		c.refusal = fact.Of("check.faulty")
		return
	}
	if len(cases) > maxTrialCases {
		cases = cases[:maxTrialCases]
		c.toast(say("check.first-cases", maxTrialCases))
	}
	c.startJob(func(ctx context.Context, f *finding, _ browser.Reporter) (err error) {
		f.trials, err = c.checker().Try(ctx, cases)
		return err
	})
}

// startJob compiles the source in the background and, if it compiles, calls run.
func (c *checker) startJob(run func(context.Context, *finding, browser.Reporter) error) {
	source := c.Program.Source().Text
	if c.job != nil {
		return
	}
	if err := refuse(source); err != nil {
		c.refusal = fact.From(err)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	j, throttled := &job{cancel: cancel, stage: fact.Of("stage.starting")}, c.throttled()
	c.job, c.finding, c.refusal = j, nil, fact.Fact{}
	report := func(stage fact.Fact, done, total int) {
		tell := throttled
		if stage.Kind != j.stage.Kind {
			tell = c.later
		}
		tell(func() { j.stage, j.done, j.total = stage, done, total })
	}
	c.ctx.Async(func() {
		defer cancel()
		f := &finding{source: source, remarks: coach.Inspect(source)}
		printed, ok, err := c.compiler.Compile(ctx, browser.Build{Source: source, Garbage: browser.Pattern}, report)
		f.messages = coach.ParseMessages(printed, source)
		if err == nil && ok {
			report(fact.Of("stage.running"), 0, 0)
			err = run(ctx, f, report)
		} else {
			f.report.Verdict = judge.CompileError
		}
		c.later(func() { c.finishJob(f, err) })
	})
}

func refuse(source string) error {
	switch {
	case browser.CompilerSize() == 0:
		return fact.NewError("compiler.absent")
	case strings.TrimSpace(source) == "":
		return fact.NewError("check.no-program")
	case len(source) > coach.MaxSource:
		return coach.ErrSourceTooLarge
	}
	return nil
}

func (c *checker) finishJob(f *finding, err error) {
	c.job = nil
	switch {
	case errors.Is(err, context.Canceled):
		c.toast(say("check.cancelled"))
	case err != nil:
		c.refusal = fact.From(err)
	default:
		c.finding = f
		if browser.IsInView(checkID) { // Otherwise the student has moved on.
			c.afterRender(func() { browser.Reveal("verdict") })
		}
	}
	c.looked = false
}
