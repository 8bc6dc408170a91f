package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// This file finds the stage that a fault belongs to, and what that means for the others.

// stageOf returns the stage to work on, or "".
func (e Evidence) stageOf(where fix, what Candidate, lines []int) report.Stage {
	headline, role := what, e.roleOf(lines)
	if where.remark.Facts != nil {
		headline = where.remark
	}
	stages := e.possibleStages(headline, role)
	hints := [][]report.Stage{headline.meaning().stages, e.wentWrong(), e.failed()}
	switch {
	case e.IsLucky && headline.Is(fact.UsedAfterFree, fact.UsedAfterEnd): // The line that uses the memory has not given it up.
		return ""
	case e.IsLucky:
		stages = role
	case where.proof != nil: // The detectors' sentence may be of a stage that has only suffered.
		stages, hints = e.stagesOfAProof(where, what), nil
	}
	for _, hint := range hints {
		stages = narrow(stages, hint)
	}
	if len(stages) == 0 || e.isInDoubt(stages, where) {
		return ""
	}
	return stages[0]
}

// isInDoubt reports whether it would be wrong too often to take the first of some stages.
func (e Evidence) isInDoubt(stages []report.Stage, where fix) bool {
	switch stages[0] {
	case report.Falls: // Each of the two can spoil the other's test.
		return slices.Contains(stages, report.Merges) && len(e.UnwrittenMoves()) == 0 && !where.mends(report.Falls)
	case report.Counts:
		return e.mayLieAnywhere(where)
	}
	return false
}

// mayLieAnywhere reports wrong counts that nothing accounts for. There is no board to hold them against,
// no line to edit that is known to move no tile, and no edit that mends just them.
func (e Evidence) mayLieAnywhere(where fix) bool {
	role := e.roleOfAPlace(where, where.Lines)
	isPlaced := role != nil && len(common(role, moving)) == 0 || where.proof != nil && where.proof.Extent == OfStages
	return e.HasNoBoard && e.Tests[report.Counts].State == report.Fails && !isPlaced
}

// roleOfAPlace returns that of a proof's place, or else of some lines.
func (e Evidence) roleOfAPlace(where fix, lines []int) []report.Stage {
	if where.proof != nil {
		return e.roleOfAProof(*where.proof)
	}
	return e.roleOf(lines)
}

// possibleStages goes by the role of the headline's line, or else by its sentence, or else by the tests alone.
func (e Evidence) possibleStages(headline Candidate, role []report.Stage) []report.Stage {
	open := e.open()
	told, strength := headline.meaning().stages, headline.meaning().strength
	switch {
	case strength == misread && len(told) > 0: // A loop that reads up to N looks like the one that slides.
		return told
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
	case strength >= stops && !slices.Contains(e.failed(), headline.Test): // It may have spoiled any later test.
		return common(reading, e.failed())
	case headline.Is(fact.Unfollowed) && headline.Test != report.Prints: // The numbers are wrong, and not only their form.
		return slices.DeleteFunc(e.failed(), func(s report.Stage) bool { return s == report.Prints })
	}
	return e.failed()
}

func (e Evidence) open() []report.Stage {
	return e.stagesWhere(func(t Test) bool { return t.State != report.Works })
}

func (e Evidence) wentWrong() []report.Stage {
	return e.stagesWhere(func(t Test) bool { return t.WentWrong })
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

// states returns the tests' results, as far as the diagnosis bears them out.
func (e Evidence) states(d report.Diagnosis, where fix, what Candidate) (states [len(report.Stages)]report.State) {
	current, role := slices.Index(report.Stages[:], d.Stage), e.roleOfAPlace(where, d.Lines)
	if e.HasNoBoard && e.roleOfAPlace(where, where.Lines) == nil { // Every number has come in, but it may not have been kept.
		role = slices.Concat(role, reading)
	}
	for i, stage := range report.Stages {
		state, holdsTheLine := e.Tests[stage].State, slices.Contains(role, stage)
		isMended := where.mends(stage) && (stage != report.Prints || !e.printsExtra())
		isSpoiled := isMended || stage == what.Test || i < current || stage == report.Slides && e.leavesAnArray()
		// A line of an unwritten stage shows that it has code, unless that line only stands in the place of the loop over N.
		staysUnwritten := state == report.Unwritten && (d.Is(fact.Unwritten) || stage == report.Slides && !isMended)
		switch {
		case stage == d.Stage && staysUnwritten:
		case stage == d.Stage:
			state = report.Fails
		case isMended && d.Stage != "" && !holdsTheLine: // It has only suffered from the mistake.
			state = report.Works
		case state == report.Fails && isSpoiled, state == report.Unwritten && isMended, holdsTheLine && d.Stage == "":
			state = report.Unknown
		}
		if state == report.Works && e.straysIn(stage, d.Asides) {
			state = report.Unknown
		}
		states[i] = state
	}
	return states
}

// straysIn reports whether a line of a stage leaves an array, which the diagnosis does not account for. It then works only by luck.
func (e Evidence) straysIn(stage report.Stage, asides []report.Aside) bool {
	return slices.ContainsFunc(asides, func(a report.Aside) bool {
		return a.Is(fact.BadAccess) && slices.Equal(e.Roles[a.Line], []report.Stage{stage})
	})
}
