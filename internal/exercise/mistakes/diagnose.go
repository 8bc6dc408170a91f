package mistakes

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/shrink"
	"slide2048/internal/exercise/suite"
	"slide2048/internal/text/fact"
)

// Diagnose returns the mistakes that agree with every observation, right ones
// included. Each keeps only the rules that agree.
func Diagnose(seen []judge.Observation) []Mistake {
	if !slices.ContainsFunc(seen, judge.Observation.IsWrong) {
		return nil
	}
	var fitting []Mistake
	for _, m := range Known {
		m.Rules = slices.DeleteFunc(slices.Clone(m.Rules), func(predict Rule) bool {
			return slices.ContainsFunc(seen, func(o judge.Observation) bool { return predict(o.Case) != o.Printed })
		})
		if len(m.Rules) > 0 {
			fitting = append(fitting, m)
		}
	}
	return fitting
}

// Introduction comes before a list of mistakes, and is honest about how sure it is.
func Introduction(fitting []Mistake) fact.Fact {
	switch len(fitting) {
	case 0:
		return fact.Of("diagnosis.none")
	case 1:
		return fact.Of("diagnosis.one")
	}
	return fact.Of("diagnosis.several")
}

// TellApart returns a small case on which the mistakes disagree most, if there
// is one on which they disagree at all.
func TellApart(fitting []Mistake) (best judge.Case, ok bool) {
	if len(fitting) < 2 {
		return best, false
	}
	outputs := func(c judge.Case) int {
		predictions := map[engine.Counts]bool{}
		for _, m := range fitting {
			predictions[m.Rules[0](c)] = true
		}
		return len(predictions)
	}
	most := 1
	for _, c := range suite.Cases() {
		if count := outputs(c); count > most {
			best, most = c, count
		}
	}
	if most == 1 {
		return best, false
	}
	return shrink.Case(best, func(c judge.Case) bool { return outputs(c) >= most }), true
}
