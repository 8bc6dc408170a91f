package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// This file finds the stage that a fault belongs to, and what that means for the others.

// stageOf returns the stage to work on, or "".
func (e Evidence) stageOf(lead Candidate, lines []int) report.Stage {
	stages := e.possibleStages(lead, e.roleOf(lines))
	wentWrong := e.stagesWhere(func(t Test) bool { return t.WentWrong })
	for _, hint := range [][]report.Stage{lead.meaning().stages, wentWrong, e.failed(), {lead.Test}} {
		stages = narrow(stages, hint)
	}
	if len(stages) == 0 {
		return ""
	}
	return stages[0]
}

// possibleStages goes by the role of the lead's line, or else by its sentence, or else by the tests alone.
func (e Evidence) possibleStages(lead Candidate, role []report.Stage) []report.Stage {
	open := e.stagesWhere(func(t Test) bool { return t.State != report.Works })
	told, strength := lead.meaning().stages, lead.meaning().strength
	switch {
	case len(common(role, open)) > 0:
		return common(role, open)
	case slices.Contains(role, report.Prints): // It prints in the right form, and so the wrong numbers.
		return common(counting, open)
	case len(role) == 1 && slices.Equal(role, told): // The record has caught what that stage's own cases have missed.
		return role
	case len(role) > 0: // The line's own stages pass, as when a flag is never set back.
		return common(told, e.failed())
	case len(told) > 0:
		return narrow(open, told)
	case strength >= stops && !slices.Contains(e.failed(), lead.Test): // It may have spoiled any later test.
		return common(reading, e.failed())
	}
	return e.failed()
}

func (e Evidence) failed() []report.Stage {
	return e.stagesWhere(func(t Test) bool { return t.State == report.Fails || t.State == report.Unwritten })
}

// roleOf returns that of the first line that has one. A declaration has none.
func (e Evidence) roleOf(lines []int) []report.Stage {
	for _, line := range lines {
		if role := e.Roles[line]; len(role) > 0 {
			return role
		}
	}
	return nil
}

func (e Evidence) stagesWhere(holds func(Test) bool) (stages []report.Stage) {
	for _, stage := range report.Stages {
		if t, isTested := e.Tests[stage]; isTested && holds(t) {
			stages = append(stages, stage)
		}
	}
	return stages
}

func common(a, b []report.Stage) []report.Stage {
	return slices.DeleteFunc(slices.Clone(a), func(stage report.Stage) bool { return !slices.Contains(b, stage) })
}

// narrow leaves out what a hint does not have, unless nothing would be left.
func narrow(stages, hint []report.Stage) []report.Stage {
	if both := common(stages, hint); len(both) > 0 {
		return both
	}
	return stages
}

// isMended reports whether the first mend makes a stage pass its test.
func (e Evidence) isMended(stage report.Stage, mends []Mend) bool {
	if len(mends) == 0 || stage == report.Prints && e.printsExtra() {
		return false
	}
	return mends[0].IsWhole || slices.Contains(mends[0].Stages, stage)
}

// states returns the tests' results, but for those that the diagnosis puts in doubt.
func (e Evidence) states(d report.Diagnosis, lead Candidate, mends []Mend) (states [len(report.Stages)]report.State) {
	current := slices.Index(report.Stages[:], d.Stage)
	for i, stage := range report.Stages {
		state := e.Tests[stage].State
		isMended := e.isMended(stage, mends)
		isSpoiled := isMended || stage == lead.Test || i < current
		holdsTheLine := d.Stage == "" && slices.Contains(e.roleOf(d.Lines), stage)
		// A line of an unwritten stage shows that it has code, unless that line only stands in the place of the loop over N.
		staysUnwritten := state == report.Unwritten && (d.Is(fact.Unwritten) || stage == report.Slides && !isMended)
		switch {
		case stage == d.Stage && staysUnwritten:
		case stage == d.Stage:
			state = report.Fails
		case state == report.Fails && isSpoiled, state == report.Unwritten && isMended, holdsTheLine:
			state = report.Unknown
		}
		states[i] = state
	}
	return states
}
