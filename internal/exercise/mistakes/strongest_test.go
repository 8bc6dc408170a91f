package mistakes

import (
	"slices"
	"testing"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

func strongest(seed uint64, count int) (cases []judge.Case) {
	for c := range Strongest(seed) {
		cases = append(cases, c)
		if len(cases) == count {
			break
		}
	}
	return cases
}

func TestStrongest(t *testing.T) {
	for seed := range uint64(10) {
		first := strongest(seed, 8)
		for _, m := range Known {
			for _, predict := range m.Rules {
				if !slices.ContainsFunc(observe(first, predict), judge.Observation.IsWrong) {
					t.Errorf("seed %d: the first %d cases miss %s", seed, len(first), m.ID)
				}
			}
		}
	}
	many := strongest(1, 1500)
	distinct := map[judge.Case]bool{}
	for _, c := range many {
		distinct[c] = true
		if !suite.IsFair(c) {
			t.Errorf("unfair case:\n%s", c)
		}
	}
	if len(distinct) != len(many) {
		t.Errorf("only %d of %d cases are distinct", len(distinct), len(many))
	}
	if !slices.Equal(many[:20], strongest(1, 20)) || slices.Equal(many[:20], strongest(2, 20)) {
		t.Error("the cases must depend on the seed, and on nothing else")
	}
}
