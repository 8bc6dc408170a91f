package coach

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// An observation is what a program printed for a case.
type observation struct {
	judge.Case
	printed engine.Counts
}

func (o observation) isWrong() bool { return o.printed != o.Solve() }

// diagnose returns the mistakes that agree with every observation, right ones
// included. Each keeps only the rules that agree.
func diagnose(seen []observation) []Mistake {
	if !slices.ContainsFunc(seen, observation.isWrong) {
		return nil
	}
	var fitting []Mistake
	for _, m := range mistakes {
		m.rules = slices.DeleteFunc(slices.Clone(m.rules), func(predict rule) bool {
			return slices.ContainsFunc(seen, func(o observation) bool { return predict(o.Case) != o.printed })
		})
		if len(m.rules) > 0 {
			fitting = append(fitting, m)
		}
	}
	return fitting
}

// Lead introduces a list of mistakes, and is honest about how sure it is.
func Lead(fitting []Mistake) fact.Fact {
	switch len(fitting) {
	case 0:
		return fact.Of("diagnosis.none")
	case 1:
		return fact.Of("diagnosis.one")
	}
	return fact.Of("diagnosis.several")
}

// tellApart returns a small case on which the mistakes disagree most, if there
// is one on which they disagree at all.
func tellApart(fitting []Mistake) (best judge.Case, ok bool) {
	if len(fitting) < 2 {
		return best, false
	}
	outputs := func(c judge.Case) int {
		predictions := map[engine.Counts]bool{}
		for _, m := range fitting {
			predictions[m.rules[0](c)] = true
		}
		return len(predictions)
	}
	most := 1
	for _, c := range Suite() {
		if count := outputs(c); count > most {
			best, most = c, count
		}
	}
	if most == 1 {
		return best, false
	}
	return shrink(best, func(c judge.Case) bool { return outputs(c) >= most }), true
}
