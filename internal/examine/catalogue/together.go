package catalogue

import (
	"slices"

	"slide2048/internal/text/fact"
)

// This file is for a mistake that is made on several lines, so that no one of its edits mends anything.

// offerRepeated takes the slips among some edits that the text shows, one for each line.
func (s *search) offerRepeated(edits []Edit) {
	var slips []Edit
	for _, e := range slices.Backward(edits) { // Of those for one line, the last does the most.
		if e.IsInTheText && !slices.ContainsFunc(slips, func(other Edit) bool { return other.Lines[0] == e.Lines[0] }) {
			slips = append(slips, e)
		}
	}
	slices.SortFunc(slips, func(a, b Edit) int { return a.Lines[0] - b.Lines[0] })
	s.offerTogether(slips)
}

// offerTogether offers each of some edits as one with all that follow it. The first few may need no change.
func (s *search) offerTogether(edits []Edit) {
	for i := len(edits) - 2; i >= 0; i-- {
		all := edits[i]
		for _, e := range edits[i+1:] {
			all.Switches = all.With(e.Switches[0])
		}
		all.Facts, all.Reach = append(slices.Clip(all.Facts), fact.Of("fix.again-below")), max(all.Reach, Rearranges)
		s.edits = append(s.edits, all)
	}
}
