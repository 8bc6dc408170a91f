package coach

import (
	"iter"
	"math/bits"
	"slices"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
)

// Tricky returns a handful of cases that together expose every known mistake,
// each with an output of its own.
func Tricky() []judge.Case {
	type column = engine.Column
	return []judge.Case{
		{N: 1, Board: boardOf(column{0, 4, 2, 2}, column{0, 2, 2, 4}, column{2, 2, 2, 2}, column{2, 0, 0, 2})},
		{N: 1, Board: boardOf(column{0, 2, 4, 2}, column{0, 2, 2, 2}, column{0, 2, 2, 0}, column{2, 2, 4, 8})},
		{N: 1, Board: boardOf(column{0, 2, 0, 2}, column{2, 0, 2, 4}, column{4, 4, 0, 0}, column{8, 0, 4, 8})},
		{N: 2, Board: boardOf(column{2, 2, 2, 4}, column{0, 4, 4, 8}, column{0, 4, 4, 16}, column{0, 0, 2048, 2048})},
		{N: 3, Board: boardOf(column{2, 2, 4, 8}, column{8, 4, 2, 2}, column{0, 2, 0, 2}, column{4, 2, 2, 0})},
	}
}

// exposed returns one bit for each wrong rule that the case exposes.
func exposed(c judge.Case) (set uint64) {
	right := c.Solve()
	for _, m := range mistakes {
		for _, predict := range m.rules {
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
		random := newRandom(seed)
		known := map[judge.Case]bool{}
		var pool []candidate
		add := func(c judge.Case) {
			if !known[c] {
				known[c] = true
				pool = append(pool, candidate{c, exposed(c)})
			}
		}
		for _, c := range buildCases(random) {
			add(c)
		}
		for covered := uint64(0); ; {
			for len(pool) == 0 {
				add(RandomCase(random))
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
