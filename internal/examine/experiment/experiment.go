// Package experiment runs the catalogue's edits, and finds the one that mends a program.
package experiment

import (
	"slices"

	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// An Experiment is made on one build that has every edit in it, each behind a switch.
type Experiment struct {
	Edits  []catalogue.Edit
	Bodies []monitor.Body
	Try    func(monitor.Switch, judge.Case) report.Trial
	// Misreads tells whether the input is still read wrongly. That takes a record, and so is only asked of a likely edit.
	Misreads func(monitor.Switch) bool
	// MayMend tells whether the place of a proof can be a part of the stages that it has mended.
	MayMend func(diagnosis.Proof) bool

	// These are of the program as it is written.
	Failure      judge.Case // the smallest that it fails, or else one on which it leaves an array
	HasBadAccess bool       // outside an array
	IsEndless    bool       // it does not end on that case
	IsLucky      bool       // it passes every case all the same
	IsClean      bool       // it leaves nothing to chance, and so an edit must not either
	Subject      stage.Subject
	Results      stage.Results
	Goals        []report.Stage // whose tests have gone wrong, though they have code
	Unwritten    []report.Stage // that seem to have none; only a mistake that shows in the text is tried on them
	Suspects     []int          // lines, the likeliest first

	screen []judge.Case // weeds out most edits
	spent  int
}

// The budget is counted in steps and not in time, so that every device says the same.
const (
	budget     = 60_000_000
	costOfARun = 3000
	// Most edits leave an endless program endless, and a step of such a run takes about three times as long.
	endlessBudget = budget / 3
)

// Run returns the best proof that the budget has allowed, or nil. An edit that mends the whole program is
// better than one that mends a stage, and that is better than one that only keeps the program inside its arrays.
func (x *Experiment) Run() *diagnosis.Proof {
	x.screen = slices.Concat([]judge.Case{x.Failure}, suite.Tricky(), judge.Samples())
	var goals []goal
	if !x.IsLucky { // Too many edits would pass, as the program itself does.
		goals = append(goals, wholeProgram{x})
	}
	for _, s := range slices.Concat(x.Goals, x.Unwritten) {
		goals = append(goals, &oneStage{Experiment: x, stage: s, refuted: []stage.Result{x.Results[s]}})
	}
	if x.HasBadAccess {
		goals = append(goals, insideArrays{x})
	}
	for _, g := range goals {
		if proof := x.reach(g); proof != nil {
			return proof
		}
	}
	return nil
}

// A goal is what an edit must achieve.
type goal interface {
	// isLikely tells in a few runs whether an edit may.
	isLikely(catalogue.Edit) bool
	// prove makes sure, and returns nil if it does not.
	prove(candidate) *diagnosis.Proof
}

// reach adds statements only if no smaller edit is beyond doubt. There are thousands of those, and they often only make up for a mistake.
func (x *Experiment) reach(g goal) (best *diagnosis.Proof) {
	var likely []candidate
	for _, edits := range x.rounds() {
		for _, e := range edits {
			const most = 40 // More would be one mistake's edit in many places.
			if !x.isSpent() && len(likely) < most && g.isLikely(e) {
				likely = append(likely, x.measure(e))
			}
		}
		slices.SortStableFunc(likely, x.prefer)
		for len(likely) > 0 && best == nil {
			if likely[0].proof == nil {
				likely[0].proof = g.prove(likely[0])
			}
			best = likely[0].proof
			if best == nil {
				likely = likely[1:]
			}
		}
		if best != nil && x.isBeyondDoubt(likely[0]) {
			return x.orRemoval(g, best)
		}
		best = nil
	}
	if len(likely) == 0 {
		return nil
	}
	return x.orRemoval(g, likely[0].proof)
}

// orRemoval names a statement as one too many if the program does as well without it. The other edit has then only disarmed it.
func (x *Experiment) orRemoval(g goal, proof *diagnosis.Proof) *diagnosis.Proof {
	for _, e := range x.Edits {
		if e.Mistake != catalogue.ExtraStatement || e.Lines[0] != proof.Lines[0] || !g.isLikely(e) {
			continue
		}
		if removal := g.prove(candidate{Edit: e}); removal != nil && len(removal.Stages) >= len(proof.Stages) {
			return removal
		}
	}
	return proof
}

// rounds returns the edits that add no statement, and then those that do. In each, the suspects' lines come first.
func (x *Experiment) rounds() [2][]catalogue.Edit {
	var rounds [2][]catalogue.Edit
	likeliestFirst := func(a, b catalogue.Edit) int { return x.suspicion(b) - x.suspicion(a) }
	for _, e := range slices.SortedStableFunc(slices.Values(x.Edits), likeliestFirst) {
		if e.Reach == catalogue.Adds && !e.IsInTheText {
			rounds[1] = append(rounds[1], e)
		} else {
			rounds[0] = append(rounds[0], e)
		}
	}
	return rounds
}

// suspicion is the higher, the sooner the detectors name an edit's line.
func (x *Experiment) suspicion(e catalogue.Edit) int {
	if i := slices.Index(x.Suspects, e.Lines[0]); i >= 0 {
		return len(x.Suspects) - i
	}
	return 0
}

func (x *Experiment) isSpent() bool {
	return x.spent > budget || x.IsEndless && x.spent > endlessBudget
}

func (x *Experiment) try(on monitor.Switch, c judge.Case) report.Trial {
	t := x.Try(on, c)
	x.spent += costOfARun + t.Steps
	return t
}
