package experiment

import (
	"fmt"
	"testing"

	"slide2048/engine"
	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
)

// A behaviour is what a program does with a case, with or without an edit.
type behaviour func(judge.Case) report.Outcome

func ending(b engine.Board, printed engine.Counts) report.Outcome {
	return report.Outcome{Output: string(judge.AppendAnswer(nil, printed)), LastBoard: b, Clean: true}
}

func right(c judge.Case) report.Outcome { return ending(c.Board.Slide(c.N), c.Solve()) }

var slidesOnce = once(right)

// slidesTwiceAtMost is right on the failure that the experiment starts from, but not on every case.
func slidesTwiceAtMost(c judge.Case) report.Outcome {
	return right(judge.Case{N: min(c.N, 2), Board: c.Board})
}

func leavesAnArray(c judge.Case) report.Outcome {
	o := right(c)
	o.Clean = false
	return o
}

// miscounting adds a second fault, in another stage.
func miscounting(b behaviour) behaviour {
	return func(c judge.Case) report.Outcome {
		last := b(c).LastBoard
		counts := last.Spaces()
		counts[0]++
		return ending(last, counts)
	}
}

// sparing is right, but for some columns, in which nothing merges.
func sparing(columns ...int) behaviour {
	return func(c judge.Case) report.Outcome {
		last := c.Board.Slide(c.N)
		for _, column := range columns {
			last = last.WithColumn(column, stage.Fallen(c.Board).Column(column))
		}
		return ending(last, last.Spaces())
	}
}

func once(b behaviour) behaviour {
	return func(c judge.Case) report.Outcome { return b(judge.Case{N: 1, Board: c.Board}) }
}

// An offer is an edit on a line, and what the program does with it.
type offer struct {
	line  int
	reach catalogue.Reach
	does  behaviour
}

// experimentOn returns one on a program whose stage of the slides is to be mended.
func experimentOn(written behaviour, offers []offer) *Experiment {
	x := &Experiment{
		Failure:  judge.Case{N: 2, Board: engine.Board{{}, {4}, {2}, {2}}},
		Goals:    []report.Stage{report.Slides},
		Subject:  stage.Subject{IsFollowed: true, Reading: stage.Result{State: report.Works}},
		Results:  stage.Results{},
		Misreads: func(monitor.Switches) bool { return false },
		MayMend:  func(diagnosis.Proof) bool { return true },
	}
	behaviours := []behaviour{written} // by the point of their switch
	for _, o := range offers {
		on := monitor.Switches{{Point: len(behaviours)}}
		x.Edits = append(x.Edits, catalogue.Edit{Switches: on, Fix: report.Fix{Lines: []int{o.line}}, Reach: o.reach})
		behaviours = append(behaviours, o.does)
	}
	x.Try = func(on monitor.Switches, c judge.Case) report.Trial { return trialOf(behaviours[on[0].Point], c) }
	x.trials = map[run]report.Trial{}
	tester := x.testerWith(monitor.Switches{})
	for _, s := range report.Stages {
		x.Results[s] = tester.Test(s)
	}
	return x
}

func trialOf(b behaviour, c judge.Case) report.Trial {
	outcome := b(c)
	return report.Trial{Case: c, Outcome: outcome, Verdict: judge.Compare(c.Solve(), outcome.Output)}
}

func describe(proof *diagnosis.Proof) string {
	switch {
	case proof == nil:
		return "no proof"
	case proof.Extent == diagnosis.Whole:
		return fmt.Sprint("line ", proof.Lines[0], " mends everything")
	case proof.Extent == diagnosis.KeptTiles:
		return fmt.Sprint("line ", proof.Lines[0], " keeps the tiles")
	case proof.Extent == diagnosis.WithAnother:
		return fmt.Sprint("line ", proof.Lines[0], " is one of two")
	}
	return fmt.Sprint("line ", proof.Lines[0], " mends ", proof.Stages)
}

func TestRun(t *testing.T) {
	const small, large = catalogue.AddsATerm, catalogue.Adds
	for name, test := range map[string]struct {
		written  behaviour
		offers   []offer
		suspects []int
		want     string
	}{
		"one edit mends it": {
			written: slidesOnce, offers: []offer{{1, small, slidesOnce}, {2, small, right}},
			want: "line 2 mends everything",
		},
		"passing the known failure is not enough": {
			written: slidesOnce, offers: []offer{{1, small, slidesTwiceAtMost}},
			want: "no proof",
		},
		"the smaller edit wins": {
			written: slidesOnce, offers: []offer{{1, large, right}, {2, small, right}},
			want: "line 2 mends everything",
		},
		"an edit that is right by chance loses": {
			written: slidesOnce, offers: []offer{{1, small, leavesAnArray}, {2, large, right}},
			want: "line 2 mends everything",
		},
		"the detectors decide a tie": {
			written: slidesOnce, offers: []offer{{1, small, right}, {2, small, right}}, suspects: []int{2},
			want: "line 2 mends everything",
		},
		"one of two faults is mended": {
			written: miscounting(slidesOnce), offers: []offer{{1, small, miscounting(right)}},
			want: "line 1 mends [slides]",
		},
		"one slide comes right before the loop over N is written": {
			written: once(sparing(0)), offers: []offer{{1, small, once(sparing(1))}, {2, small, slidesOnce}},
			want: "line 2 mends [merges]",
		},
	} {
		x := experimentOn(test.written, test.offers)
		x.Suspects = test.suspects
		if got := describe(x.Run()); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestTwoMistakesInOneStageAreMendedByTwoEdits(t *testing.T) {
	for _, test := range []struct {
		together behaviour
		want     string
	}{{right, "line 2 is one of two"}, {sparing(3), "no proof"}} {
		offers := []offer{{line: 1, does: sparing(0, 1, 2)}, {line: 2, does: sparing(1)}, {line: 3, does: sparing(0)}}
		x := experimentOn(sparing(0, 1), offers)
		alone := x.Try
		x.Try = func(on monitor.Switches, c judge.Case) report.Trial {
			if on[0].Point+on[1].Point == 2+3 {
				return trialOf(test.together, c)
			}
			return alone(on, c)
		}
		if got := describe(x.Run()); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

// falling lets each column fall in some way, and merges nothing.
func falling(fall func(engine.Column) engine.Column) behaviour {
	return func(c judge.Case) report.Outcome {
		last := c.Board
		for column := range engine.Size {
			last = last.WithColumn(column, fall(last.Column(column)))
		}
		return ending(last, last.Spaces())
	}
}

// byOneRow moves tiles down a row, and leaves a copy behind unless it empties their cells.
func byOneRow(empties bool) behaviour {
	return falling(func(c engine.Column) engine.Column {
		for row := engine.Size - 1; row > 0; row-- {
			if c[row] == 0 {
				c[row] = c[row-1]
				if empties {
					c[row-1] = 0
				}
			}
		}
		return c
	})
}

func TestAnEditThatOnlyKeepsTheTilesMustStillMoveThem(t *testing.T) {
	stays := offer{line: 1, does: falling(func(c engine.Column) engine.Column { return c })}
	for want, offers := range map[string][]offer{
		"no proof":               {stays},
		"line 2 keeps the tiles": {stays, {line: 2, does: byOneRow(true)}},
	} {
		if got := describe(experimentOn(byOneRow(false), offers).Run()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoEditIsTriedOnceTheBudgetIsSpent(t *testing.T) {
	endless := func(judge.Case) report.Outcome { return report.Outcome{Fault: judge.TimeLimit, Steps: budget} }
	x := experimentOn(slidesOnce, []offer{{line: 1, does: endless}, {line: 2, does: right}})
	if got := describe(x.Run()); got != "no proof" {
		t.Errorf("got %q", got)
	}
}
