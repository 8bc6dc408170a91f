package experiment

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
)

// This file picks the edits that are worth joining with a second one.

// promising returns a few edits, each on a line of its own, that the text suggests or that do a part of the work.
func (x *Experiment) promising(g farGoal) []candidate {
	const mostMeasured, most = 60, 3
	if len(g.sample()) == 0 || x.Results[report.Reads].IsSuspect() { // Two edits elsewhere can make up for a reading in strange ways.
		return nil
	}
	var found []candidate
	for _, e := range slices.Concat(x.rounds...) {
		if x.isSpent() || len(found) == mostMeasured {
			break
		}
		if e.IsInTheText || g.helps(e) {
			c := x.measure(e)
			c.score = x.score(g, e.Switches)
			found = append(found, c)
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Or(b.score-a.score, x.prefer(a, b)) })
	var best []candidate
	for _, c := range found {
		switch same := slices.IndexFunc(best, c.sharesALine); {
		case same < 0 && len(best) < most:
			best = append(best, c)
		case same >= 0 && c.IsInTheText && !best[same].IsInTheText:
			best[same] = c
		case same >= 0 && c.Disarms && !best[same].Disarms && c.score == best[same].score: // The other has only made it harmless.
			best[same] = c
		}
	}
	return best
}

// score counts the columns that come out right, and once more those with the right tiles too. Counts alone hardly show the falling.
func (x *Experiment) score(g farGoal, on monitor.Switches) (right int) {
	for _, c := range g.sample() {
		t := x.try(on, c)
		right += x.rightColumns(t)
		if t.Fault == "" {
			right += stage.SameColumns(t.LastBoard, t.Board.Slide(t.N))
		}
	}
	return right
}
