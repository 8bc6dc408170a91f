package hint

import (
	"cmp"

	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// topicOf returns what the hints are about, or "" for the stage's own. A remark that has no topic says itself what to do.
func topicOf(d report.Diagnosis) report.Mistake {
	headline := d.Kind
	if d.HasFix() {
		headline = d.Fix.Facts[0].Kind
	}
	return cmp.Or(topics[headline], d.Fix.Mistake)
}

var topics = map[fact.Kind]report.Mistake{
	// These need other hints than the rest of their mistake's sentences.
	"fix.again":                 "again",
	"fix.bare-test":             "bare-test",
	"fix.bare-test.reversed":    "bare-test",
	"fix.bound.part":            "bound-part",
	"fix.board-not-copied-back": "board-not-copied-back",
	"fix.character":             "character",
	"fix.character.added":       "wrong-text",
	"fix.character.space":       "character",
	"fix.index.flat":            "flat-board",
	"fix.if-for-n-times":        "if-for-while",
	"fix.if-for-while":          "if-for-while",
	"fix.ints-for-pointers":     "ints-for-pointers",
	"fix.never-set":             "never-set",
	"fix.reads-on":              "reads-on",
	"fix.searches-past":         "searches-past",
	"fix.static":                "static",
	"fix.swapped-arguments":     "swapped-arguments",
	"fix.top-not-emptied":       "top-not-emptied",
	"fix.uses-up":               "uses-up",

	// These have no proof, and so no mistake.
	"cause.never.function":      "not-called",
	"fix.read-too-soon":         "never-set",
	"remark.assignment":         "assigns-in-condition",
	"remark.chained-comparison": "chained-comparison",
	"remark.comparison":         "no-effect",
	"remark.empty-body":         "outside-braces",
	"remark.hidden-global":      "hides-a-global",
	"remark.not-called":         "not-called",
	"remark.shared-counter":     "shared-counter",
	"remark.unset":              "not-afresh",
	"remark.unset-variable":     "unset",
	"stray.index":               "wrong-number",
	"stray.read":                "wrong-number",
	"stray.read-index":          "wrong-number",
	"stray.unnamed":             "wrong-number",
	"stray.write":               "wrong-number",
	"stray.write-index":         "wrong-number",
}
