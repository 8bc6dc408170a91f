// Package examine finds out what is wrong with a student's program: a source
// file goes in, and a Finding comes out. It compiles with a Toolchain, of which
// packages clang and native have one each.
package examine

import (
	"context"
	"errors"
	"fmt"

	"slide2048/internal/examine/detect"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/hint"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
)

// A Meter is told of each case that is done. It may be nil.
type Meter func(done, total int)

// Examine compiles a program and judges it. The verdict is what a judge would
// most likely say; whatever else is wrong with it is a remark.
func Examine(ctx context.Context, toolchain Toolchain, file source.File, meter Meter) (report.Finding, error) {
	return InSteps(ctx, toolchain, file, meter, nil)
}

// InSteps is Examine for someone who is waiting: onVerdict gets the finding before its diagnosis is sought.
func InSteps(
	ctx context.Context, toolchain Toolchain, file source.File, meter Meter, onVerdict func(report.Finding),
) (report.Finding, error) {
	e := &examination{toolchain: toolchain, file: file, meter: meter, onVerdict: onVerdict}
	return e.through(ctx, e.compile, e.judge, e.grade, e.distrustLuck, e.announce, e.mute, e.diagnose)
}

// Mark is Examine for a class, whose marks should not wait for its causes. It leaves a program that fails Seeking.
func Mark(ctx context.Context, toolchain Toolchain, file source.File) (report.Finding, error) {
	e := &examination{toolchain: toolchain, file: file}
	return e.through(ctx, e.compile, e.judge, e.grade, e.distrustLuck, e.putOffDiagnosis)
}

// Judge is Examine for a program that has no source.
func Judge(ctx context.Context, program Executable, meter Meter) (report.Finding, error) {
	e := &examination{program: program, quiet: program, meter: meter}
	return e.through(ctx, e.judge, e.grade, e.diagnose)
}

// Try compiles a program and runs it once, on an input that need not be a case.
// It gives no verdict, unless the program does not compile.
func Try(ctx context.Context, toolchain Toolchain, file source.File, input string) (report.Finding, error) {
	if len(input) > report.MaxInput {
		return report.Finding{}, report.ErrInputTooLarge
	}
	e := &examination{toolchain: toolchain, file: file, asked: Run{Typed: &input}}
	_, _ = fmt.Sscan(input, &e.asked.Case.N) // Without an N, it gets the shortest time.
	e.asked.Case.N = max(0, e.asked.Case.N)
	return e.through(ctx, e.compile, e.try)
}

// Watch compiles a program, and runs it on one case for a replay. It gives no
// verdict, unless the program does not compile.
func Watch(ctx context.Context, toolchain Toolchain, file source.File, c judge.Case) (report.Finding, error) {
	e := &examination{toolchain: toolchain, file: file, asked: Run{Case: c}}
	return e.through(ctx, e.compile, e.replay)
}

// An examination is a Finding in the making.
type examination struct {
	report.Finding

	toolchain   Toolchain
	file        source.File
	meter       Meter
	onVerdict   func(report.Finding)
	asked       Run  // the run that the student has asked Try or Watch for
	isRewritten bool // by us, to prove a mistake

	program  Executable
	tally    tally
	isJudged bool

	// The same program and its tally, without the lines that print more than the answer.
	muted      []int
	quiet      Executable
	quietTally tally

	survey   *record.Survey // of the quiet program; nil until it is needed, and if it cannot be watched
	records  map[judge.Case]*record.Run
	evidence diagnosis.Evidence
}

// A step adds to the finding, or to the evidence.
type step func(context.Context) error

// through takes the steps in order, for as long as there is a program to run, and then ranks the evidence.
func (e *examination) through(ctx context.Context, steps ...step) (_ report.Finding, err error) {
	for _, next := range steps {
		err = next(ctx)
		if err != nil || e.program.Run == nil {
			break
		}
	}
	switch limit, isLimit := errors.AsType[*Limit](err); {
	case isLimit && e.isJudged: // It has only cut the diagnosis short.
		e.offerTheVerdictsCase()
	case isLimit:
		e.Finding = report.Finding{Language: e.Language, Verdict: judge.NoVerdict, Messages: e.Messages, Remarks: e.Remarks}
		e.evidence = diagnosis.Evidence{Candidates: []diagnosis.Candidate{detect.Remark(e.program.Sites, limit.Remark)}}
	case err != nil:
		return report.Finding{}, err
	}
	if !e.Seeking {
		e.conclude()
	}
	return e.Finding, nil
}

// conclude finds the Diagnosis, and the stages, the Hints and the Replay that go with it.
func (e *examination) conclude() {
	e.evidence.Remarks, e.evidence.Errors = e.Remarks, e.Errors()
	ranking := diagnosis.Rank(e.Verdict, e.evidence)
	e.Diagnosis = ranking.Diagnosis
	e.Hints = hint.For(e.Diagnosis, ranking.Scene.Column, e.evidence.Tests[e.Diagnosis.Stage].State == report.Unwritten)
	if e.Progress != nil {
		e.Progress.Stages = ranking.States
	}
	if ranking.IsWorthAReplay {
		e.filmTheFault(ranking.Example.Case, ranking.Scene)
	}
}

// announce hands out the verdict, which the search for a diagnosis need not hold up.
func (e *examination) announce(context.Context) error {
	if e.onVerdict != nil && e.HasCase() {
		e.onVerdict(e.early())
	}
	return nil
}

// early returns the finding of a program that fails, with what can be said before any search.
func (e *examination) early() report.Finding {
	f := e.Finding
	f.Seeking = true
	f.Diagnosis = report.Diagnosis{Facts: e.Advice, Example: e.verdictsExample()}
	return f
}

// putOffDiagnosis finishes only the finding of an accepted program, which needs no search.
func (e *examination) putOffDiagnosis(ctx context.Context) error {
	if !e.HasCase() {
		return e.diagnose(ctx)
	}
	e.Finding = e.early()
	return nil
}

// try finds what is Tried.
func (e *examination) try(ctx context.Context) error {
	outcome, err := e.program.Run(ctx, e.asked)
	e.Tried = &outcome
	return err
}

func (m Meter) tell(done, total int) {
	if m != nil {
		m(done, total)
	}
}
