package experiment

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/stage"
)

// This file chooses among edits that all mend a program: the one that undoes the mistake, and not one that makes up for it.

// A candidate is an edit that is likely to reach a goal, and how the program runs with it.
type candidate struct {
	catalogue.Edit
	isClean     bool             // it stays inside its arrays, and reads no variable that was never set
	rightBoards int              // among the screen's cases
	idleBodies  int              // of loops, ifs and functions, that no case comes into
	calls       int              // how long it runs, in steps, if it adds a call; else 0
	proof       *diagnosis.Proof // nil until the edit has been run on every case
}

func (x *Experiment) measure(e catalogue.Edit) candidate {
	c := candidate{Edit: e, isClean: true}
	var reached monitor.Coverage
	for _, tried := range stage.Showcase() {
		t := x.try(e.Switch, tried)
		c.isClean = c.isClean && t.Clean
		reached = reached.With(t.Reached)
		if e.Mistake == catalogue.NotCalled {
			c.calls += t.Steps
		}
		if t.LastBoard == t.Board.Slide(t.N) || t.LastBoard == stage.Fallen(t.Board) {
			c.rightBoards++
		}
	}
	c.isClean = c.isClean && x.try(e.Switch, x.Failure).Clean
	for _, b := range x.Bodies {
		if !slices.ContainsFunc(b.Entries, reached.Has) {
			c.idleBodies++
		}
	}
	return c
}

// isBeyondDoubt reports whether no added statement could be preferred.
func (x *Experiment) isBeyondDoubt(c candidate) bool {
	hasRightBoards := !x.Subject.IsFollowed || c.rightBoards == len(stage.Showcase())
	return c.isClean && c.idleBodies == 0 && hasRightBoards || c.IsInTheText
}

func (c candidate) asProof() *diagnosis.Proof {
	return &diagnosis.Proof{Fix: c.Fix, Stage: c.Stage, Heads: c.Heads}
}

// prefer returns less than 0 if a is the likelier to undo the mistake. The first rule that tells them apart decides.
func (x *Experiment) prefer(a, b candidate) int {
	var (
		staysInsideItsArrays = compareBools(b.isClean, a.isClean)
		getsTheBoardRightToo = cmp.Compare(b.rightBoards, a.rightBoards)
		showsInTheText       = compareBools(b.IsInTheText, a.IsInTheText)
		leavesNoCodeIdle     = cmp.Compare(a.idleBodies, b.idleBodies)
		changesLess          = cmp.Compare(a.Reach, b.Reach)
		callsLessOften       = cmp.Compare(a.calls, b.calls) // A missing pass can be made up for in a dozen places.
		isWhereDetectorsLook = cmp.Compare(x.suspicion(b.Edit), x.suspicion(a.Edit))
	)
	return cmp.Or(
		staysInsideItsArrays, getsTheBoardRightToo, showsInTheText, leavesNoCodeIdle, changesLess, callsLessOften, isWhereDetectorsLook,
	)
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
