package trace

import (
	"math/bits"
	"slices"
	"strings"

	"slide2048/internal/exercise/judge"
)

// ExtraPrints returns the lines without which a program would print four counts
// and nothing else on a case, or nil if there are none such.
func ExtraPrints(subject Subject, c judge.Case) ([]int, error) {
	const mostLines = 10
	h, err := subject.run(c)
	var lines []int
	for _, p := range h.prints {
		if !slices.Contains(lines, p.site.Line) {
			lines = append(lines, p.site.Line)
		}
	}
	if err != nil || h.isCut() || len(lines) > mostLines {
		return nil, err
	}
	// Each bit of a choice leaves out a line. Of equal ones the lowest wins, which keeps the later prints.
	best, bestScore := 0, 0
	for choice := range 1 << len(lines) {
		var kept strings.Builder
		for _, p := range h.prints {
			if choice>>slices.Index(lines, p.site.Line)&1 == 0 {
				kept.WriteString(p.text)
			}
		}
		if score := likeness(kept.String(), c); score > 0 && score*mostLines-bits.OnesCount(uint(choice)) > bestScore {
			best, bestScore = choice, score*mostLines-bits.OnesCount(uint(choice))
		}
	}
	return slices.DeleteFunc(slices.Clone(lines), func(line int) bool { return best>>slices.Index(lines, line)&1 == 0 }), nil
}

// likeness is 0 for an output that is not four counts, and highest for the answer.
func likeness(output string, c judge.Case) (score int) {
	counts, isCounts := judge.ParseCounts(output)
	for i, holds := range []bool{true, judge.Compare(counts, output) == judge.Accepted, counts == c.Solve()} {
		if isCounts && holds {
			score += 1 << i
		}
	}
	return score
}
