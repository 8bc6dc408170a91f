package coach

import (
	"math"

	"slide2048/engine"
	"slide2048/internal/text/fact"
)

// A Mistake is a known way to get the exercise wrong.
type Mistake struct {
	ID    string
	rules []rule // the usual ways to write it; any one of them may fit
}

// Explanation says what the program does, for a beginner.
func (m Mistake) Explanation() fact.Fact { return fact.Of("mistake." + m.ID) }

// Hint says where to look, without giving the solution away.
func (m Mistake) Hint() fact.Fact { return fact.Of("hint." + m.ID) }

// mistakes lists every known mistake. The IDs are part of check's JSON.
var mistakes = []Mistake{
	{"merges-twice-up", []rule{merging(mergeOnUpward)}},
	{"merges-twice-down", []rule{merging(mergeOnDownward)}},
	{"until-settled", []rule{times(func(int) int { return engine.Size })}},
	{"pairs-from-top", []rule{merging(mergeFromTop)}},
	{"one-merge", []rule{merging(mergeFirstPair)}},
	{"no-fall-first", []rule{sliding(merge, fall)}},
	{"merges-past", []rule{merging(mergePastOthers)}},
	{"whole-run", []rule{
		merging(mergeRuns(func(tile, _ int) int { return 2 * tile })),
		merging(mergeRuns(func(tile, length int) int { return tile * length })),
		merging(mergeRuns(func(tile, length int) int { return tile << (length - 1) })),
	}},
	{"skips-top-pair", []rule{merging(mergeRows(1, bottom))}},
	{"skips-bottom-pair", []rule{merging(mergeRows(0, bottom-1))}},
	{"top-row-stuck", []rule{falling(fallBelowTop), sliding(fallBelowTop, mergeRows(1, bottom), fallBelowTop)}},
	{"one-pass-up", []rule{falling(swapPass(2, 1, 0))}},
	{"one-pass-down", []rule{falling(swapPass(0, 1, 2))}},
	{"not-doubled", []rule{merging(mergeInto(func(tile int) int { return tile }))}},
	{"squared", []rule{ // Past the range of C's int, a product wraps and pow does not.
		merging(mergeInto(func(tile int) int { return int(int32(tile) * int32(tile)) })),
		merging(mergeInto(func(tile int) int { return min(tile*tile, math.MaxInt32) })),
	}},
	{"plus-two", []rule{merging(mergeInto(func(tile int) int { return tile + 2 }))}},
	{"stops-at-2048", []rule{merging(mergeBelow2048)}},
	{"slides-once", []rule{times(func(n int) int { return min(n, 1) }), byColumn(slideWithStaleFlags)}},
	{"at-most-two", []rule{times(func(n int) int { return min(n, 2) })}},
	{"one-too-many", []rule{times(func(n int) int { return n + 1 })}},
	{"one-too-few", []rule{times(func(n int) int { return n - 1 })}},
	{"never-merges", []rule{sliding(fall)}},
	{"leading-spaces", []rule{countLeadingSpaces}},
	{"transposed", []rule{slideSideways, slideSidewaysCountColumns}},
	{"counts-rows", []rule{countRows}},
	{"counts-tiles", []rule{countTiles}},
}
