package experiment

import (
	"cmp"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
)

// This file picks the edits that are worth joining with a second one.

// promising returns a few edits, each on a line of its own, that the text suggests or with which more columns come out right.
func (m *milestone) promising() []candidate {
	const mostMeasured, most = 60, 3
	if m.Results[report.Reads].IsSuspect() { // Two edits elsewhere can make up for that in strange ways.
		return nil
	}
	var found []candidate
	written := m.score(asWritten)
	for _, e := range slices.Concat(m.rounds...) {
		if m.isSpent() || len(found) == mostMeasured {
			break
		}
		isWorthAScore := e.IsInTheText || e.WakesAFunction || m.wasLikely[e.Switches] || m.passes(e.Switches, m.screen[:1])
		if !isWorthAScore {
			continue
		}
		if score := m.score(e.Switches); score > written || e.IsInTheText {
			c := m.measure(e)
			c.score = score
			found = append(found, c)
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Or(b.score-a.score, m.prefer(a, b)) })
	var best []candidate
	for _, c := range found {
		switch same := slices.IndexFunc(best, c.sharesALine); {
		case same < 0 && len(best) < most:
			best = append(best, c)
		case same >= 0 && c.Disarms && !best[same].Disarms && c.score == best[same].score: // The other has only made it harmless.
			best[same] = c
		}
	}
	return best
}

// score counts the columns that come out right, and once more those with the right tiles too. Counts alone hardly show the falling.
func (m *milestone) score(on monitor.Switches) (right int) {
	for _, c := range stage.Showcase() {
		t := m.tryCase(on, c)
		right += m.rightColumns(t)
		for column := range engine.Size {
			if t.LastBoard.Column(column) == t.Board.Slide(t.N).Column(column) && t.Fault == "" {
				right++
			}
		}
	}
	return right
}
