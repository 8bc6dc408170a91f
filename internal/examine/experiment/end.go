package experiment

import "slide2048/internal/examine/diagnosis"

// reachTheEnd is for an endless program with other mistakes, which nothing can show before it ends.
// Many edits would cut its loop short, so only those count that the text suggests. They are few, and need no budget.
func (x *Experiment) reachTheEnd() *diagnosis.Proof {
	for _, e := range x.Edits {
		if x.IsEndless && e.IsInTheText && x.try(e.Switches, x.Failure).Fault == "" {
			return x.measure(e).asProof(diagnosis.ToTheEnd)
		}
	}
	return nil
}
