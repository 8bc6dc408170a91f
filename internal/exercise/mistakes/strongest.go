package mistakes

import (
	"iter"
	"math/bits"
	"slices"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// exposed returns one bit for each wrong rule that the case exposes.
func exposed(c judge.Case) (set uint64) {
	right := c.Solve()
	for _, m := range Known {
		for _, predict := range m.Rules {
			set <<= 1
			if predict(c) != right {
				set |= 1
			}
		}
	}
	return set
}

// Strongest yields an endless series of distinct, fair cases that depends
// only on the seed. Each exposes the most mistakes that the ones before it
// miss; when none is left to expose, a new round begins.
func Strongest(seed uint64) iter.Seq[judge.Case] {
	type candidate struct {
		judge.Case
		exposes uint64
	}
	return func(yield func(judge.Case) bool) {
		random := suite.Seeded(seed)
		known := map[judge.Case]bool{}
		var pool []candidate
		add := func(c judge.Case) {
			if !known[c] {
				known[c] = true
				pool = append(pool, candidate{c, exposed(c)})
			}
		}
		for _, c := range suite.Build(random) {
			add(c)
		}
		for covered := uint64(0); ; {
			for len(pool) == 0 {
				add(suite.Random(random))
			}
			gain := func(c candidate) int { return bits.OnesCount64(c.exposes &^ covered) }
			best := slices.MaxFunc(pool, func(a, b candidate) int { return gain(a) - gain(b) })
			if gain(best) == 0 && covered != 0 {
				covered = 0
				continue
			}
			covered |= best.exposes
			pool = slices.DeleteFunc(pool, func(c candidate) bool { return c == best })
			if !yield(best.Case) {
				return
			}
		}
	}
}
