package coach

import (
	"context"
	"slices"
	"strings"

	"slide2048/internal/examine/source"
	"slide2048/internal/examine/trace"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// Watch compiles a program, and runs it on one case for a replay. It gives no
// verdict, unless the program does not compile.
func Watch(ctx context.Context, toolchain Toolchain, file source.File, c judge.Case) (Finding, error) {
	f, program, err := compile(ctx, toolchain, file)
	if program.Subject == nil || err != nil {
		return f, err
	}
	found, replay, err := trace.Watch(*program.Subject, c)
	// A run that outlasts the record may well be a right one.
	if f.Replay = replay; replay != nil && found != nil && found.Is("cause.endless", "cause.unfollowed") {
		replay.Open = 0
	}
	return f, err
}

// explain adds a cause and a replay for the failing case, or else a replay of the first sample.
func (f *Finding) explain(subject trace.Subject) (err error) {
	if !f.HasCase() {
		_, f.Replay, err = trace.Watch(subject, judge.Samples()[0])
		return err
	}
	found, replay, err := trace.Watch(subject, f.Case)
	f.Replay = replay
	if found == nil {
		found = &trace.Cause{}
	}
	// What the record shows of a program without its input, say, is only a symptom.
	if i := slices.IndexFunc(f.Remarks, func(r Remark) bool { return f.isBehind(r, found) }); i >= 0 {
		remark := f.Remarks[i]
		f.Cause, f.Remarks = &trace.Cause{Facts: []fact.Fact{remark.Fact}}, slices.Delete(f.Remarks, i, i+1)
		if remark.Line > 0 {
			f.Cause.Lines = []int{remark.Line}
		}
		return err
	}
	switch {
	case found.Is("cause.endless") && f.Outcome.Fault == "": // It is only slow.
		found = &trace.Cause{Facts: []fact.Fact{fact.Of("cause.unfollowed.long")}}
	case f.Verdict == judge.RuntimeError:
		if found.Is("cause.unfollowed") { // The record ends before the crash.
			found = &trace.Cause{}
		}
		// Where the stack of an endless recursion runs out is chance.
		if line := f.Outcome.Crash.Line; line > 0 && !slices.Contains(found.Lines, line) && !found.Is("cause.endless.recursion") {
			found.Lines = append([]int{line}, found.Lines[:min(len(found.Lines), trace.MaxLines-1)]...)
		}
		found.Facts = append([]fact.Fact{f.Outcome.Crash.Fact}, found.Facts...)
	case len(found.Facts) == 0:
		found.Facts = f.Advice
	}
	f.Cause = found
	return err
}

// isBehind reports whether a remark is the cause. A slip that may be harmless needs the record's support.
func (f *Finding) isBehind(r Remark, found *trace.Cause) bool {
	switch r.Kind {
	case "remark.hidden-global":
		return found.Is("cause.count.other-array", "cause.unchanged")
	case "remark.not-called":
		return found.Is("cause.unchanged")
	case "remark.printed-address":
		return f.Diagnosed && len(found.Facts) == 0 && slices.Contains(found.Lines, r.Line)
	}
	return r.isCause()
}

// mistakesBehind lists the known mistakes that can be behind each kind of cause.
var mistakesBehind = map[string]string{
	"cause.merge.twice":       "merges-twice-up merges-twice-down until-settled whole-run",
	"cause.merge.from-top":    "pairs-from-top merges-twice-down",
	"cause.merge.past":        "merges-past",
	"cause.value.sum":         "squared plus-two",
	"cause.lost.not-doubled":  "not-doubled whole-run",
	"cause.sideways":          "transposed",
	"cause.slides":            "until-settled slides-once at-most-two one-too-many one-too-few",
	"cause.undone.refused":    "stops-at-2048 one-merge",
	"cause.undone.stale-flag": "slides-once",
	"cause.undone.no-test":    "never-merges",
	"cause.undone.skipped":    "one-merge skips-top-pair skips-bottom-pair",
	"cause.undone.too-early":  "no-fall-first",
	"cause.undone.hanging":    "top-row-stuck one-pass-up one-pass-down",
	"cause.count.holes":       "leading-spaces",
	"cause.count.wrong":       "counts-rows counts-tiles transposed",
}

// Supporting returns the known mistakes that agree with the cause. A mistake
// only predicts outputs, so it can fit them and still be the wrong story.
func (f Finding) Supporting() []Mistake {
	if f.Cause == nil || f.Cause.Is("cause.unfollowed") {
		return f.Mistakes
	}
	return slices.DeleteFunc(slices.Clone(f.Mistakes), func(m Mistake) bool {
		for kind, ids := range mistakesBehind {
			if f.Cause.Is(kind) && slices.Contains(strings.Fields(ids), m.ID) {
				return false
			}
		}
		return true
	})
}
