package experiment

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
)

// oneStage is reached by an edit that makes a stage pass its test, and breaks no other.
// That mends a program which has more wrong with it, or is not finished.
type oneStage struct {
	*Experiment
	stage   report.Stage
	refuted []stage.Result // where earlier edits have gone wrong; the next is likely to go wrong there too
}

func (x *Experiment) stageGoal(s report.Stage) *oneStage {
	return &oneStage{Experiment: x, stage: s, refuted: []stage.Result{x.Results[s]}}
}

func (g *oneStage) isLikely(e catalogue.Edit) bool {
	dodgesACrash := e.Disarms && !e.IsInTheText && g.Results[g.stage].Stopped
	isFarFetched := slices.Contains(g.Unwritten, g.stage) && !e.IsInTheText
	if dodgesACrash || isFarFetched || g.isBeside(e) {
		return false
	}
	tester := g.testerWith(e.Switches)
	if slices.ContainsFunc(g.refuted, tester.Repeats) || g.derails(e.Switches) {
		return false
	}
	for _, s := range g.mustWork() {
		if result := tester.Test(s); result.IsSuspect() {
			g.refuted = append(g.refuted, result)
			return false
		}
	}
	return tester.Works(g.stage) && !g.sidesteps(e.Switches, tester) && !g.bendsTheBoard(e.Switches)
}

// isBeside tells sooner than their slow tests that an edit does nothing for the reading, or for the loop over N.
func (g *oneStage) isBeside(e catalogue.Edit) bool {
	switch g.stage {
	case report.Reads:
		return !g.MayRead(e.Lines[0]) && e.Stage != report.Reads
	case report.Slides:
		failure := g.Results[g.stage].Case
		return g.observe(e.Switches, failure) == g.observe(asWritten, failure) || g.bendsTheBoard(e.Switches)
	}
	return false
}

func (g *oneStage) helps(e catalogue.Edit) bool { return g.isAFirstStep(e, g, g.Results[g.stage]) }

// isAFirstStep takes a small edit on a line that the detectors name, or a function's only call in an empty block. It must mend
// a test's smallest case, or get more of its sample right. A stage asks for little, and two other edits can fake it.
func (x *Experiment) isAFirstStep(e catalogue.Edit, g farGoal, test stage.Result) bool {
	isCredible := e.Reach < catalogue.Removes && x.suspicion(e) > 0 || e.WakesAFunction && e.FillsABlock
	if test.Stopped && x.try(asWritten, test.Case).Fault == judge.TimeLimit { // Many edits would only cut a loop short.
		isCredible = e.MayEnd&catalogue.AnEndlessRun != 0
	}
	if !isCredible || x.derails(e.Switches) {
		return false
	}
	return !x.testerWith(e.Switches).Repeats(test) || x.score(g, e.Switches) > x.score(g, asWritten)
}

func (g *oneStage) sample() []judge.Case { return stage.Sample(g.stage) }

func (g *oneStage) after(on monitor.Switches) (_ farGoal, fails bool) {
	result := g.testerWith(on).Test(g.stage)
	return &oneStage{Experiment: g.Experiment, stage: g.stage, refuted: []stage.Result{result}}, result.IsSuspect()
}

// mustWork returns the stage and those that work already, the quickest to refute an edit first.
// On a program that an edit has broken, the test of the slides goes on for long and shows nothing.
func (g *oneStage) mustWork() []report.Stage {
	working := slices.DeleteFunc(slices.Clone(report.Stages[:]), func(s report.Stage) bool { return g.Results[s].State != report.Works })
	if g.stage == report.Slides {
		return append(working, g.stage)
	}
	return append([]report.Stage{g.stage}, working...)
}

func (g *oneStage) prove(c candidate) *diagnosis.Proof {
	if c.Stage != report.Reads && g.Misreads(c.Switches) { // No record shows the read that an edit has added.
		return nil
	}
	proof := c.asProof(diagnosis.OfStages).ForStages(diagnosis.TestsOf(g.Results), g.testsWith(c.Switches))
	if proof == nil || !g.MayMend(*proof) {
		return nil
	}
	return proof
}

// sidesteps reports whether an edit passes a test by switching off faulty code.
// Without any merging the tiles fall rightly, and the other way round.
func (g *oneStage) sidesteps(on monitor.Switches, tester *stage.Tester) bool {
	return (tester.Test(report.Falls).IsSuspect() || tester.Test(report.Merges).IsSuspect()) && g.leavesCodeIdle(on)
}

// bendsTheBoard is for the two stages that are held against the program's own board. It reports whether
// an edit suits that board to their test: it is no right one, and none that the program has made before.
func (g *oneStage) bendsTheBoard(on monitor.Switches) bool {
	if g.stage != report.Counts && g.stage != report.Slides {
		return false
	}
	return slices.ContainsFunc(stage.Showcase(), func(c judge.Case) bool {
		edited := g.try(on, judge.Case{N: 1, Board: c.Board})
		for n := range engine.Size {
			written := g.try(asWritten, judge.Case{N: n, Board: c.Board})
			if written.LastBoard == edited.LastBoard || written.Fault != "" && g.stage == report.Slides {
				return false
			}
		}
		return !hasARightBoard(edited)
	})
}
