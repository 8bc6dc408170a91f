package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// This file finds the stage that a proved mistake belongs to.

// stagesOfAProof holds those that an edit has mended against the role of its place. Where that leaves a doubt, it
// names none: the student has the line to edit, and a wrong stage would only lead away from it.
func (e Evidence) stagesOfAProof(where fix, what Candidate) []report.Stage {
	p, role := *where.proof, e.roleOfAProof(*where.proof)
	wentWrong := e.wentWrong()
	mended := slices.DeleteFunc(e.open(), func(s report.Stage) bool { return !where.mends(s) })
	isOfAPrint := slices.Equal(role, printing) && (!p.IsMissing() || p.Stage == report.Prints) // What is missing there may be the counting.
	switch {
	case p.Stage == report.Slides: // Two slides for one spoil the merging's test, and pass their own.
		return sliding
	case len(mended) == 0:
		return narrow(role, wentWrong)
	case e.isOfTheReading(p):
		return reading
	case p.Extent == Whole && isOfAPrint:
		return printing // The counts were right until they were printed.
	case p.Extent == OfStages && len(common(mended, role)) > 0: // The edit itself has told them from the others.
		return narrow(common(mended, role), wentWrong)
	case p.Extent == OfStages && len(common(mended, wentWrong)) == 1:
		return common(mended, wentWrong)
	case slices.Equal(role, sliding): // A loop over N that never ends spoils every test.
		return common(mended, sliding)
	}
	return e.singledOut(narrow(mended, wentWrong), role, p.Lines[0], what)
}

// singledOut returns the one of some suspects that a line's role and the detectors' sentence leave, or none.
func (e Evidence) singledOut(suspects, role []report.Stage, line int, what Candidate) []report.Stage {
	switch told := what.meaning().stages; {
	// The record shows a line's work better than its text does. But a wrong count names each line that it depends on.
	case len(told) == 1 && what.names(line) && (told[0] != report.Counts || role == nil):
		suspects = common(suspects, told)
	case role != nil:
		suspects = common(suspects, role)
	case e.Tests[report.Reads].State != report.Works: // A number that is misread spoils any later stage.
		suspects = common(suspects, reading)
	}
	if len(suspects) > 1 {
		return nil
	}
	return suspects
}

// isOfTheReading reports whether a proof's line, and any loop around it, do nothing but read. That stage's test
// sees each number come in, but not always where it goes. Tiles that fall and merge rightly show that too.
func (e Evidence) isOfTheReading(p Proof) bool {
	isInReading := len(p.Heads) > 0 && slices.Equal(e.Roles[p.Heads[0]], reading)
	movesRightly := e.Tests[report.Falls].State == report.Works && e.Tests[report.Merges].State == report.Works
	onlyMiscounts := movesRightly && e.Tests[report.Counts].WentWrong
	return slices.Equal(e.Roles[p.Lines[0]], reading) && (isInReading || len(p.Heads) == 0 && !p.IsMissing()) && !onlyMiscounts
}

// MayMend reports false for an edit that only helps a stage from outside it. One to the merging may keep faulty code
// out of the falling's test, and more slides make up for a fall that is too short.
func (e Evidence) MayMend(p Proof) bool {
	role := e.roleOfAProof(p)
	isBlamedFor := func(stages []report.Stage) bool { // The record shows a line's work better than its text does.
		return slices.ContainsFunc(e.Candidates, func(c Candidate) bool {
			return slices.Equal(c.meaning().stages, stages) && c.names(p.Lines[0])
		})
	}
	switch {
	case slices.Equal(common(p.Stages, moving), falling) && isBlamedFor(merging) && !isBlamedFor(falling) && p.Stage != report.Falls:
		return false
	case slices.Equal(common(p.Stages, moving), merging) && !slices.Equal(role, falling) && e.isMergingSpoiledByTheFalling():
		return false
	case len(common(role, p.Stages)) > 0, len(common(p.Stages, moving)) == 0, len(common(role, slices.Concat(moving, sliding))) == 0:
		return true
	case slices.Equal(role, sliding):
		return slices.ContainsFunc(e.Candidates, func(c Candidate) bool { return c.names(p.Lines[0]) })
	}
	return !slices.ContainsFunc(role, func(s report.Stage) bool { return e.Tests[s].State != report.Works })
}

// isMergingSpoiledByTheFalling reports whether the merging's own case has gone wrong on a line that only lets tiles fall.
func (e Evidence) isMergingSpoiledByTheFalling() bool {
	return e.Tests[report.Falls].WentWrong && slices.ContainsFunc(e.Candidates, func(c Candidate) bool {
		isDamage := c.meaning().strength == seen && slices.Equal(c.meaning().stages, moving)
		return c.Test == report.Merges && isDamage && slices.Equal(e.roleOf(c.Lines), falling)
	})
}

// roleOfAProof lets a loop that reads, or a test for a pair, speak for all that is inside it.
// A tile that is moved under such a test may be closing a hole, or only falling.
func (e Evidence) roleOfAProof(p Proof) []report.Stage {
	for _, head := range p.Heads {
		switch role := e.Roles[head]; {
		case slices.Equal(role, reading):
			return reading
		case slices.Equal(role, merging) && p.Stage == "":
			if slices.Equal(e.Roles[p.Lines[0]], falling) {
				return moving
			}
			return merging
		}
	}
	switch {
	case p.Stage != "":
		return []report.Stage{p.Stage}
	case p.Facts[0].Is(fact.MissingCall): // Its first head is the function's.
		return e.roleOf(slices.Concat(p.Heads, p.Lines))
	}
	return e.roleOf(slices.Concat(p.Lines, p.Heads))
}
