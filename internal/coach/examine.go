package coach

import (
	"cmp"
	"context"
	"slices"

	"slide2048/internal/examine/source"
	"slide2048/internal/examine/trace"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// A Finding is all that was learned about a program.
type Finding struct {
	Report
	Language source.Language
	Remarks  []Remark  // in plain words, the weightiest first
	Messages []Message // the compiler's others, errors first
	Trials   []Trial   // of Try

	// These need a toolchain whose programs can be watched.
	Cause  *trace.Cause
	Replay *trace.Replay
}

// Progress is told of each case of the suite that is done. Examine takes nil too.
type Progress func(done, total int)

// Examine compiles a program and judges it. The verdict is what a judge would
// most likely say; whatever else is wrong with it is a remark.
func Examine(ctx context.Context, toolchain Toolchain, file source.File, progress Progress) (Finding, error) {
	f, program, err := compile(ctx, toolchain, file)
	if program.Run == nil || err != nil {
		return f, err
	}
	k := Checker{Program: program, Progress: progress}
	if f.Report, err = k.Check(ctx); err != nil {
		return f, err
	}
	chances, err := k.probeChances(ctx, &f.Report)
	f.Remarks = slices.Concat(f.Remarks, chances)
	if f.settle(); program.Subject != nil && err == nil {
		err = f.explain(*program.Subject)
	}
	return f, err
}

// Try compiles a program and runs it on the cases, up to the first that takes
// too long. It gives no verdict, unless the program does not compile.
func Try(ctx context.Context, toolchain Toolchain, file source.File, cases []judge.Case, progress Progress) (Finding, error) {
	f, program, err := compile(ctx, toolchain, file)
	if program.Run == nil || err != nil {
		return f, err
	}
	for i, c := range cases {
		progress(i, len(cases))
		t, err := Checker{Program: program}.try(ctx, Run{Case: c})
		if err != nil {
			return f, err
		}
		f.Trials, f.Remarks = append(f.Trials, t), appendNew(f.Remarks, t.Strays...)
		if t.Verdict == judge.TimeLimit {
			break
		}
	}
	return f, nil
}

func compile(ctx context.Context, toolchain Toolchain, file source.File) (f Finding, _ Program, _ error) {
	f.Language = file.Language()
	if file.Encoding == charset.UTF16 {
		f.Verdict, f.Remarks = judge.CompileError, []Remark{{Fact: fact.Of("remark.utf-16")}}
		return f, Program{}, nil
	}
	build, err := toolchain.Build(ctx, file, f.Language)
	claimed, isNamed := source.LanguageOf(file.Name)
	// C++ such as bool needs no header, and a pasted program has no name to tell by.
	if err == nil && build.Program.Run == nil && f.Language == source.C && !isNamed {
		if asCPP, err := toolchain.Build(ctx, file, source.CPP); err == nil && asCPP.Program.Run != nil {
			build, f.Language = asCPP, source.CPP
		}
	}
	if err != nil {
		return f, Program{}, err
	}
	if build.Program.Run == nil {
		f.Verdict = judge.CompileError
	}
	slips, messages := readMessages(build.Printed, file)
	f.Remarks, f.Messages = slices.Concat(inspect(file), slips, build.Remarks), messages
	if f.Language != claimed {
		f.Remarks = append(f.Remarks, Remark{Fact: fact.Of("remark.c++")})
	}
	return f, build.Program, nil
}

// causes lists the kinds of remark that explain a failure better than its output does.
var causes = []string{"remark.swallowed-line", "remark.freopen", "remark.unset", "remark.unset-variable", "remark.no-ampersand", "remark.hidden-global"}

// isCause reports whether the remark is enough to explain a failure.
func (r Remark) isCause() bool { return slices.Contains(causes, r.Kind) }

// InOrder splits the remarks and the messages into what to show before the
// rest. An error leads, and only a remark that may explain it comes before it.
func (f Finding) InOrder() (first []Remark, errs []Message, later []Remark, warnings []Message) {
	for _, m := range f.Messages {
		if m.IsError {
			errs = append(errs, m)
		} else {
			warnings = append(warnings, m)
		}
	}
	for _, r := range f.Remarks {
		if len(errs) == 0 || slices.ContainsFunc(errs, func(m Message) bool { return m.Line == r.Line }) {
			first = append(first, r)
		} else {
			later = append(later, r)
		}
	}
	return first, errs, later, warnings
}

// settle puts the causes first, and drops what they would contradict or repeat.
func (f *Finding) settle() {
	rank := func(r Remark) int { return slices.Index(append(slices.Clip(causes), r.Kind), r.Kind) }
	slices.SortStableFunc(f.Remarks, func(a, b Remark) int { return cmp.Compare(rank(a), rank(b)) })
	if len(f.Remarks) == 0 || !f.Remarks[0].isCause() {
		return
	}
	f.Diagnosed, f.Mistakes = false, nil
	// Without its input, a program's variables stay unset.
	if first := f.Remarks[0]; first.Kind == "remark.freopen" {
		f.Remarks = slices.DeleteFunc(f.Remarks, func(r Remark) bool { return r.isCause() && r.Kind != first.Kind })
	}
	if i := slices.IndexFunc(f.Remarks, func(r Remark) bool { return r.Kind == "remark.no-ampersand" }); i >= 0 && f.Verdict == judge.RuntimeError {
		if slip := f.Remarks[i]; f.Outcome.Crash.Line == 0 || f.Outcome.Crash.Line == slip.Line {
			f.Outcome.Crash, f.Advice = slip, []fact.Fact{slip.Fact}
			f.Remarks = slices.Delete(f.Remarks, i, i+1)
		}
	}
}

// appendNew appends the remarks whose kind is not yet there for their line.
func appendNew(remarks []Remark, more ...Remark) []Remark {
	for _, r := range more {
		if !slices.ContainsFunc(remarks, func(known Remark) bool { return known.Line == r.Line && known.Kind == r.Kind }) {
			remarks = append(remarks, r)
		}
	}
	return remarks
}
