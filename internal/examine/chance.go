package examine

import (
	"context"
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file finds out what a program leaves to chance, by running it again in
// other variants.

const (
	maxProbes = 64 // cases for each variant
	maxStrays = 3  // remarks
)

// checkAgainstChance is check, with remarks on unset variables and stray accesses. A
// program that passed only by the luck of an unset variable is judged again without it.
func (k checker) checkAgainstChance(ctx context.Context) (found tally, remarks []source.Remark, err error) {
	if found, err = k.check(ctx); err != nil {
		return found, nil, err
	}
	probes, strays := found.probes(), found.strays()
	var cases []judge.Case
	for _, plain := range probes {
		cases = append(cases, plain.Case)
	}
	for _, k.variant = range k.Variants {
		trials, err := checker{Program: k.Program, variant: k.variant, spent: k.spent}.runAll(ctx, cases, found.Verdict == judge.TimeLimit)
		if err != nil {
			return found, nil, err
		}
		switch plain, changed := firstChange(probes, trials); {
		case k.variant == Watched:
			for _, t := range trials {
				strays = source.AppendNew(strays, t.Strays...)
				found.learnFrom(t)
			}
		case !changed:
		case k.variant == OtherStrays:
			if found.Fault == "" {
				remarks = append(remarks, source.Remark{Fact: fact.Of(fact.StrayMatters)})
			}
		case !slices.ContainsFunc(remarks, isUnset):
			remarks = append(remarks, unsetRemark(plain.Outcome))
			if plain.Passes() && found.Passes() {
				if found, err = k.check(ctx); err != nil {
					return found, nil, err
				}
			}
		}
	}
	strays = slices.CompactFunc(strays, func(a, b source.Remark) bool { return a.Line == b.Line })
	return found, append(strays[:min(len(strays), maxStrays)], remarks...), nil
}

// learnFrom takes from a watched trial what the plain run of the failing case could not show.
func (r *tally) learnFrom(watched report.Trial) {
	if watched.Case != r.Case {
		return
	}
	r.Strays = source.AppendNew(r.Strays, watched.Strays...)
	if r.Fault == judge.RuntimeError && r.Crash.Line == 0 && watched.Crash.Line > 0 {
		r.Crash = watched.Crash
	}
}

func isUnset(r source.Remark) bool { return r.Is(fact.Unset, fact.UnsetVariable) }

// firstChange returns the first plain trial that has gone otherwise in a
// variant, with the unset variable that either of the two knows of.
func firstChange(plain, varied []report.Trial) (_ report.Trial, changed bool) {
	for i, t := range varied {
		if was := plain[i]; t.Verdict != was.Verdict || t.Fault == "" && t.Output != was.Output {
			if !t.Unset.IsZero() {
				was.Unset = t.Unset
			}
			return was, true
		}
	}
	return report.Trial{}, false
}

func unsetRemark(o report.Outcome) source.Remark {
	if o.Unset.IsZero() {
		return source.Remark{Fact: fact.Of(fact.Unset)}
	}
	return o.Unset
}

// probes returns the trials that are worth repeating: the failing one, or else
// some from all over the suite.
func (r *tally) probes() (probes []report.Trial) {
	suspects := []report.Trial{r.Trial}
	if r.Passes() {
		suspects = slices.Clone(r.suite)
	}
	suspects = slices.DeleteFunc(suspects, func(t report.Trial) bool { return t.Clean })
	for i := 0; i < len(suspects); i += len(suspects)/maxProbes + 1 {
		probes = append(probes, suspects[i])
	}
	return probes
}

func (r *tally) strays() []source.Remark {
	strays := slices.Clone(r.Strays)
	for _, t := range r.suite {
		strays = source.AppendNew(strays, t.Strays...)
	}
	return strays
}
