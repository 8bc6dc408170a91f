package mistakes

import (
	"slices"
	"strconv"
	"testing"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// witnesses holds, for each mistake, the samples that expose it and the
// smallest column that does.
var witnesses = map[string]struct {
	samples         string
	column          engine.Column
	n, right, wrong int
}{
	"merges-twice-up":   {"3", engine.Column{0, 4, 2, 2}, 1, 2, 3},
	"merges-twice-down": {"23", engine.Column{0, 2, 2, 4}, 1, 2, 3},
	"until-settled":     {"23", engine.Column{0, 2, 2, 4}, 1, 2, 3},
	"pairs-from-top":    {"2", engine.Column{2, 2, 2, 4}, 2, 2, 1},
	"one-merge":         {"3", engine.Column{2, 2, 2, 2}, 1, 2, 1},
	"no-fall-first":     {"4", engine.Column{0, 2, 0, 2}, 1, 3, 2},
	"merges-past":       {"2", engine.Column{0, 2, 4, 2}, 1, 1, 2},
	"whole-run":         {"2", engine.Column{0, 2, 2, 2}, 1, 2, 3},
	"skips-top-pair":    {"23", engine.Column{2, 2, 2, 2}, 1, 2, 1},
	"skips-bottom-pair": {"1234", engine.Column{0, 0, 2, 2}, 1, 3, 2},
	"top-row-stuck":     {"234", engine.Column{2, 0, 0, 2}, 1, 3, 2},
	"one-pass-up":       {"4", engine.Column{2, 0, 0, 2}, 1, 3, 2},
	"one-pass-down":     {"1", engine.Column{0, 2, 2, 0}, 1, 3, 2},
	"not-doubled":       {"23", engine.Column{0, 2, 2, 2}, 2, 2, 3},
	"squared":           {"3", engine.Column{0, 4, 4, 8}, 2, 3, 2},
	"plus-two":          {"", engine.Column{0, 4, 4, 8}, 2, 3, 2},
	"stops-at-2048":     {"", engine.Column{0, 0, 2048, 2048}, 1, 3, 2},
	"slides-once":       {"23", engine.Column{0, 2, 2, 4}, 2, 3, 2},
	"at-most-two":       {"", engine.Column{2, 2, 4, 8}, 3, 3, 2},
	"one-too-many":      {"23", engine.Column{0, 2, 2, 4}, 1, 2, 3},
	"one-too-few":       {"1234", engine.Column{0, 0, 2, 2}, 1, 3, 2},
	"never-merges":      {"1234", engine.Column{0, 0, 2, 2}, 1, 3, 2},
	"leading-spaces":    {"13", engine.Column{0, 2, 2, 2}, 1, 2, 1},
	"transposed":        {samples: "1234"},
	"counts-rows":       {samples: "1234"},
	"counts-tiles":      {samples: "1234"},
}

func TestMistakesMatchTheirWitnesses(t *testing.T) {
	if len(Known) != len(witnesses) {
		t.Fatalf("%d mistakes, but %d witnesses", len(Known), len(witnesses))
	}
	for _, m := range Known {
		want := witnesses[m.ID]
		var exposing []string
		for _, predict := range m.Rules {
			samples := ""
			for i, c := range judge.Samples() {
				if predict(c) != c.Solve() {
					samples += strconv.Itoa(i + 1)
				}
			}
			exposing = append(exposing, samples)
			c := judge.Case{N: want.n, Board: suite.BoardOf(want.column)}
			if want.n > 0 && (c.Solve()[0] != want.right || predict(c)[0] != want.wrong) {
				t.Errorf("%s gives %d for %v, want %d instead of %d", m.ID, predict(c)[0], want.column, want.wrong, want.right)
			}
		}
		if !slices.Contains(exposing, want.samples) {
			t.Errorf("%s is exposed by samples %q, want %q", m.ID, exposing, want.samples)
		}
	}
}

func ids(found []Mistake) (ids []string) {
	for _, m := range found {
		ids = append(ids, m.ID)
	}
	return ids
}

func observe(cases []judge.Case, predict Rule) (seen []judge.Observation) {
	for _, c := range cases {
		seen = append(seen, judge.Observation{Case: c, Printed: predict(c)})
	}
	return seen
}

func TestTrickyCasesSingleOutEveryMistake(t *testing.T) {
	for _, m := range Known {
		for _, predict := range m.Rules {
			if got := ids(Diagnose(observe(suite.Tricky(), predict))); !slices.Equal(got, []string{m.ID}) {
				t.Errorf("%s is diagnosed as %v", m.ID, got)
			}
		}
	}
}

func TestHugeNIsCheapForEveryRule(t *testing.T) {
	for _, m := range Known {
		for _, predict := range m.Rules {
			b := judge.Samples()[2].Board
			if huge, small := predict(judge.Case{N: judge.MaxN, Board: b}), predict(judge.Case{N: 20, Board: b}); huge != small {
				t.Errorf("%s gives %v for the largest N and %v for 20", m.ID, huge, small)
			}
		}
	}
}
