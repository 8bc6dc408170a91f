package experiment

import (
	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/report"
)

// wholeInput is reached by an edit to the reading, after which the record shows N and the whole board.
// That needs no output, so it is for a program that prints nothing yet, or has another mistake.
type wholeInput struct{ *Experiment }

func (g wholeInput) isLikely(e catalogue.Edit) bool {
	const costOfARecord = 60 * costOfARun
	if !e.IsInTheText && (!g.IsOfReading(e.Lines[0]) || g.suspicion(e) == 0 || e.Reach == catalogue.Adds) {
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
