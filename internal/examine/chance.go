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
	maxProbes      = 64 // cases for each variant
	maxBadAccesses = 3  // remarks
)

// checkAgainstChance is check, with remarks on unset variables and bad accesses. A
// program that passed only by the luck of an unset variable is judged again without it.
func (k checker) checkAgainstChance(ctx context.Context) (found tally, remarks []source.Remark, err error) {
	if found, err = k.check(ctx); err != nil {
		return found, nil, err
	}
	probes, badAccesses := found.probes(), found.badAccesses()
	var cases []judge.Case
	for _, plain := range probes {
		cases = append(cases, plain.Case)
	}
	for _, k.variant = range k.Variants {
		unmetered := k
		unmetered.meter = nil
		trials, err := unmetered.runAll(ctx, cases, found.Verdict == judge.TimeLimit)
		if err != nil {
			return found, nil, err
		}
		switch plain, changed := firstChange(probes, trials); {
		case k.variant == Watched:
			for _, t := range trials {
				badAccesses = source.AppendNew(badAccesses, t.BadAccesses...)
				found.learnFrom(t)
			}
		case !changed:
		case k.variant == OtherGarbage:
			if found.Fault == "" {
				remarks = append(remarks, source.Remark{Fact: fact.Of(fact.BadAccessMatters)})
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
	badAccesses = slices.CompactFunc(badAccesses, func(a, b source.Remark) bool { return a.Line == b.Line })
	return found, append(badAccesses[:min(len(badAccesses), maxBadAccesses)], remarks...), nil
}

// learnFrom takes from a watched trial what the plain run of the failing case could not show.
func (r *tally) learnFrom(watched report.Trial) {
	if watched.Case != r.Case {
		return
	}
	r.BadAccesses = source.AppendNew(r.BadAccesses, watched.BadAccesses...)
	if r.Fault == judge.RuntimeError && r.Crash.Line == 0 && watched.Crash.Line > 0 {
		r.Crash = watched.Crash
	}
}

func isUnset(r source.Remark) bool { return r.Is(fact.Unset, fact.UnsetVariable) }

// firstChange returns the first plain trial that has gone otherwise in a
// variant, with the unset variable that either of the two knows of.
func firstChange(plain, again []report.Trial) (_ report.Trial, changed bool) {
	for i, t := range again {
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

func (r *tally) badAccesses() []source.Remark {
	badAccesses := slices.Clone(r.BadAccesses)
	for _, t := range r.suite {
		badAccesses = source.AppendNew(badAccesses, t.BadAccesses...)
	}
	return badAccesses
}
