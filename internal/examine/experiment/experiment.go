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
)

// An Experiment is made on one build that has every edit in it, each behind a switch.
type Experiment struct {
	Edits  []catalogue.Edit
	Bodies []monitor.Body
	Try    func(monitor.Switches, judge.Case) report.Trial
	// Misreads tells whether the input is read wrongly. That takes a record, and so is only asked of a likely edit.
	Misreads func(monitor.Switches) bool
	// HoldsTheBoard tells that it is read rightly, and that all its tiles come into evenly spaced places.
	HoldsTheBoard func(monitor.Switches) bool
	// MayRead tells whether a line may have a part in the reading.
	MayRead func(line int) bool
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

	printsCounts bool
	rounds       [][]catalogue.Edit
	trials       map[run]report.Trial
	wasLikely    map[monitor.Switches]bool // to reach a goal, with or without a proof
	spent        int
}

// A run is what a trial is remembered by. One goal after the other asks for the same ones.
type run struct {
	monitor.Switches
	judge.Case
}

// The budget is counted in steps and not in time, so that every device says the same.
const (
	budget     = 18_000_000
	costOfARun = 750 // It takes as long to start one as it does to take so many steps past all the switches.
)

// Run returns the best proof that the budget has allowed, or nil.
func (x *Experiment) Run() *diagnosis.Proof {
	x.rounds, x.trials, x.wasLikely = x.inRounds(), map[run]report.Trial{}, map[monitor.Switches]bool{}
	x.printsCounts = x.printsCountsOn(stage.Settled()) || x.printsRunningCounts()
	milestones := x.milestones()
	stages, halves := x.stages(), x.halfStages()
	goals := x.goals(slices.Concat(milestones, stages, halves))
	if len(x.Unwritten) > 0 { // No two edits write a stage.
		milestones = nil
	}
	for _, g := range goals {
		if likely := x.reach(g); len(likely) > 0 {
			return x.surestOf(g, likely, milestones)
		}
	}
	if proof := x.reachWithTwo(stages, milestones, halves); proof != nil {
		return proof
	}
	return x.endTheTrouble()
}

// A goal is what an edit must achieve.
type goal interface {
	// isLikely tells in a few runs whether an edit may.
	isLikely(catalogue.Edit) bool
	// prove makes sure, and returns nil if it does not.
	prove(candidate) *diagnosis.Proof
}

// stages leaves out the sliding N times while the falling fails. That spoils its test, which is the slowest.
func (x *Experiment) stages() (stages []farGoal) {
	fallsWrongly := slices.Contains(x.Goals, report.Falls) && x.Results[report.Falls].IsSuspect() && !x.Results[report.Falls].Stopped
	for _, s := range slices.Concat(x.Goals, x.Unwritten) {
		if s != report.Slides || !fallsWrongly {
			stages = append(stages, x.stageGoal(s))
		}
	}
	return stages
}

// goals go from the most that one edit can mend to the least. The build with the edits may miss a stray
// index, and then any harmless edit would seem to mend it. So that build must show a fault as it is written.
func (x *Experiment) goals(far []farGoal) (goals []goal) {
	for _, g := range far {
		goals = append(goals, g)
	}
	if x.Results[report.Reads].IsSuspect() && !x.HoldsTheBoard(asWritten) {
		goals = append(goals, wholeInput{x})
	}
	// Where a stage fails too, such an edit may only keep its faulty code from running.
	if x.HasBadAccess && len(x.Goals) == 0 && !x.staysInside(asWritten) {
		goals = append(goals, insideArrays{x})
	}
	return goals
}

// reach returns the edits that are likely to reach a goal, the best first. That one has its proof.
// It adds statements only if no smaller edit is beyond doubt. There are thousands of those, and they often only make up for a mistake.
func (x *Experiment) reach(g goal) (likely []candidate) {
	for _, edits := range x.rounds {
		for _, e := range edits {
			const most = 40 // More would be one mistake's edit in many places.
			if !x.isSpent() && len(likely) < most && g.isLikely(e) {
				likely = append(likely, x.measure(e))
				x.wasLikely[e.Switches] = true
			}
		}
		slices.SortStableFunc(likely, x.prefer)
		likely = fromFirstProved(g, likely)
		if len(likely) > 0 && x.isBeyondDoubt(likely[0]) {
			break
		}
	}
	if len(likely) > 0 {
		likely[0] = x.orRemoval(g, likely[0])
	}
	return likely
}

// fromFirstProved leaves out the candidates before the first that has a proof.
func fromFirstProved(g goal, likely []candidate) []candidate {
	for i := range likely {
		if likely[i].proof == nil {
			likely[i].proof = g.prove(likely[i])
		}
		if likely[i].proof != nil {
			return likely[i:]
		}
	}
	return nil
}

// inRounds returns the edits that add no statement, and then those that do. In each, the suspects' lines come first.
func (x *Experiment) inRounds() [][]catalogue.Edit {
	rounds := make([][]catalogue.Edit, 2)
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

func (x *Experiment) isSpent() bool { return x.spent > budget }
