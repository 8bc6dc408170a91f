package role

import (
	"slices"

	"slide2048/internal/examine/report"
)

// A set has a bit for each stage, in the order of report.Stages.
type set uint8

const (
	reads set = 1 << iota
	counts
	falls
	merges
	slides
	prints

	moves    = falls | merges
	anything = ^set(0)
)

func setOf(stage report.Stage) set { return 1 << slices.Index(report.Stages[:], stage) }

func (s set) has(some set) bool { return s&some != 0 }

func (s set) stages() (stages []report.Stage) {
	for i, stage := range report.Stages {
		if s.has(1 << i) {
			stages = append(stages, stage)
		}
	}
	return stages
}

// tidy makes a role of the landmarks in some code.
func tidy(s set) set {
	if s.has(moves|reads) && !s.has(prints) { // The variable that is printed has another use here.
		s &^= counts
	}
	return s
}
