package experiment

import (
	"slices"

	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
)

// reachTheEnd is for an endless program with other mistakes, which nothing can show before it ends.
// Many edits would cut its loop short, so only those count that the text suggests. They are few, and need no budget.
func (x *Experiment) reachTheEnd() *diagnosis.Proof {
	var likely []candidate
	for _, e := range x.Edits {
		if (e.IsInTheText || e.MayEndALoop) && x.ends(e) {
			likely = append(likely, x.measure(e))
		}
	}
	if len(likely) == 0 {
		return nil
	}
	return slices.MinFunc(likely, x.prefer).asProof(diagnosis.ToTheEnd)
}

// ends allows a crash on another case than the failing one. That may be the next mistake.
func (x *Experiment) ends(e catalogue.Edit) bool {
	goesOn := func(c judge.Case) bool { return x.try(e.Switches, c).Fault == judge.TimeLimit }
	return x.try(e.Switches, x.Failure).Fault == "" && !slices.ContainsFunc(stage.Showcase(), goesOn)
}
