package experiment

import (
	"slices"

	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// insideArrays is reached by one changed token, after which the program does just what it did, but without leaving an array.
type insideArrays struct{ *Experiment }

func (g insideArrays) isLikely(e catalogue.Edit) bool {
	return e.Reach <= catalogue.AddsATerm && !slices.ContainsFunc(g.screen(), func(c judge.Case) bool {
		edited := g.try(e.Switches, c)
		if !edited.Clean || edited.Fault != "" {
			return true
		}
		written := g.try(asWritten, c)
		return written.Fault != "" || edited.Output != written.Output || edited.LastBoard != written.LastBoard
	})
}

func (g insideArrays) prove(c candidate) *diagnosis.Proof {
	if len(c.idleHeads) > len(g.measure(catalogue.Edit{}).idleHeads) { // It has only kept the faulty code from running.
		return nil
	}
	for _, tried := range suite.Cases() {
		if t := g.try(c.Switches, tried); !t.Clean || g.IsLucky && t.Verdict != judge.Accepted {
			return nil
		}
	}
	return c.asProof(diagnosis.InsideArrays)
}
