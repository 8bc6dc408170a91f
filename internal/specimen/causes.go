package specimen

// A Cause is what the page must find by watching a program: the kind of its
// first sentence, and its first line.
type Cause struct {
	Kind string
	Line int
}

// Causes holds them by the programs' names.
var Causes = map[string]Cause{
	"merges-twice-up":      {"cause.merge.twice", 17},
	"until-settled":        {"cause.slides.n-unused", 35},
	"pairs-from-top":       {"cause.merge.from-top", 17},
	"one-merge":            {"cause.undone.skipped", 16},
	"no-fall-first":        {"cause.undone.too-early", 16},
	"merges-past":          {"cause.merge.past", 17},
	"whole-run":            {"cause.lost.overwritten", 18},
	"top-row-stuck":        {"cause.undone.hanging", 10},
	"not-doubled":          {"cause.lost.not-doubled", 18},
	"squared":              {"cause.value.sum", 17},
	"stops-at-2048":        {"cause.undone.refused", 16},
	"at-most-two":          {"cause.slides.count", 35},
	"one-too-many":         {"cause.slides.count", 35},
	"one-too-few":          {"cause.slides.count", 35},
	"leading-spaces":       {"cause.count.holes", 38},
	"transposed":           {"cause.sideways", 10},
	"counts-rows":          {"cause.count.wrong", 38},
	"stale-flags":          {"cause.undone.stale-flag", 16},
	"narrow-type":          {"cause.value.changed", 8},
	"prompt":               {"advice.extra-text", 30},
	"division":             {"crash.division", 41},
	"endless":              {"cause.endless.with", 35},
	"flood":                {"cause.endless.plain", 41},
	"endless-while.c":      {"cause.endless.with", 13},
	"merges-on.c":          {"cause.merge.twice", 28},
	"one-pass-big5.c":      {"cause.undone.hanging", 12},
	"no-first-fall-big5.c": {"cause.undone.too-early", 26},
	"two-mistakes.c":       {"cause.count.not-reset", 38},
}
