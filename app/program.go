package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"slide2048/internal/coach"
	"slide2048/internal/judge"
)

// This file checks a student's C program; verdict.go shows what was found.

const maxTrialCases = 20

type programState struct {
	compiler       compiler
	compilerStored bool
	programFault   string
	job            *job     // under way, or nil
	finding        *finding // of the last job, or nil
}

type job struct {
	cancel      context.CancelFunc
	label       string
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

// reporter tells the page how far a job has come.
type reporter func(label string, done, total int)

func (p *page) renderProgram() app.UI {
	idle := p.job == nil
	return div("stack",
		p.renderSource(),
		div("buttons",
			p.buttonIf(idle, "Check my program", p.checkProgram).Class("primary"),
			p.buttonIf(idle, "Run on the current cases", p.runOnCases),
			when(!idle, func() app.UI { return p.button("Cancel", p.cancelJob) }),
		).ID("program-buttons"),
		p.renderCompilerState(),
		when(!idle, func() app.UI { return progress(p.job.label, p.job.done, p.job.total) }),
		alert(p.programFault),
		p.renderVerdict(),
	)
}

func (p *page) renderCompilerState() app.UI {
	switch size := compilerSize(); {
	case app.IsServer:
		return text("quiet", "The first check downloads a C compiler.")
	case size == 0:
		return text("note", sentence(errNoCompiler))
	case !p.compilerStored:
		return text("quiet", fmt.Sprintf("The first check downloads the Clang compiler, %s. After that it works offline.", megabytes(size)))
	}
	return div("title-row",
		text("quiet", "The compiler is stored on this device, and works offline."),
		p.buttonIf(p.job == nil, "Remove the compiler", p.removeCompiler),
	)
}

func megabytes(bytes int) string { return fmt.Sprintf("%.0f MB", float64(bytes)/1e6) }

func (p *page) lookForCompiler() {
	if compilerSize() > 0 {
		p.ctx.Async(func() {
			stored, err := await(shell().Call("hasCompiler"))
			p.later(func() { p.compilerStored = err == nil && stored.Truthy() })
		})
	}
}

func (p *page) removeCompiler() {
	p.compiler.stop()
	p.ctx.Async(func() {
		_, _ = await(shell().Call("removeCompiler")) // What is left shows in the next look.
		p.lookForCompiler()
	})
}

func (p *page) cancelJob() {
	if p.job != nil {
		p.job.cancel()
		byID("program-buttons").Get("firstChild").Call("focus") // The Cancel button is about to go.
	}
}

func (p *page) checker() coach.Checker {
	return coach.Checker{Run: p.compiler.run, TimeLimit: coach.DefaultTimeLimit}
}

func (p *page) checkProgram() {
	p.startJob(func(ctx context.Context, f *finding, report reporter) (err error) {
		checker := p.checker()
		checker.Progress = func(done, total int) { report("Running the test cases…", done, total) }
		if f.report, err = checker.Check(ctx); err != nil {
			return err
		}
		return p.lookForUnsetVariable(ctx, f, report)
	})
}

// lookForUnsetVariable runs the failing case again, with other garbage in new
// variables. If that changes the result, the program reads one before setting it.
func (p *page) lookForUnsetVariable(ctx context.Context, f *finding, report reporter) error {
	if f.report.Verdict != judge.WrongAnswer && f.report.Verdict != judge.RuntimeError {
		return nil
	}
	if _, ok, err := p.compiler.compile(ctx, build{f.source, zero}, report); !ok {
		return err
	}
	outcome, err := p.compiler.run(ctx, f.report.Case.String(), coach.DefaultTimeLimit)
	if outcome.Output != f.report.Outcome.Output {
		f.report.Diagnose = false
		f.remarks = append(f.remarks, coach.Remark{Message: "The output depends on a variable that is read before it is given a value. " +
			"Inside a function, a variable or an array does not start at 0 unless you set it."})
	}
	return err
}

func (p *page) runOnCases() {
	if _, valid := p.work.Current(); !valid {
		p.programFault = "There is nothing to run on until the input above is valid."
		return
	}
	cases := p.work.Cases
	if len(cases) > maxTrialCases {
		cases = cases[:maxTrialCases]
		p.say(fmt.Sprintf("Running the first %d cases.", maxTrialCases))
	}
	p.startJob(func(ctx context.Context, f *finding, _ reporter) (err error) {
		f.trials, err = p.checker().Try(ctx, cases)
		return err
	})
}

// startJob compiles the source in the background and, if it compiles, calls run.
func (p *page) startJob(run func(context.Context, *finding, reporter) error) {
	source := p.work.Source
	if p.job != nil {
		return
	}
	if err := refuse(source); err != nil {
		p.programFault = sentence(err)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	j, redraw := &job{cancel: cancel, label: "Starting the compiler…"}, p.throttledUpdate()
	p.job, p.finding, p.programFault = j, nil, ""
	report := func(label string, done, total int) {
		if j.label != label {
			p.Update()
		}
		j.label, j.done, j.total = label, done, total
		redraw()
	}
	p.ctx.Async(func() {
		defer cancel()
		f := &finding{source: source, remarks: coach.Inspect(source)}
		printed, ok, err := p.compiler.compile(ctx, build{source, pattern}, report)
		f.messages = coach.ParseMessages(printed, source)
		if err == nil && ok {
			report("Running the test cases…", 0, 0)
			err = run(ctx, f, report)
		} else {
			f.report.Verdict = judge.CompileError
		}
		p.later(func() { p.finishJob(f, err) })
	})
}

func refuse(source string) error {
	switch {
	case compilerSize() == 0:
		return errNoCompiler
	case strings.TrimSpace(source) == "":
		return errors.New("there is no program yet; paste yours into the box, or begin with the starter code")
	case len(source) > coach.MaxSource:
		return coach.ErrSourceTooLarge
	}
	return nil
}

func (p *page) finishJob(f *finding, err error) {
	p.job = nil
	switch {
	case errors.Is(err, context.Canceled):
		p.say("Cancelled.")
	case err != nil:
		p.programFault = sentence(err)
	default:
		p.finding = f
		if isInView(byID("program-buttons")) { // Otherwise the student has moved on.
			p.afterRender(func() { reveal(byID("verdict")) })
		}
	}
	p.lookForCompiler()
}
