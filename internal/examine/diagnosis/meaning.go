package diagnosis

import (
	"strings"

	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// This file says what each kind of sentence is worth.

// A strength is how well a sentence explains a failure.
type strength int

const (
	none       strength = iota // it is never the diagnosis
	lastResort                 // true, but it explains nothing
	unwritten                  // a stage has no code
	undone                     // a run left out something that it had to do
	neverRan                   // some code did not run on any case
	outside                    // a failing run reached outside an array
	seen                       // a run did something that it must not
	suspicious                 // a slip in the text, which counts only in a stage that fails
	stops                      // a run crashed, or never ended
	byChance                   // the result depends on a variable that was never set
	misread                    // the program does not get its input, or has no room for it
	decisive                   // a line of the text that whatever goes wrong may follow from
)

// A meaning is what a kind of sentence tells of a program.
type meaning struct {
	strength strength
	stages   []report.Stage // that can be at fault; nil for any
	mistakes []string       // the ids of the wrong rules that can be behind the sentence
}

var (
	reading  = []report.Stage{report.Reads}
	counting = []report.Stage{report.Counts}
	falling  = []report.Stage{report.Falls}
	merging  = []report.Stage{report.Merges}
	moving   = []report.Stage{report.Falls, report.Merges}
	sliding  = []report.Stage{report.Slides}
	printing = []report.Stage{report.Prints}
)

// meanings has an entry for a kind, or for its family.
var meanings = map[fact.Kind]meaning{
	"limit":                  {strength: decisive},
	"remark.swallowed-line":  {strength: decisive},
	"remark.freopen":         {strength: decisive},
	"remark.windows-format":  {strength: decisive},
	"remark.unset":           {strength: byChance},
	"remark.unset-variable":  {strength: byChance},
	"remark.no-ampersand":    {strength: decisive, stages: reading},
	"remark.extra-ampersand": {strength: decisive, stages: reading},
	"remark.unset-pointer":   {strength: decisive},
	"remark.no-address":      {strength: decisive},
	"remark.no-format":       {strength: decisive},
	"remark.adds-a-text":     {strength: decisive},
	"crash.constant":         {strength: decisive},
	"crash.returned-local":   {strength: decisive},
	"crash.no-return":        {strength: decisive},
	"cause.small-array":      {strength: misread},
	"cause.input":            {strength: misread, stages: reading},

	"crash":         {strength: stops},
	"cause.endless": {strength: stops},

	"remark.empty-body":         {strength: suspicious},
	"remark.assignment":         {strength: suspicious},
	"remark.chained-comparison": {strength: suspicious},
	"remark.compares-arrays":    {strength: suspicious},
	"remark.precedence":         {strength: suspicious},
	"remark.hidden-global":      {strength: suspicious},
	"remark.shared-counter":     {strength: suspicious},
	"remark.printed-address":    {strength: suspicious},
	"remark.comparison":         {strength: suspicious},
	"remark.not-called":         {strength: suspicious},
	"stray":                     {strength: outside},

	"cause.count":             {strength: seen, stages: counting},
	"cause.count.wrong":       {undone, counting, []string{"counts-rows", "counts-tiles", "transposed"}},
	"cause.count.across":      {seen, counting, []string{"counts-rows", "transposed"}},
	"cause.fall.up":           {strength: seen, stages: moving},
	"cause.fall.short":        {undone, falling, []string{"top-row-stuck", "one-pass-up", "one-pass-down", "leading-spaces"}},
	"cause.left":              {strength: seen, stages: moving},
	"cause.left.merged":       {strength: seen, stages: merging},
	"cause.lost":              {strength: seen, stages: moving},
	"cause.lost.not-doubled":  {seen, merging, []string{"not-doubled", "whole-run"}},
	"cause.merge":             {strength: seen, stages: merging},
	"cause.merge.twice":       {seen, merging, []string{"merges-twice-up", "merges-twice-down", "until-settled", "whole-run"}},
	"cause.merge.from-top":    {seen, merging, []string{"pairs-from-top", "merges-twice-down"}},
	"cause.merge.past":        {seen, merging, []string{"merges-past"}},
	"cause.order":             {strength: seen, stages: moving},
	"cause.sideways":          {strength: seen, mistakes: []string{"transposed"}},
	"cause.stale":             {strength: seen, stages: []report.Stage{report.Falls, report.Merges, report.Slides}},
	"cause.unchanged":         {strength: seen},
	"cause.value":             {strength: seen, stages: moving},
	"cause.value.cut":         {strength: seen},
	"cause.value.sum":         {seen, merging, []string{"squared", "plus-two"}},
	"cause.slides":            {seen, sliding, []string{"until-settled", "slides-once", "at-most-two", "one-too-many", "one-too-few"}},
	"cause.undone.refused":    {undone, merging, []string{"stops-at-2048", "one-merge"}},
	"cause.undone.stale-flag": {seen, sliding, []string{"slides-once"}},
	"cause.undone.no-test":    {strength: undone, mistakes: []string{"never-merges"}},
	"cause.undone.skipped":    {undone, merging, []string{"one-merge", "skips-top-pair", "skips-bottom-pair"}},
	"cause.undone.too-early":  {undone, falling, []string{"no-fall-first"}},
	"cause.undone.hanging":    {undone, falling, []string{"top-row-stuck", "one-pass-up", "one-pass-down"}},

	"cause.never":      {strength: neverRan},
	"cause.unwritten":  {strength: unwritten},
	"cause.extra":      {strength: lastResort, stages: printing},
	"cause.unfollowed": {strength: lastResort},
	"advice":           {strength: lastResort},
}

// meaningOf returns the entry of a kind, or of its closest family.
func meaningOf(kind fact.Kind) meaning {
	for {
		m, isListed := meanings[kind]
		dot := strings.LastIndexByte(string(kind), '.')
		if isListed || dot < 0 {
			return m
		}
		kind = kind[:dot]
	}
}

func (c Candidate) meaning() meaning {
	if len(c.Facts) == 0 {
		return meaning{}
	}
	return meaningOf(c.Facts[0].Kind)
}

// IsDecisive reports whether a remark explains a failure better than any output does.
func IsDecisive(remark fact.Fact) bool { return meaningOf(remark.Kind).strength >= byChance }

// stagesOfMistakes tells where each known mistake is made.
var stagesOfMistakes = map[report.Stage][]string{
	report.Reads:  {"transposed"},
	report.Counts: {"counts-rows", "counts-tiles", "leading-spaces", "transposed"},
	report.Falls:  {"no-fall-first", "top-row-stuck", "one-pass-up", "one-pass-down", "leading-spaces", "transposed"},
	report.Merges: {
		"never-merges", "merges-twice-up", "merges-twice-down", "until-settled", "whole-run", "pairs-from-top", "merges-past", "squared",
		"plus-two", "not-doubled", "stops-at-2048", "one-merge", "skips-top-pair", "skips-bottom-pair", "transposed",
	},
	report.Slides: {"until-settled", "slides-once", "at-most-two", "one-too-many", "one-too-few"},
}
