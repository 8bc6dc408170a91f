package experiment

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
)

// This file is for two mistakes that spoil the same stage, so that no one edit mends anything.

// reachWithTwo joins each of the most promising edits with every other. It names only the first of a pair: the next check finds the second.
func (x *Experiment) reachWithTwo(milestones []*milestone) *diagnosis.Proof {
	if x.Results[report.Reads].IsSuspect() { // Two edits elsewhere can make up for that in strange ways.
		return nil
	}
	for _, m := range slices.Backward(milestones) { // The nearest is the likeliest.
		for _, first := range m.promising() {
			if m.isReachedAfter(first) {
				return first.asProof(diagnosis.WithAnother)
			}
		}
	}
	return nil
}

func (m *milestone) isReachedAfter(first candidate) bool {
	rest, _ := m.after(first.Switches)
	for _, second := range slices.Concat(m.rounds...) {
		if m.isSpent() {
			break
		}
		both := first
		both.Switches = first.With(second.Switches[:]...)
		isAnother := second.Switches[0].Point != first.Switches[0].Point
		needsBoth := isAnother && rest.isLikely(both.Edit) && !rest.isLikely(second)
		if needsBoth && rest.prove(both) != nil {
			return true
		}
	}
	return false
}

// promising returns a few edits, each on a line of its own, that the text suggests or with which more columns come out right.
func (m *milestone) promising() []candidate {
	const mostMeasured, most = 60, 3
	var found []candidate
	written := m.score(asWritten)
	for _, e := range slices.Concat(m.rounds...) {
		if m.isSpent() || len(found) == mostMeasured {
			break
		}
		if !e.IsInTheText && !m.passes(e.Switches, m.screen[:1]) {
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
		switch same := slices.IndexFunc(best, func(other candidate) bool { return other.Lines[0] == c.Lines[0] }); {
		case same < 0 && len(best) < most:
			best = append(best, c)
		case same >= 0 && c.Disarms && !best[same].Disarms && c.score == best[same].score: // The other has only made it harmless.
			best[same] = c
		}
	}
	return best
}

// score counts the columns that come out right.
func (m *milestone) score(on monitor.Switches) (right int) {
	for _, c := range stage.Showcase() {
		right += m.rightColumns(m.tryCase(on, c))
	}
	return right
}
