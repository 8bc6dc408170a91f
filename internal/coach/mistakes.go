package coach

import (
	"math"

	"slide2048/engine"
)

// A Mistake is a known way to get the exercise wrong.
type Mistake struct {
	ID          string
	Explanation string // what the program does, for a beginner
	Hint        string // where to look, without giving the solution away

	rules []rule // the usual ways to write it; any one of them may fit
}

// mistakes lists every known mistake. The IDs are part of check's JSON.
var mistakes = []Mistake{
	{
		"merges-twice-up",
		"A tile that was just made merges again, with the tile above it.",
		"After a merge, which two tiles does your loop compare next?",
		[]rule{merging(mergeOnUpward)},
	},
	{
		"merges-twice-down",
		"Merging sweeps down from the top, and a sum merges again with the tile below it.",
		"Check which end your merge loop starts at, and whether it can meet a tile it has just made.",
		[]rule{merging(mergeOnDownward)},
	},
	{
		"until-settled",
		"The tiles keep merging until nothing changes, whatever N is.",
		"One slide is one round of merges. Look for a loop that repeats while something changed.",
		[]rule{times(func(int) int { return engine.Size })},
	},
	{
		"pairs-from-top",
		"Pairs are taken from the top, or the tiles slide up.",
		"With three equal tiles in a column, which two should merge?",
		[]rule{merging(mergeFromTop)},
	},
	{
		"one-merge",
		"A column gets at most one merge in a slide.",
		"A column can hold two pairs. Does a break or a flag end your loop after the first?",
		[]rule{merging(mergeFirstPair)},
	},
	{
		"no-fall-first",
		"Tiles are merged before they have fallen.",
		"Two equal tiles with a space between them should meet. What must happen before you compare neighbours?",
		[]rule{sliding(merge, fall)},
	},
	{
		"merges-past",
		"Two equal tiles merge although a different tile stands between them.",
		"When your search for a partner meets a different tile, does it stop?",
		[]rule{merging(mergePastOthers)},
	},
	{
		"whole-run",
		"Three or four equal tiles in a row become a single tile.",
		"A merge takes exactly two tiles. What does your loop do with a third equal one?",
		[]rule{
			merging(mergeRuns(func(tile, _ int) int { return 2 * tile })),
			merging(mergeRuns(func(tile, length int) int { return tile * length })),
			merging(mergeRuns(func(tile, length int) int { return tile << (length - 1) })),
		},
	},
	{
		"skips-top-pair",
		"The top two cells of a column are never compared.",
		"Write down the rows that your merge loop visits. Does it reach row 0?",
		[]rule{merging(mergeRows(1, bottom))},
	},
	{
		"skips-bottom-pair",
		"The bottom two cells of a column are never compared.",
		"Write down the rows that your merge loop visits. Does it reach row 3?",
		[]rule{merging(mergeRows(0, bottom-1))},
	},
	{
		"top-row-stuck",
		"A tile in the top row never falls.",
		"Look at the bounds of the loop that moves tiles down: > 0 and >= 0 differ by one row.",
		[]rule{falling(fallBelowTop), sliding(fallBelowTop, mergeRows(1, bottom), fallBelowTop)},
	},
	{
		"one-pass-up",
		"Tiles fall in one pass from the bottom, so each drops one row at most.",
		"Follow a tile that has two spaces below it through your loop. Where does it stop?",
		[]rule{falling(swapPass(2, 1, 0))},
	},
	{
		"one-pass-down",
		"Tiles fall in one pass from the top, so a tile does not follow the one below it.",
		"Follow two tiles that stand on each other above a space. Do both come down?",
		[]rule{falling(swapPass(0, 1, 2))},
	},
	{
		"not-doubled",
		"A merged tile keeps its old value.",
		"Print the board after one slide. What should two 2s have become?",
		[]rule{merging(mergeInto(func(tile int) int { return tile }))},
	},
	{
		"squared",
		"A merged tile becomes the square of the value, not the sum.",
		"Your formula is right for two 2s. Try it on two 4s.",
		[]rule{ // Past the range of C's int, a product wraps and pow does not.
			merging(mergeInto(func(tile int) int { return int(int32(tile) * int32(tile)) })),
			merging(mergeInto(func(tile int) int { return min(tile*tile, math.MaxInt32) })),
		},
	},
	{
		"plus-two",
		"A merged tile grows by 2 instead of doubling.",
		"Your formula is right for two 2s. Try it on two 8s.",
		[]rule{merging(mergeInto(func(tile int) int { return tile + 2 }))},
	},
	{
		"stops-at-2048",
		"Tiles of 2048 and more do not merge.",
		"The game ends at 2048, but this exercise does not. Look for a limit on values.",
		[]rule{merging(mergeBelow2048)},
	},
	{
		"slides-once",
		`Only the first slide has its full effect: N is ignored, or "already merged" flags are never reset.`,
		"Does your loop really run N times, and does each slide start afresh?",
		[]rule{times(func(n int) int { return min(n, 1) }), byColumn(slideWithStaleFlags)},
	},
	{
		"at-most-two",
		"The board slides twice at most.",
		"Some columns still change in a third slide. Do you cut N short?",
		[]rule{times(func(n int) int { return min(n, 2) })},
	},
	{
		"one-too-many",
		"The board slides N+1 times.",
		"Count the rounds of your loop for N = 1. Is it < or <=?",
		[]rule{times(func(n int) int { return n + 1 })},
	},
	{
		"one-too-few",
		"The board slides N-1 times.",
		"Count the rounds of your loop for N = 1. Where does the counter start?",
		[]rule{times(func(n int) int { return n - 1 })},
	},
	{
		"never-merges",
		"Tiles fall, but never merge.",
		"Is your merge code ever reached, and does it empty one of the two cells?",
		[]rule{sliding(fall)},
	},
	{
		"leading-spaces",
		"Holes left by merges stay open, and only the spaces at the top are counted.",
		"Print the board just before you count. Is there a space below a tile?",
		[]rule{countLeadingSpaces},
	},
	{
		"transposed",
		"Rows and columns are mixed up, so the tiles slide sideways.",
		"In map[i][j], which index is the row? Check that reading and sliding agree.",
		[]rule{slideSideways, slideSidewaysCountColumns},
	},
	{
		"counts-rows",
		"The spaces are counted for each row, not for each column.",
		"When you count for one number of the output, which index changes?",
		[]rule{countRows},
	},
	{
		"counts-tiles",
		"The tiles are counted, not the spaces.",
		"Read your counting condition again. Which cells should it count?",
		[]rule{countTiles},
	},
}
