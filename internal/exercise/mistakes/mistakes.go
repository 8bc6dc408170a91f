// Package mistakes knows the usual ways to get the exercise wrong, and tells
// which of them fit what a program printed.
package mistakes

import (
	"math"

	"slide2048/engine"
	"slide2048/internal/text/fact"
)

// A Mistake is a known way to get the exercise wrong.
type Mistake struct {
	ID    string
	Rules []Rule `json:"-"` // the usual ways to write it; any one of them may fit
}

// Explanation says what the program does, for a beginner.
func (m Mistake) Explanation() fact.Fact { return fact.Of("mistake." + fact.Kind(m.ID)) }

// Hint says where to look, without giving the solution away.
func (m Mistake) Hint() fact.Fact { return fact.Of("hint." + fact.Kind(m.ID)) }

// Known lists every known mistake. The IDs are part of check's JSON.
var Known = []Mistake{
	{"merges-twice-up", []Rule{merging(mergeOnUpward)}},
	{"merges-twice-down", []Rule{merging(mergeOnDownward)}},
	{"until-settled", []Rule{times(func(int) int { return engine.Size })}},
	{"pairs-from-top", []Rule{merging(mergeFromTop)}},
	{"one-merge", []Rule{merging(mergeFirstPair)}},
	{"no-fall-first", []Rule{sliding(merge, fall)}},
	{"merges-past", []Rule{merging(mergePastOthers)}},
	{"whole-run", []Rule{
		merging(mergeRuns(func(tile, _ int) int { return 2 * tile })),
		merging(mergeRuns(func(tile, length int) int { return tile * length })),
		merging(mergeRuns(func(tile, length int) int { return tile << (length - 1) })),
	}},
	{"skips-top-pair", []Rule{merging(mergeRows(1, bottom))}},
	{"skips-bottom-pair", []Rule{merging(mergeRows(0, bottom-1))}},
	{"top-row-stuck", []Rule{falling(fallBelowTop), sliding(fallBelowTop, mergeRows(1, bottom), fallBelowTop)}},
	{"one-pass-up", []Rule{falling(swapPass(2, 1, 0))}},
	{"one-pass-down", []Rule{falling(swapPass(0, 1, 2))}},
	{"not-doubled", []Rule{merging(mergeInto(func(tile int) int { return tile }))}},
	{"squared", []Rule{ // Past the range of C's int, a product wraps and pow does not.
		merging(mergeInto(func(tile int) int { return int(int32(tile) * int32(tile)) })),
		merging(mergeInto(func(tile int) int { return min(tile*tile, math.MaxInt32) })),
	}},
	{"plus-two", []Rule{merging(mergeInto(func(tile int) int { return tile + 2 }))}},
	{"stops-at-2048", []Rule{merging(mergeBelow2048)}},
	{"slides-once", []Rule{times(func(n int) int { return min(n, 1) }), byColumn(slideWithStaleFlags)}},
	{"at-most-two", []Rule{times(func(n int) int { return min(n, 2) })}},
	{"one-too-many", []Rule{times(func(n int) int { return n + 1 })}},
	{"one-too-few", []Rule{times(func(n int) int { return n - 1 })}},
	{"never-merges", []Rule{sliding(fall)}},
	{"leading-spaces", []Rule{countLeadingSpaces}},
	{"transposed", []Rule{slideSideways, slideSidewaysCountColumns}},
	{"counts-rows", []Rule{countRows}},
	{"counts-tiles", []Rule{countTiles}},
}
