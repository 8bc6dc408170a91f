package catalogue

import "slices"

// This file is for a mistake that is made several times, so that no one of its edits mends anything.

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
		more := say("fix.again-below")
		if last := edits[len(edits)-1]; last.Lines[0] == all.Lines[0] {
			more = say("fix.wherever-on-the-line")
		}
		all.Fix, all.Reach = then(all.Fix, more), max(all.Reach, Rearranges)
		s.edits = append(s.edits, all)
	}
}

// groups holds edits by the one wrong idea that they would undo together.
type groups[Idea comparable] struct {
	ideas []Idea // in the order of the text
	edits map[Idea][]Edit
}

func (g *groups[Idea]) add(idea Idea, e Edit) {
	if g.edits == nil {
		g.edits = map[Idea][]Edit{}
	}
	if g.edits[idea] == nil {
		g.ideas = append(g.ideas, idea)
	}
	g.edits[idea] = append(g.edits[idea], e)
}

func (g *groups[Idea]) offerEachTogether(s *search) {
	for _, idea := range g.ideas {
		s.offerTogether(g.edits[idea])
	}
}
