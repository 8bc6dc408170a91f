package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
)

// mistakesBehind returns the known mistakes that agree with a diagnosis. A mistake
// only predicts outputs, so it can fit them all and still be the wrong story.
func (e Evidence) mistakesBehind(d report.Diagnosis) []mistakes.Mistake {
	allowed := meaningOf(d.Kind).mistakes
	tellsWhatItDoes := d.Is(fact.Cause) && !d.Is(fact.Unfollowed, fact.Unwritten, fact.NeverRan)
	switch {
	case tellsWhatItDoes:
	case d.Stage == "" || d.Is(fact.Advice, fact.Unfollowed) && len(d.Lines) == 0: // Nothing speaks against any of them.
		return e.Mistakes
	default:
		allowed = stagesOfMistakes[d.Stage]
	}
	return slices.DeleteFunc(slices.Clone(e.Mistakes), func(m mistakes.Mistake) bool { return !slices.Contains(allowed, m.ID) })
}
