package experiment

import (
	"slices"

	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
)

// This file is for a program with other mistakes, which nothing can show while it is endless, leaves its arrays or prints no counts.

// endTheTrouble returns nil for a program that has none.
func (x *Experiment) endTheTrouble() *diagnosis.Proof {
	switch {
	case x.IsEndless:
		return x.end(catalogue.AnEndlessRun, x.ends, diagnosis.ToTheEnd)
	case x.HasBadAccess || x.try(asWritten, x.Failure).Fault == judge.RuntimeError:
		return x.end(catalogue.ABadAccess, x.staysInside, diagnosis.InsideArrays)
	}
	return x.end(catalogue.Silence, x.printsFourNumbers, diagnosis.WithAnother)
}

// end takes only the edits that the text suggests, since many would cut a loop short. They are few, and need no budget.
func (x *Experiment) end(trouble catalogue.Trouble, isOver func(monitor.Switches) bool, extent diagnosis.Extent) *diagnosis.Proof {
	if isOver(asWritten) {
		return nil
	}
	var likely []candidate
	for _, e := range x.Edits {
		if (e.IsInTheText || e.MayEnd&trouble != 0) && isOver(e.Switches) {
			likely = append(likely, x.measure(e))
		}
	}
	if len(likely) == 0 {
		return nil
	}
	return slices.MinFunc(likely, x.prefer).asProof(extent)
}

// ends allows a crash on another case than the failing one. That may be the next mistake.
func (x *Experiment) ends(on monitor.Switches) bool {
	goesOn := func(c judge.Case) bool { return x.try(on, c).Fault == judge.TimeLimit }
	return x.try(on, x.Failure).Fault == "" && !slices.ContainsFunc(stage.Showcase(), goesOn)
}

// staysInside must not cost a program its right outputs.
func (x *Experiment) staysInside(on monitor.Switches) bool {
	return !slices.ContainsFunc(append(stage.Showcase(), x.Failure), func(c judge.Case) bool {
		t := x.try(on, c)
		return t.Fault != "" || len(t.BadAccesses) > 0 || x.IsLucky && t.Verdict != judge.Accepted
	})
}

func (x *Experiment) printsFourNumbers(on monitor.Switches) bool {
	_, hasCounts := judge.FindCounts(x.try(on, x.Failure).Output)
	return hasCounts
}
