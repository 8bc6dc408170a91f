package experiment

import (
	"cmp"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
)

// This file chooses among edits that all mend a program: the one that undoes the mistake, and not one that makes up for it.

// A candidate is an edit that is likely to reach a goal, and how the program runs with it.
type candidate struct {
	catalogue.Edit
	isClean     bool             // it stays inside its arrays, and reads no variable that was never set
	rightBoards int              // among the showcase's
	rightTiles  int              // how near the boards come
	rightCounts int              // how many have the right count, for N slides
	idleHeads   []int            // the lines of the loops, ifs and functions that no case comes into
	calls       int              // how long it runs, in steps, if it adds a call; else 0
	score       int              // only for the first of two edits: how many columns it gets right
	proof       *diagnosis.Proof // nil until the edit has been run on every case
}

func (x *Experiment) measure(e catalogue.Edit) candidate {
	c := candidate{Edit: e, isClean: true}
	var reached monitor.Coverage
	for _, tried := range stage.Showcase() {
		t := x.try(e.Switches, tried)
		c.isClean = c.isClean && t.Clean
		reached = reached.With(t.Reached)
		if e.AddsACall {
			c.calls += t.Steps
		}
		if hasARightBoard(t) {
			c.rightBoards++
		}
		c.rightCounts += x.rightColumns(t)
		c.rightTiles += rightTiles(t)
	}
	for _, tried := range stage.Sample(report.Falls) { // The showcase has few patterns of spaces.
		c.rightTiles += rightTiles(x.try(e.Switches, tried))
	}
	c.isClean = c.isClean && x.try(e.Switches, x.Failure).Clean
	for _, b := range x.Bodies {
		if !slices.ContainsFunc(b.Entries, reached.Has) {
			c.idleHeads = append(c.idleHeads, b.Line)
		}
	}
	return c
}

// rightTiles counts the columns with the right tiles, for N slides or for one; and once more if those have fallen too.
func rightTiles(t report.Trial) int {
	against := func(want engine.Board) int {
		return stage.SameColumns(stage.Fallen(t.LastBoard), want) + stage.SameColumns(t.LastBoard, want)
	}
	return max(against(t.Board.Slide(t.N)), against(t.Board.Slide(1)))
}

// hasARightBoard allows for a program that does not merge yet, or slides only once.
func hasARightBoard(t report.Trial) bool {
	return slices.Contains([]engine.Board{t.Board.Slide(t.N), t.Board.Slide(1), stage.Fallen(t.Board)}, t.LastBoard)
}

// isBeyondDoubt reports whether no added statement could be preferred.
func (x *Experiment) isBeyondDoubt(c candidate) bool {
	hasRightBoards := !x.Subject.IsFollowed && c.rightBoards == 0 || c.rightBoards == len(stage.Showcase())
	return c.isClean && len(c.idleHeads) == 0 && hasRightBoards || c.IsInTheText
}

func (c candidate) asProof(extent diagnosis.Extent) *diagnosis.Proof {
	return &diagnosis.Proof{Fix: c.Fix, Stage: c.Stage, Heads: c.Heads, Extent: extent, IsUnclean: !c.isClean}
}

// prefer returns less than 0 if a is the likelier to undo the mistake. The first rule that tells them apart decides.
func (x *Experiment) prefer(a, b candidate) int {
	var (
		staysInsideItsArrays = compareBools(b.isClean, a.isClean)
		getsTheBoardRightToo = cmp.Compare(b.rightTiles, a.rightTiles)
		showsInTheText       = compareBools(b.IsInTheText, a.IsInTheText)
		leavesNoCodeIdle     = cmp.Compare(len(a.idleHeads), len(b.idleHeads))
		getsMoreCountsRight  = cmp.Compare(b.rightCounts, a.rightCounts)
		changesLess          = cmp.Or(cmp.Compare(a.Reach, b.Reach), cmp.Compare(a.Count(), b.Count()))
		fillsAnEmptyBlock    = compareBools(b.FillsABlock, a.FillsABlock)
		isTheUsualWay        = compareBools(b.IsUsual, a.IsUsual)
		needsNoNewBraces     = compareBools(a.NeedsBraces(), b.NeedsBraces())
		callsLessOften       = cmp.Compare(a.calls, b.calls) // A missing pass can be made up for in a dozen places.
		isWhereDetectorsLook = cmp.Compare(x.suspicion(b.Edit), x.suspicion(a.Edit))
	)
	return cmp.Or(
		staysInsideItsArrays, getsTheBoardRightToo, showsInTheText, leavesNoCodeIdle, getsMoreCountsRight, changesLess, fillsAnEmptyBlock,
		isTheUsualWay, needsNoNewBraces, callsLessOften, isWhereDetectorsLook,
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
