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

// keptTiles is reached by an edit after which no tile is lost, doubled or misplaced as it falls, though some may still hang.
// It is the first half of that stage, in which a beginner often makes three mistakes at once.
type keptTiles struct {
	*Experiment
	refuted []stage.Result
}

// halfStages returns that goal, if the program as it is written damages its tiles.
func (x *Experiment) halfStages() []farGoal {
	if falls := x.Results[report.Falls]; !x.Subject.IsFollowed || !falls.IsSuspect() || falls.Stopped {
		return nil
	}
	if g, fails := (&keptTiles{Experiment: x}).after(asWritten); fails {
		return []farGoal{g}
	}
	return nil
}

func (g *keptTiles) isLikely(e catalogue.Edit) bool {
	tester := g.testerWith(e.Switches)
	if slices.ContainsFunc(g.refuted, tester.Repeats) || g.derails(e.Switches) {
		return false
	}
	result := tester.Keeping()
	if result.IsSuspect() {
		g.refuted = append(g.refuted, result)
	}
	return result.State == report.Works && g.stillMoves(e.Switches) && g.stillMerges(e.Switches) && !g.leavesCodeIdle(e.Switches)
}

// stillMerges reports whether pairs fare no worse. Faulty merging damages no tile once it finds no pair.
func (g *keptTiles) stillMerges(on monitor.Switches) bool {
	merged := func(on monitor.Switches) (columns int) {
		for _, c := range stage.Sample(report.Merges) {
			columns += stage.SameColumns(stage.Fallen(g.try(on, c).LastBoard), c.Board.Slide(1))
		}
		return columns
	}
	return merged(on) >= merged(asWritten)
}

// stillMoves reports whether tiles move in over two thirds of the columns where they should, and did.
// Those that stay put are never damaged.
func (g *keptTiles) stillMoves(on monitor.Switches) bool {
	moved := func(on monitor.Switches) (columns int) {
		for _, c := range g.sample() {
			for i := range engine.Size {
				if start := c.Board.Column(i); start != start.Slide(1) && start != g.try(on, c).LastBoard.Column(i) {
					columns++
				}
			}
		}
		return columns
	}
	return 3*moved(on) > 2*moved(asWritten)
}

func (g *keptTiles) prove(c candidate) *diagnosis.Proof {
	if g.Misreads(c.Switches) {
		return nil
	}
	return c.asProof(diagnosis.KeptTiles).For(diagnosis.KeptTiles, diagnosis.TestsOf(g.Results), g.testsWith(c.Switches))
}

func (g *keptTiles) helps(e catalogue.Edit) bool { return g.isAFirstStep(e, g, g.refuted[0]) }

func (g *keptTiles) sample() []judge.Case { return stage.Sample(report.Falls) }

func (g *keptTiles) after(on monitor.Switches) (_ farGoal, fails bool) {
	tester := g.testerWith(on)
	result := tester.Smallest(tester.Keeping())
	return &keptTiles{Experiment: g.Experiment, refuted: []stage.Result{result}}, result.IsSuspect()
}
