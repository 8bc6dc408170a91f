package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
)

// This file makes the lines, the sentence and the mistakes of the candidate that leads.

// linesOf puts the line to edit first, and those where the damage shows after it.
func linesOf(lead Candidate, mends []Mend) []int {
	var likeliest []int
	for _, m := range mends {
		likeliest = append(likeliest, m.Line)
	}
	if lead.Is(fact.SmallArray) { // An experiment cannot change a declaration, and so works around it.
		likeliest = slices.Concat(lead.Lines[:1], likeliest)
	}
	if len(mends) == 0 || !mends[0].IsWhole {
		likeliest = append(likeliest, lead.Lines...)
	}
	var lines []int
	first := likeliest[:min(1, len(likeliest))]
	for _, line := range slices.Concat(first, []int{lead.Place}, lead.Quoted, likeliest) {
		if line > 0 && len(lines) < report.MaxLines && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// sentenceOf returns what the lead says, and then what the experiment has shown of the lines that are named.
func (e Evidence) sentenceOf(lead Candidate, mends []Mend, d report.Diagnosis) (fact.Kind, []fact.Fact) {
	facts := slices.Clone(lead.Facts)
	if len(mends) > 0 && lead.Is(fact.Unfollowed, fact.Unwritten) {
		facts = nil
	}
	if enough := e.enough(mends, d); !enough.IsZero() {
		facts = append(facts, enough)
	}
	if len(facts) == 0 {
		return "", nil
	}
	kind := facts[0].Kind
	if lead.Place > 0 && lead.Place != d.FirstLine() {
		facts = slices.Insert(facts, 0, fact.Of("cause.shows-on", lead.Place))
	}
	return kind, facts
}

// enough claims no more than the experiment has shown.
func (e Evidence) enough(mends []Mend, d report.Diagnosis) fact.Fact {
	var whole []int
	for _, m := range mends {
		if m.IsWhole && !e.printsExtra() && slices.Contains(d.Lines, m.Line) {
			whole = append(whole, m.Line)
		}
	}
	switch {
	case len(mends) == 0 || mends[0].Line != d.FirstLine():
		return fact.Fact{}
	case len(whole) == 1:
		return fact.Of("cause.enough.one", whole[0])
	case len(whole) == 2:
		return fact.Of("cause.enough.two", whole[0], whole[1])
	case len(whole) == 3:
		return fact.Of("cause.enough.three", whole[0], whole[1], whole[2])
	case d.Stage != "" && e.isMended(d.Stage, mends):
		return fact.Of("cause.enough.stage", mends[0].Line)
	}
	return fact.Fact{}
}

// mistakesBehind returns the known mistakes that agree with a diagnosis. A mistake
// only predicts outputs, so it can fit them all and still be the wrong story.
func (e Evidence) mistakesBehind(d report.Diagnosis) []mistakes.Mistake {
	allowed := meaningOf(d.Kind).mistakes
	tellsWhatItDoes := d.Is(fact.Cause) && !d.Is(fact.Unfollowed, fact.Unwritten, fact.NeverRan, fact.Enough)
	switch {
	case tellsWhatItDoes:
	case d.Stage == "" || d.Is(fact.Advice, fact.Unfollowed) && len(d.Lines) == 0: // Nothing speaks against any of them.
		return e.Mistakes
	default:
		allowed = stagesOfMistakes[d.Stage]
	}
	return slices.DeleteFunc(slices.Clone(e.Mistakes), func(m mistakes.Mistake) bool { return !slices.Contains(allowed, m.ID) })
}
