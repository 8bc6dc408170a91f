package experiment

import (
	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// wholeInput is reached by a small edit on a line that the detectors name, after which the record shows N and the whole board.
// That needs no output, so it is for a program that prints nothing yet, or has another mistake.
type wholeInput struct{ *Experiment }

func (g wholeInput) isLikely(e catalogue.Edit) bool {
	const costOfARecord = 200 * costOfARun
	if !e.IsInTheText && (g.suspicion(e) == 0 || e.Reach == catalogue.Adds) {
		return false
	}
	if g.try(e.Switches, judge.Samples()[0]).Fault == judge.TimeLimit { // Its record would take a hundred times as long.
		return false
	}
	g.spent += costOfARecord
	return g.HoldsTheBoard(e.Switches)
}

func (wholeInput) prove(c candidate) *diagnosis.Proof {
	proof := c.asProof(diagnosis.OfStages)
	proof.Stages = []report.Stage{report.Reads}
	return proof
}
