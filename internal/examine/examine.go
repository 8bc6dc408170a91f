// Package examine finds out what is wrong with a student's program: a source
// file goes in, and a Finding comes out. It compiles with a Toolchain, of which
// packages clang and native have one each.
package examine

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"slide2048/internal/examine/detect"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/hint"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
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

// compile finds the Language and the Messages, and the Verdict if there is no program.
func (e *examination) compile(ctx context.Context) error {
	e.Language = e.file.Language()
	if why := whyNoCode(e.file); !why.IsZero() {
		e.Verdict, e.Remarks = judge.CompileError, []source.Remark{{Fact: why}}
		return nil
	}
	e.Remarks = e.file.Habits()
	build, err := e.toolchain.Build(ctx, e.file, e.Language)
	if err != nil {
		return err
	}
	claimed, isNamed := source.LanguageOf(e.file.Name)
	// C++ such as bool needs no header, and a pasted program has no name to tell by.
	if build.Program.Run == nil && e.Language == source.C && !isNamed && !assignsBraces(build, e.file) {
		if asCPP, err := e.toolchain.Build(ctx, e.file, source.CPP); err == nil && isBetter(asCPP, build) {
			build, e.Language = asCPP, source.CPP
		}
	}
	e.program, e.quiet = build.Program, build.Program
	if e.program.Run == nil {
		e.Verdict = judge.CompileError
	}
	slips, messages := message.Read(build.Diagnostics, e.file)
	e.Remarks, e.Messages = slices.Concat(e.Remarks, slips, build.Remarks), messages
	if e.Language != claimed {
		e.Remarks = append(e.Remarks, source.Remark{Fact: fact.Of("remark.c++")})
	}
	return nil
}

// assignsBraces reports whether a build has failed on a[4] = {0}; as a statement. C++ takes that, but not in the sense that was meant.
func assignsBraces(b Build, file source.File) bool {
	_, messages := message.Read(b.Diagnostics, file)
	return slices.ContainsFunc(messages, func(m report.Message) bool { return m.Plain.Is(fact.AssignsBraces) })
}

// isBetter reports whether C++ has got further with a program than C: it runs, or only its linking has failed.
func isBetter(asCPP, asC Build) bool {
	onlyLinkingFails := func(b Build) bool {
		first := message.FirstError(b.Diagnostics)
		return first != nil && first.Undefined != ""
	}
	return asCPP.Program.Run != nil || onlyLinkingFails(asCPP) && !onlyLinkingFails(asC)
}

// whyNoCode tells of a file in which a compiler would find none.
func whyNoCode(file source.File) fact.Fact {
	switch {
	case file.IsRichText():
		return fact.Of("remark.rich-text")
	case file.Encoding == charset.UTF16:
		return fact.Of("remark.utf-16")
	case len(source.Scan(file.Text)) == 0:
		return fact.Of("remark.empty")
	}
	return fact.Fact{}
}

// judge finds the Verdict, its Case, Outcome and Advice, and the Remarks that running shows.
func (e *examination) judge(ctx context.Context) error {
	k := e.newChecker()
	k.meter = e.meter
	found, chances, err := k.checkAgainstChance(ctx)
	if err != nil {
		return err
	}
	e.tally, e.quietTally = found, found
	e.Verdict, e.Case, e.Outcome = found.Verdict, found.Case, found.Outcome
	e.Remarks = weightiestFirst(append(e.Remarks, chances...))
	if err := e.confirm(found.Trial); err != nil {
		return err
	}
	if e.Verdict == judge.RuntimeError {
		e.Outcome.Crash, e.Remarks = withCrash(found.Crash, e.Remarks)
		e.Advice = []fact.Fact{e.Outcome.Crash.Fact}
	} else if e.HasCase() {
		e.Advice = found.Advice()
	}
	if e.Verdict == judge.Accepted { // What a ; does there is what the student wants.
		e.Remarks = slices.DeleteFunc(e.Remarks, func(r source.Remark) bool { return r.Is(fact.EmptyBody) })
	}
	e.isJudged = true
	return nil
}

// distrustLuck takes Accepted from a program that leaves an array, or uses memory that is gone. A judge may go either way.
func (e *examination) distrustLuck(context.Context) error {
	if e.Verdict == judge.Accepted && e.hasBadAccess() {
		e.Verdict, e.evidence.IsLucky = judge.NoVerdict, true
	}
	return nil
}

func (e *examination) hasBadAccess() bool {
	return slices.ContainsFunc(e.Remarks, func(r source.Remark) bool { return r.Is(fact.BadAccess) })
}

// weightiestFirst puts the remarks that may explain a failure before the others.
func weightiestFirst(remarks []source.Remark) []source.Remark {
	order := []fact.Kind{
		fact.SwallowedLine, fact.Freopen, fact.WindowsFormat, fact.Unset, fact.UnsetVariable, fact.NoAmpersand, fact.HiddenGlobal,
	}
	place := func(r source.Remark) int { return slices.Index(append(slices.Clip(order), r.Kind), r.Kind) }
	slices.SortStableFunc(remarks, func(a, b source.Remark) int { return place(a) - place(b) })
	// Without its input, a program's variables stay unset.
	if len(remarks) > 0 && remarks[0].Is(fact.Freopen) {
		return slices.DeleteFunc(remarks, func(r source.Remark) bool { return diagnosis.IsDecisive(r.Fact) && !r.Is(fact.Freopen) })
	}
	return remarks
}

// withCrash puts a crash before the remarks. A missing & on its line tells it better.
func withCrash(crash source.Remark, remarks []source.Remark) (source.Remark, []source.Remark) {
	i := slices.IndexFunc(remarks, func(r source.Remark) bool {
		return r.Is(fact.NoAmpersand) && (crash.Line == 0 || crash.Line == r.Line)
	})
	if i >= 0 {
		crash = remarks[i]
		remarks = slices.Delete(remarks, i, i+1)
	}
	return crash, slices.Insert(remarks, 0, crash)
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
