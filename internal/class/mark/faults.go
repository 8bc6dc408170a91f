package mark

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
)

// This file names a fault for a whole class, to which no line and no value means anything.

// A fault is one mistake, and the ways in which a diagnosis may have found it.
type fault struct {
	name     fact.Fact
	kinds    []fact.Kind // the kinds of sentence that belong to this fault, or their families
	mistakes []string
}

// faults lists a kind before its family.
var faults = []fault{
	{fact.Of("fault.merges-twice"), []fact.Kind{"cause.merge.twice"}, []string{"merges-twice-up", "merges-twice-down"}},
	{fact.Of("fault.wrong-sum"), []fact.Kind{"cause.value.sum"}, []string{"squared", "plus-two"}},
	{fact.Of("fault.falls-short"), []fact.Kind{"cause.fall.short", "cause.undone.hanging"}, []string{"one-pass-up", "one-pass-down"}},
	{fact.Of("fault.mixed-up"), []fact.Kind{"cause.sideways", "cause.count.across"}, []string{"transposed", "counts-rows"}},
	{fact.Of("mistake.pairs-from-top"), []fact.Kind{"cause.merge.from-top"}, nil},
	{fact.Of("mistake.merges-past"), []fact.Kind{"cause.merge.past"}, nil},
	{fact.Of("mistake.not-doubled"), []fact.Kind{"cause.lost.not-doubled"}, nil},
	{fact.Of("mistake.no-fall-first"), []fact.Kind{"cause.undone.too-early"}, nil},
	{fact.Of("mistake.never-merges"), []fact.Kind{"cause.unwritten.merges"}, nil},
	{fact.Of("mistake.slides-once"), []fact.Kind{"cause.slides.n-unused", "cause.undone.stale-flag"}, nil},
	{fact.Of("fault.left-behind"), []fact.Kind{"cause.left", "cause.merge.used-again"}, nil},
	{fact.Of("fault.lost"), []fact.Kind{"cause.lost"}, nil},
	{fact.Of("fault.counter"), []fact.Kind{"cause.count.not-reset"}, nil},
	{fact.Of("fault.outside-array"), []fact.Kind{"stray", "cause.small-array", "crash.write", "crash.write-index", "crash.far-read"}, nil},
	{fact.Of("fault.unset"), []fact.Kind{"remark.unset", "remark.unset-variable", "fix.read-too-soon"}, nil},
	{fact.Of("fault.no-ampersand"), []fact.Kind{"remark.no-ampersand"}, nil},
	{fact.Of("fault.freopen"), []fact.Kind{"remark.freopen"}, nil},
	{fact.Of("fault.endless"), []fact.Kind{"cause.endless"}, nil},
	{fact.Of("fault.extra-output"), []fact.Kind{"cause.extra", "advice.extra-text"}, nil},
	{fact.Of("fault.exit-status"), []fact.Kind{"crash.status", "crash.void-main"}, nil},
	{fact.Of("fault.crash"), []fact.Kind{"crash"}, nil},
}

// faultOf returns nothing where no fault is known.
func faultOf(f report.Finding) fact.Fact {
	d := f.Diagnosis
	found := slices.IndexFunc(faults, func(known fault) bool { return d.Is(known.kinds...) })
	switch {
	case f.Verdict == judge.CompileError:
		return fact.Of("fault.compile-error")
	case f.Verdict == judge.Accepted || f.Progress == nil:
		return fact.Fact{}
	case d.Fix.Mistake != "":
		return d.Fix.Mistake.Name()
	case len(d.Mistakes) > 0:
		return faultBehind(d.Mistakes[0])
	case found >= 0:
		return faults[found].name
	case d.Stage != "":
		return fact.Of("progress.stuck." + fact.Kind(d.Stage))
	}
	return fact.Fact{}
}

func faultBehind(m mistakes.Mistake) fact.Fact {
	for _, known := range faults {
		if slices.Contains(known.mistakes, m.ID) {
			return known.name
		}
	}
	return m.Explanation()
}
