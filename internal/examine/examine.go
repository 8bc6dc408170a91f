// Package examine finds out what is wrong with a student's program: a source
// file goes in, and a Finding comes out. It compiles with a Toolchain, of which
// packages clang and native have one each.
package examine

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"slide2048/internal/examine/message"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/examine/trace"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// Progress is told of each case that is done. It may be nil.
type Progress func(done, total int)

// Examine compiles a program and judges it. The verdict is what a judge would
// most likely say; whatever else is wrong with it is a remark.
func Examine(ctx context.Context, toolchain Toolchain, file source.File, progress Progress) (report.Finding, error) {
	return InSteps(ctx, toolchain, file, progress, nil)
}

// InSteps is Examine for someone who is waiting: onVerdict gets the finding before its cause is sought.
func InSteps(ctx context.Context, toolchain Toolchain, file source.File, progress Progress, onVerdict func(report.Finding)) (report.Finding, error) {
	e := &examination{toolchain: toolchain, file: file, progress: progress, onVerdict: onVerdict}
	return e.through(ctx, e.compile, e.judge, e.weigh, e.advise, e.mute, e.stage, e.explain)
}

// Judge is Examine for a program that has no source.
func Judge(ctx context.Context, program Program, progress Progress) (report.Finding, error) {
	e := &examination{program: program, quiet: program, progress: progress}
	return e.through(ctx, e.judge, e.weigh, e.advise, e.stage)
}

// Try compiles a program and runs it on the cases, up to the first that takes
// too long. It gives no verdict, unless the program does not compile.
func Try(ctx context.Context, toolchain Toolchain, file source.File, cases []judge.Case, progress Progress) (report.Finding, error) {
	e := &examination{toolchain: toolchain, file: file, progress: progress, asked: cases}
	return e.through(ctx, e.compile, e.try)
}

// Watch compiles a program, and runs it on one case for a replay. It gives no
// verdict, unless the program does not compile.
func Watch(ctx context.Context, toolchain Toolchain, file source.File, c judge.Case) (report.Finding, error) {
	e := &examination{toolchain: toolchain, file: file, asked: []judge.Case{c}}
	return e.through(ctx, e.compile, e.replay)
}

// An examination is a Finding in the making. Each stage fills in fields of its
// own, and changes none that an earlier one has filled.
type examination struct {
	report.Finding

	toolchain Toolchain
	file      source.File
	progress  Progress
	onVerdict func(report.Finding)
	asked     []judge.Case // by Try or Watch

	program   Program
	tally     tally
	confirmed *trace.Seen     // shows that the failing case never ends; may be nil
	noticed   []source.Remark // become the Remarks, unless a stage makes a crash or a cause of one

	// The same program and its tally, without the lines that print more than the answer.
	muted      []int
	quiet      Program
	quietTally tally
}

type stage func(context.Context) error

// through runs the stages in order, for as long as there is a program to run.
func (e *examination) through(ctx context.Context, stages ...stage) (_ report.Finding, err error) {
	for _, next := range stages {
		if err = next(ctx); err != nil || e.program.Run == nil {
			break
		}
	}
	if limit, isLimit := errors.AsType[*Limit](err); isLimit {
		e.Finding, err = report.Finding{Language: e.Language, Verdict: judge.NoVerdict, Limit: limit.Remark, Messages: e.Messages}, nil
	}
	e.Remarks = e.noticed
	return e.Finding, err
}

// compile finds the Language and the Messages, and the Verdict if there is no program.
func (e *examination) compile(ctx context.Context) error {
	e.Language = e.file.Language()
	if e.file.Encoding == charset.UTF16 {
		e.Verdict, e.noticed = judge.CompileError, []source.Remark{{Fact: fact.Of("remark.utf-16")}}
		return nil
	}
	if len(source.Scan(e.file.Text)) == 0 {
		e.Verdict, e.noticed = judge.CompileError, []source.Remark{{Fact: fact.Of("remark.empty")}}
		return nil
	}
	e.noticed = e.file.Habits()
	build, err := e.toolchain.Build(ctx, e.file, e.Language)
	if err != nil {
		return err
	}
	claimed, isNamed := source.LanguageOf(e.file.Name)
	// C++ such as bool needs no header, and a pasted program has no name to tell by.
	if build.Program.Run == nil && e.Language == source.C && !isNamed {
		if asCPP, err := e.toolchain.Build(ctx, e.file, source.CPP); err == nil && asCPP.Program.Run != nil {
			build, e.Language = asCPP, source.CPP
		}
	}
	if e.program, e.quiet = build.Program, build.Program; e.program.Run == nil {
		e.Verdict = judge.CompileError
	}
	slips, messages := message.Read(build.Printed, e.file)
	e.noticed, e.Messages = slices.Concat(e.noticed, slips, build.Remarks), messages
	if e.Language != claimed {
		e.noticed = append(e.noticed, source.Remark{Fact: fact.Of("remark.c++")})
	}
	return nil
}

// judge finds the Verdict, the Case and its Outcome.
func (e *examination) judge(ctx context.Context) (err error) {
	var chances []source.Remark
	if e.tally, chances, err = (checker{Program: e.program, progress: e.progress, spent: new(atomic.Int64)}).checkAgainstChance(ctx); err != nil {
		return err
	}
	e.Verdict, e.Case, e.Outcome = e.tally.Verdict, e.tally.Case, e.tally.Outcome
	e.noticed, e.quietTally = append(e.noticed, chances...), e.tally
	return e.confirm(e.tally.Trial)
}

// causes lists the kinds of remark that explain a failure better than its output does.
var causes = []fact.Kind{fact.SwallowedLine, fact.Freopen, fact.WindowsFormat, fact.Unset, fact.UnsetVariable, fact.NoAmpersand, fact.HiddenGlobal}

func isCause(r source.Remark) bool { return r.Is(causes...) }

// weigh puts the causes first among what was noticed, and finds the Crash.
func (e *examination) weigh(context.Context) error {
	rank := func(r source.Remark) int { return slices.Index(append(slices.Clip(causes), r.Kind), r.Kind) }
	slices.SortStableFunc(e.noticed, func(a, b source.Remark) int { return rank(a) - rank(b) })
	// Without its input, a program's variables stay unset.
	if len(e.noticed) > 0 && e.noticed[0].Kind == fact.Freopen {
		e.noticed = slices.DeleteFunc(e.noticed, func(r source.Remark) bool { return isCause(r) && r.Kind != fact.Freopen })
	}
	if e.Verdict != judge.RuntimeError {
		return nil
	}
	crash := e.Outcome.Crash
	slip, found := e.take(func(r source.Remark) bool {
		return r.Kind == fact.NoAmpersand && (crash.Line == 0 || crash.Line == r.Line)
	})
	if e.Crash = crash; found {
		e.Crash = slip
	}
	return nil
}

// take removes the first remark that fits from those noticed.
func (e *examination) take(fits func(source.Remark) bool) (taken source.Remark, found bool) {
	i := slices.IndexFunc(e.noticed, fits)
	if i >= 0 {
		taken = e.noticed[i]
		e.noticed = slices.Delete(e.noticed, i, i+1)
	}
	return taken, i >= 0
}

// advise finds the Advice, and the Mistakes unless a remark is the better explanation.
func (e *examination) advise(context.Context) error {
	if e.Verdict == judge.RuntimeError {
		e.Advice = []fact.Fact{e.Crash.Fact}
	} else if e.HasCase() {
		e.Advice = e.tally.Advice()
	}
	_, isCounts := judge.ParseCounts(e.Outcome.Output)
	if e.Diagnosed = isCounts && e.Verdict == judge.WrongAnswer && !slices.ContainsFunc(e.noticed, isCause); e.Diagnosed {
		e.Mistakes = mistakes.Diagnose(observations(slices.Concat(e.tally.suite, e.tally.shrinking)))
	}
	return nil
}

// try finds the Trials.
func (e *examination) try(ctx context.Context) error {
	for i, c := range e.asked {
		e.progress.tell(i, len(e.asked))
		t, err := e.program.try(ctx, Run{Case: c})
		if err != nil {
			return err
		}
		e.Trials, e.noticed = append(e.Trials, t), source.AppendNew(e.noticed, t.Strays...)
		if err = e.confirm(t); err != nil || t.Verdict == judge.TimeLimit {
			return err
		}
	}
	return nil
}

func (p Progress) tell(done, total int) {
	if p != nil {
		p(done, total)
	}
}
