package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// This file finds the stage that a proved mistake belongs to.

// stagesOfAProof holds those that an edit has mended against the role of its place. Where the two disagree it may name
// none: the student has the line to edit, and a wrong stage would only lead away from it.
func (e Evidence) stagesOfAProof(where fix) []report.Stage {
	p, role := *where.proof, e.roleOfAProof(*where.proof)
	allWrong := e.stagesWhere(func(t Test) bool { return t.WentWrong })
	mended := slices.DeleteFunc(e.stagesWhere(func(t Test) bool { return t.State != report.Works }), func(s report.Stage) bool {
		return !where.mends(s)
	})
	wentWrong := common(mended, allWrong)
	switch {
	case p.Stage == report.Slides: // Two slides for one spoil the merging's test, and pass their own.
		return sliding
	case len(mended) == 0 && role == nil && p.Extent != InsideArrays:
		return e.failed()
	case len(mended) == 0:
		return narrow(role, allWrong)
	case e.isOfTheReading(p):
		return reading
	case slices.Equal(role, printing) && (p.Extent == Whole || slices.Contains(mended, report.Counts)):
		return printing // The counts were right until they were printed.
	case slices.Contains(role, report.Prints) && e.Tests[report.Counts].WentWrong: // The numbers come before their form.
		return narrow(mended, counting)
	case len(common(wentWrong, role)) > 0:
		return common(wentWrong, role)
	case len(common(mended, role)) > 0 && (len(wentWrong) == 0 || p.Extent != Whole || slices.Equal(role, sliding)):
		return common(mended, role)
	case p.Stage != "" && (len(wentWrong) > 1 || slices.Contains(mended, p.Stage)):
		return role
	case len(wentWrong) > 1 && p.Facts[0].Is(fact.MissingCall): // The function holds them all, and none has run.
		return wentWrong
	case len(wentWrong) > 1, len(common(mended, role)) > 0: // Any of them may only have suffered.
		return nil
	}
	return narrow(mended, wentWrong)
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
	mergesWrongly := slices.ContainsFunc(e.Candidates, func(c Candidate) bool {
		return slices.Equal(c.meaning().stages, merging) && c.names(p.Lines[0])
	})
	switch {
	case mergesWrongly && slices.Equal(common(p.Stages, moving), falling): // The record shows a line's work better than its text does.
		return false
	case len(common(role, p.Stages)) > 0, len(common(p.Stages, moving)) == 0, len(common(role, slices.Concat(moving, sliding))) == 0:
		return true
	case slices.Equal(role, sliding):
		return slices.ContainsFunc(e.Candidates, func(c Candidate) bool { return c.names(p.Lines[0]) })
	}
	return !slices.ContainsFunc(role, func(s report.Stage) bool { return e.Tests[s].State != report.Works })
}

// roleOfAProof lets a loop that reads, or a test for a pair, speak for all that is inside it.
func (e Evidence) roleOfAProof(p Proof) []report.Stage {
	for _, head := range p.Heads {
		if role := e.Roles[head]; slices.Equal(role, reading) || slices.Equal(role, merging) && p.Stage == "" {
			return role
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
