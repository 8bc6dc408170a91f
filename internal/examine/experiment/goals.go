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

// wholeProgram is reached by an edit that passes every case.
type wholeProgram struct{ *Experiment }

func (g wholeProgram) isLikely(e catalogue.Edit) bool { return g.passes(e.Switch, g.screen) }

func (g wholeProgram) prove(c candidate) *diagnosis.Proof {
	if !g.passes(c.Switch, g.screen) || !g.passes(c.Switch, suite.Cases()) {
		return nil
	}
	proof := c.asProof()
	proof.IsWhole = true
	return proof
}

// passes gives up at the first failure. That case is the likeliest to stop the next edit too.
func (g wholeProgram) passes(on monitor.Switch, cases []judge.Case) bool {
	for _, c := range cases {
		if t := g.try(on, c); t.Verdict != judge.Accepted || !t.Clean {
			if !slices.Contains(g.screen, c) {
				g.screen = slices.Insert(slices.Clone(g.screen), 1, c)
			}
			return false
		}
	}
	return true
}

// oneStage is reached by an edit that makes a stage pass its test, and breaks no other.
// That mends a program which has more wrong with it, or is not finished.
type oneStage struct {
	*Experiment
	stage   report.Stage
	refuted []stage.Result // where earlier edits have gone wrong; the next is likely to go wrong there too
	written monitor.Coverage
}

func (g *oneStage) isLikely(e catalogue.Edit) bool {
	tester := g.testerWith(e.Switch)
	dodgesACrash := e.Mistake == catalogue.ExtraStatement && !e.IsInTheText && g.Results[g.stage].Stopped
	isFarFetched := slices.Contains(g.Unwritten, g.stage) && !e.IsInTheText
	if dodgesACrash || isFarFetched || slices.ContainsFunc(g.refuted, tester.Repeats) {
		return false
	}
	if result := tester.Test(g.stage); result.IsSuspect() {
		g.refuted = append(g.refuted, result)
	}
	return tester.Works(g.stage) && !g.sidesteps(e, tester)
}

func (g *oneStage) prove(c candidate) *diagnosis.Proof {
	if c.Stage != report.Reads && g.Misreads(c.Switch) { // No record shows the read that an edit has added.
		return nil
	}
	tester, proof := g.testerWith(c.Switch), c.asProof()
	for _, s := range report.Stages {
		worked := g.Results[s].State == report.Works
		switch {
		case worked && !tester.Works(s):
			return nil
		case !worked && tester.Works(s):
			proof.Stages = append(proof.Stages, s)
		}
	}
	if !g.MayMend(*proof) {
		return nil
	}
	return proof
}

// sidesteps reports whether an edit passes a test by switching off faulty code.
// Without any merging the tiles fall rightly, and the other way round.
func (g *oneStage) sidesteps(e catalogue.Edit, tester *stage.Tester) bool {
	if !tester.Test(report.Falls).IsSuspect() && !tester.Test(report.Merges).IsSuspect() {
		return false
	}
	if g.written == nil {
		g.written = g.coverage(monitor.Switch{})
	}
	edited := g.coverage(e.Switch)
	return slices.ContainsFunc(g.Bodies, func(b monitor.Body) bool {
		return b.Works && slices.ContainsFunc(b.Entries, g.written.Has) && !slices.ContainsFunc(b.Entries, edited.Has)
	})
}

func (x *Experiment) coverage(on monitor.Switch) (reached monitor.Coverage) {
	for _, c := range judge.Samples() {
		reached = reached.With(x.try(on, c).Reached)
	}
	return reached
}

func (x *Experiment) testerWith(on monitor.Switch) *stage.Tester {
	edited := x.Subject
	edited.Observe = func(c judge.Case) stage.Observation {
		t := x.try(on, c)
		seen := stage.Observed(t)
		seen.Stopped = seen.Stopped || x.IsClean && !t.Clean
		return seen
	}
	return stage.NewTester(edited)
}

// insideArrays is reached by one changed token, after which the program does just what it did, but without leaving an array.
type insideArrays struct{ *Experiment }

func (g insideArrays) isLikely(e catalogue.Edit) bool {
	return e.Reach <= catalogue.AddsATerm && !slices.ContainsFunc(g.screen, func(c judge.Case) bool {
		edited := g.try(e.Switch, c)
		if !edited.Clean || edited.Fault != "" {
			return true
		}
		written := g.try(monitor.Switch{}, c)
		return written.Fault != "" || edited.Output != written.Output || edited.LastBoard != written.LastBoard
	})
}

func (g insideArrays) prove(c candidate) *diagnosis.Proof {
	for _, tried := range suite.Cases() {
		if !g.try(c.Switch, tried).Clean {
			return nil
		}
	}
	return c.asProof()
}
