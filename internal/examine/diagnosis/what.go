package diagnosis

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file chooses the sentence on what the program does.

// Suspects returns the lines that the candidates name, the likeliest first. An experiment starts there.
func Suspects(e Evidence) (lines []int) {
	for _, c := range e.Candidates {
		if c.isRemark() {
			lines = append(lines, c.Lines...)
		}
	}
	for _, c := range e.ranked(fix{}) {
		lines = append(lines, c.Lines...)
	}
	return report.Joined(lines)
}

// ranked returns the candidates that may be said beside a fix, the best first.
func (e Evidence) ranked(f fix) []Candidate {
	ranked := slices.DeleteFunc(slices.Clone(e.Candidates), func(c Candidate) bool { return !e.mayBeSaid(c, f) })
	slices.SortStableFunc(ranked, func(a, b Candidate) int { return prefer(a, b, f) })
	return ranked
}

func (e Evidence) mayBeSaid(c Candidate, f fix) bool {
	switch strength := c.meaning().strength; {
	case strength == none, f.remark.Is(fact.First(c.Facts...).Kind):
		return false
	case c.isRemark() && len(c.Lines) > 0: // Only one on an unset variable rests on a run.
		return strength == byChance && f.Lines == nil
	case strength == neverRan && !e.isOfAFailingStage(c): // It may be an unused helper.
		return false
	case strength == outside && len(e.Mistakes) > 0 && f.proof == nil: // Every output is explained without it.
		return false
	}
	return f.Lines == nil || f.goesWith(c)
}

// goesWith reports whether a candidate tells of the same fault as a fix, in few enough lines.
func (f fix) goesWith(c Candidate) bool {
	switch {
	case len(report.Joined(f.Lines, []int{c.Place}, c.Quoted)) > report.MaxLines, c.Is(fact.Unfollowed, fact.Unwritten, fact.Extra):
		return false
	case f.proof == nil:
		return c.Is(fact.Advice, fact.Crash) || c.names(f.Lines[0])
	case f.proof.Extent == InsideArrays:
		return c.Is(fact.BadAccess, fact.Crash)
	case f.proof.Extent == KeptTiles:
		return c.Test == report.Falls && c.meaning().strength == seen || c.names(f.Lines[0])
	case f.proof.Extent == ToTheEnd:
		return c.Is(fact.Endless)
	case f.proof.IsUnclean && c.Is(fact.BadAccess): // That may be another mistake's doing, even on the same line.
		return false
	case f.proof.Extent != Whole && len(f.proof.Stages) == 0,
		f.proof.Extent != Whole && c.Is(fact.Endless) && c.Test == report.Reads: // That stage can work in a run that never ends.
		return c.names(f.Lines[0])
	}
	return f.mends(c.Test) || c.Is(fact.NeverRan) && c.names(f.Lines[0])
}

// prefer returns less than 0 if a is the better thing to say. The first rule that tells them apart decides.
func prefer(a, b Candidate, f fix) int {
	first := func(holds func(Candidate) bool) int { return score(holds(b)) - score(holds(a)) }
	strengthOfA, strengthOfB := a.meaning().strength, b.meaning().strength
	var (
		stopsTheProgram  = cmp.Compare(max(strengthOfB, seen), max(strengthOfA, seen))
		isAboutNumbers   = first(func(c Candidate) bool { return c.Test != report.Prints }) // The form is the last thing to get right.
		namesTheFix      = first(func(c Candidate) bool { return len(f.Lines) > 0 && c.names(f.Lines[0]) })
		namesALine       = first(func(c Candidate) bool { return len(c.Lines) > 0 })
		explainsMore     = cmp.Compare(strengthOfB, strengthOfA)
		isOfAStage       = first(func(c Candidate) bool { return c.Test != "" })
		isOfAnEarlyStage = cmp.Compare(slices.Index(report.Stages[:], a.Test), slices.Index(report.Stages[:], b.Test))
	)
	return cmp.Or(stopsTheProgram, isAboutNumbers, namesTheFix, namesALine, explainsMore, isOfAStage, isOfAnEarlyStage)
}

func score(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// emptyBlockOf returns the head of one that may be a part of a stage. Whatever is missing there may be behind the fault.
func (e Evidence) emptyBlockOf(stage report.Stage) (_ source.Token, isFound bool) {
	for _, head := range e.EmptyBlocks {
		if role := e.Roles[head.Line]; stage != "" && (len(role) == 0 || slices.Contains(role, stage)) {
			return head, true
		}
	}
	return source.Token{}, false
}
