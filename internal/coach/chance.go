package coach

import (
	"context"
	"slices"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file finds out what a program leaves to chance, by running it again in
// other variants.

const (
	maxProbes = 64 // cases for each variant
	maxStrays = 3  // remarks
)

// probeChances returns remarks on unset variables and stray accesses. A program
// that passed only by the luck of an unset variable is judged again without it.
func (k Checker) probeChances(ctx context.Context, report *Report) (remarks []Remark, err error) {
	probes, strays := report.probes(), report.strays()
	var cases []judge.Case
	for _, plain := range probes {
		cases = append(cases, plain.Case)
	}
	for _, variant := range k.Variants {
		trials, err := Checker{Program: k.Program}.runAll(ctx, cases, variant, report.Verdict == judge.TimeLimit)
		if err != nil {
			return nil, err
		}
		var changed *Trial
		for i, t := range trials {
			switch plain := probes[i]; {
			case variant == Watched:
				strays = appendNew(strays, t.Strays...)
				if plain.Case == report.Case && plain.Fault == judge.RuntimeError && plain.Crash.Line == 0 && t.Crash.Line > 0 {
					report.Outcome.Crash, report.Advice = t.Crash, t.Advice()
				}
			case changed == nil && (t.Verdict != plain.Verdict || t.Fault == "" && t.Output != plain.Output):
				if changed = &plain; !t.Unset.IsZero() {
					changed.Unset = t.Unset
				}
			}
		}
		switch {
		case changed == nil:
		case variant == OtherStrays:
			if report.Outcome.Fault == "" {
				remarks = append(remarks, Remark{Fact: fact.Of("remark.stray-matters")})
			}
		case !slices.ContainsFunc(remarks, Remark.isCause):
			remarks = append(remarks, unsetRemark(changed.Outcome))
			if changed.passes() && report.passes() {
				k.variant = variant
				if *report, err = k.Check(ctx); err != nil {
					return nil, err
				}
			}
		}
	}
	strays = slices.CompactFunc(strays, func(a, b Remark) bool { return a.Line == b.Line })
	return append(strays[:min(len(strays), maxStrays)], remarks...), nil
}

func unsetRemark(o Outcome) Remark {
	if o.Unset.IsZero() {
		return Remark{Fact: fact.Of("remark.unset")}
	}
	return o.Unset
}

// passes reports whether the numbers are right.
func (t Trial) passes() bool {
	return t.Verdict == judge.Accepted || t.Verdict == judge.PresentationError
}

func (r Report) passes() bool { return Trial{Verdict: r.Verdict}.passes() }

// probes returns the trials that are worth repeating: the failing one, or else
// some from all over the suite.
func (r Report) probes() (probes []Trial) {
	suspects := []Trial{{Case: r.Case, Outcome: r.Outcome, Verdict: r.Verdict}}
	if r.passes() {
		suspects = slices.Clone(r.suite)
	}
	suspects = slices.DeleteFunc(suspects, func(t Trial) bool { return t.Clean })
	for i := 0; i < len(suspects); i += len(suspects)/maxProbes + 1 {
		probes = append(probes, suspects[i])
	}
	return probes
}

func (r Report) strays() []Remark {
	strays := slices.Clone(r.Outcome.Strays)
	for _, t := range r.suite {
		strays = appendNew(strays, t.Strays...)
	}
	return strays
}
