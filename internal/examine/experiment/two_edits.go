package experiment

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/diagnosis"
)

// This file is for a program with two mistakes. Only the first of a pair of edits is named: the next check finds the second.

// surestOf returns the proof of the best edit for a goal, unless only a rival leaves the program one edit from Accepted.
// One that mends a part may merely suit that part to the other mistake, and then nothing completes it.
func (x *Experiment) surestOf(g goal, likely []candidate, milestones []*milestone) *diagnosis.Proof {
	const mostProved = 2
	best := likely[0]
	if best.proof.Extent == diagnosis.Whole || best.IsInTheText || len(milestones) == 0 || len(x.Unwritten) > 0 {
		return best.proof
	}
	var firsts []candidate
	for ; len(likely) > 0 && len(firsts) < mostProved; likely = fromFirstProved(g, elsewhere(likely, firsts)) {
		firsts = append(firsts, likely[0])
	}
	accepted := milestones[0]
	firsts = append(firsts, elsewhere(accepted.promising(), firsts)...)
	if len(firsts) == 1 {
		return best.proof
	}
	return cmp.Or(accepted.firstOfTwo(firsts), best.proof)
}

// elsewhere returns the candidates that are on none of the others' lines.
func elsewhere(candidates, others []candidate) []candidate {
	return slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return slices.ContainsFunc(others, c.sharesALine) })
}

func (c candidate) sharesALine(other candidate) bool { return c.Lines[0] == other.Lines[0] }

// reachWithTwo is for mistakes that spoil the same stage, so that no one edit mends anything.
func (x *Experiment) reachWithTwo(milestones []*milestone) *diagnosis.Proof {
	for _, m := range slices.Backward(milestones) { // The nearest is the likeliest.
		if proof := m.firstOfTwo(m.promising()); proof != nil {
			return proof
		}
	}
	return nil
}

// firstOfTwo joins each of some edits with every other, and returns the proof of the first that reaches the milestone so.
func (m *milestone) firstOfTwo(firsts []candidate) *diagnosis.Proof {
	if i := slices.IndexFunc(firsts, m.isReachedAfter); i >= 0 {
		return cmp.Or(firsts[i].proof, firsts[i].asProof(diagnosis.WithAnother))
	}
	return nil
}

func (m *milestone) isReachedAfter(first candidate) bool {
	rest, fails := m.after(first.Switches)
	if !fails { // Any harmless edit would do as the second.
		return false
	}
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
