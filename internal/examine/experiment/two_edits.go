package experiment

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// This file is for a program with two mistakes. Only the first of a pair of edits is named: the next check finds the second.

// A farGoal is one that may take two edits.
type farGoal interface {
	goal
	// helps tells whether an edit does enough by itself to be worth a second one.
	helps(catalogue.Edit) bool
	// sample returns the cases on which a first edit shows how near it comes.
	sample() []judge.Case
	// after returns what is left to do with some edits, if anything is.
	after(monitor.Switches) (rest farGoal, fails bool)
}

// surestOf returns the proof of the best edit for a goal, unless only a rival leaves the program one edit from the next goal.
// One that mends a part may merely suit that part to the other mistake, and then nothing completes it.
func (x *Experiment) surestOf(g goal, likely []candidate, ahead []farGoal) *diagnosis.Proof {
	const mostProved = 2
	best := likely[0]
	if best.proof.Extent == diagnosis.KeptTiles {
		ahead = []farGoal{x.stageGoal(report.Falls)}
	}
	if best.proof.Extent == diagnosis.Whole || best.IsInTheText || len(ahead) == 0 {
		return best.proof
	}
	next := ahead[0]
	var firsts []candidate
	for ; len(likely) > 0 && len(firsts) < mostProved; likely = fromFirstProved(g, elsewhere(likely, firsts)) {
		firsts = append(firsts, likely[0])
	}
	firsts = append(firsts, elsewhere(x.promising(next), firsts)...)
	if len(firsts) == 1 {
		return best.proof
	}
	return cmp.Or(x.firstOfTwo(next, firsts), best.proof)
}

// elsewhere returns the candidates that are on none of the others' lines.
func elsewhere(candidates, others []candidate) []candidate {
	return slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return slices.ContainsFunc(others, c.sharesALine) })
}

// sharesALine tells a line from the gap after it.
func (c candidate) sharesALine(other candidate) bool {
	return c.Lines[0] == other.Lines[0] && c.IsMissing() == other.IsMissing()
}

// reachWithTwo is for mistakes that spoil the same stage, so that no one edit mends anything.
func (x *Experiment) reachWithTwo(stages, milestones, halves []farGoal) *diagnosis.Proof {
	if x.IsEndless { // It is more use to hear what makes it end.
		stages = nil
	}
	for _, g := range slices.Concat(stages, milestones, halves) {
		if proof := x.firstOfTwo(g, x.promising(g)); proof != nil {
			return proof
		}
	}
	return nil
}

// firstOfTwo joins each of some edits with every other, and returns the proof of the first that reaches a goal so.
func (x *Experiment) firstOfTwo(g farGoal, firsts []candidate) *diagnosis.Proof {
	for _, first := range firsts {
		if x.isReachedAfter(g, first) {
			return cmp.Or(first.proof, first.asProof(diagnosis.WithAnother))
		}
	}
	return nil
}

func (x *Experiment) isReachedAfter(g farGoal, first candidate) bool {
	rest, fails := g.after(first.Switches)
	if !fails { // Any harmless edit would do as the second.
		return false
	}
	for _, second := range slices.Concat(x.rounds...) {
		if x.isSpent() {
			break
		}
		both, withoutFirst := first, first
		both.Switches, withoutFirst.Switches = first.With(second.Switches[:]...), second.Switches
		isAnother := second.Switches[0].Point != first.Switches[0].Point
		needsBoth := isAnother && rest.isLikely(both.Edit) && !rest.isLikely(withoutFirst.Edit)
		if needsBoth && rest.prove(both) != nil {
			return true
		}
	}
	return false
}
