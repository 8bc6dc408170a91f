package examine

import (
	"context"
	"slices"

	"slide2048/internal/examine/message"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// This file makes a program of a source file, in the language that suits it.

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
