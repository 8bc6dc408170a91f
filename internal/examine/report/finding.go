// Package report is what an examination finds, as plain data. The page shows it,
// and needs none of the code that finds it.
package report

import (
	"slices"

	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
)

// A Finding is all that was learned about a program.
type Finding struct {
	Language source.Language
	Messages []Message       // the compiler's, errors first, but for those that became remarks
	Remarks  []source.Remark // in plain words, the weightiest first

	// Past the verdict, these are empty for an accepted program, and for one that does not compile.
	Verdict   judge.Verdict
	Case      judge.Case    // the smallest that fails
	Outcome   Outcome       // of Case
	Limit     source.Remark // of ours, which is why there is NoVerdict
	Crash     source.Remark // the best account of a RuntimeError
	Advice    []fact.Fact   // about the verdict
	Diagnosed bool          // whether Mistakes was looked into; it is for wrong numbers only
	Mistakes  []mistakes.Mistake

	Progress *Progress // nil if the program did not run on the suite

	// These need a toolchain whose programs can be watched.
	Cause     *Cause
	Replay    *Replay
	Breakdown string // a fault of ours that has cost the program those two, with its stack
	Seeking   bool   // the Cause is yet to come

	Trials []Trial // of Try
}

// HasCase reports whether there is a failing case to show.
func (f Finding) HasCase() bool { return f.Case != judge.Case{} }

// InOrder splits the remarks and the messages into what to show before the
// rest. An error leads, and only a remark that may explain it comes before it.
func (f Finding) InOrder() (first []source.Remark, errs []Message, later []source.Remark, warnings []Message) {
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

// mistakesBehind lists the known mistakes that can be behind each kind of cause.
var mistakesBehind = map[fact.Kind][]string{
	fact.MergedTwice:     {"merges-twice-up", "merges-twice-down", "until-settled", "whole-run"},
	fact.MergedFromTop:   {"pairs-from-top", "merges-twice-down"},
	fact.MergedPast:      {"merges-past"},
	fact.WrongSum:        {"squared", "plus-two"},
	fact.NotDoubled:      {"not-doubled", "whole-run"},
	fact.Sideways:        {"transposed"},
	fact.WrongSlides:     {"until-settled", "slides-once", "at-most-two", "one-too-many", "one-too-few"},
	fact.PairRefused:     {"stops-at-2048", "one-merge"},
	fact.StaleFlag:       {"slides-once"},
	fact.NoPairTested:    {"never-merges"},
	fact.PairSkipped:     {"one-merge", "skips-top-pair", "skips-bottom-pair"},
	fact.TestedTooEarly:  {"no-fall-first"},
	fact.TileHanging:     {"top-row-stuck", "one-pass-up", "one-pass-down"},
	fact.HolesNotCounted: {"leading-spaces"},
	fact.Miscounted:      {"counts-rows", "counts-tiles", "transposed"},
}

// Supporting returns the known mistakes that agree with the cause. A mistake
// only predicts outputs, so it can fit them and still be the wrong story.
func (f Finding) Supporting() []mistakes.Mistake {
	if f.Cause == nil || f.Cause.Is(fact.Unfollowed, fact.Enough, fact.NeverRun) {
		return f.Mistakes
	}
	return slices.DeleteFunc(slices.Clone(f.Mistakes), func(m mistakes.Mistake) bool {
		for kind, ids := range mistakesBehind {
			if f.Cause.Is(kind) && slices.Contains(ids, m.ID) {
				return false
			}
		}
		return true
	})
}

// Gist returns the one thing to say first: the cause, or else what stands in its place.
func (f Finding) Gist() Cause {
	first, errs, _, _ := f.InOrder()
	about := func(r source.Remark) (c Cause) {
		c.Facts = []fact.Fact{r.Fact}
		c.Name(r.Line)
		return c
	}
	switch {
	case f.Cause != nil:
		return *f.Cause
	case f.Verdict == judge.NoVerdict:
		return about(f.Limit)
	case !f.Crash.IsZero():
		return about(f.Crash)
	case len(first) > 0:
		return about(first[0])
	case len(errs) > 0:
		return about(source.Remark{Line: errs[0].Line, Fact: fact.First(errs[0].Plain, errs[0].Fact())})
	}
	return Cause{Facts: f.Advice}
}

// CrashAndRemarks returns all that has a line to go with it, a crash first.
func (f Finding) CrashAndRemarks() []source.Remark {
	if f.Verdict != judge.RuntimeError {
		return f.Remarks
	}
	return slices.Concat([]source.Remark{f.Crash}, f.Remarks)
}

// MistakeIDs returns an empty list if there are none.
func (f Finding) MistakeIDs() []string {
	ids := []string{}
	for _, m := range f.Mistakes {
		ids = append(ids, m.ID)
	}
	return ids
}
