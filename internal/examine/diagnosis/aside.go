package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// asides returns what the headline leaves untold. An error comes first, and only a
// remark that may explain one comes before it.
func (e Evidence) asides(where fix, headline Candidate) []report.Aside {
	var explaining, errors, others []report.Aside
	for i, m := range e.Errors {
		isRemarked := slices.ContainsFunc(e.Remarks, func(r source.Remark) bool { return r.Line == m.Line && r.Kind == m.Plain.Kind })
		if (i > 0 || headline.Message == nil) && !isRemarked {
			errors = append(errors, m.AsAside())
		}
	}
	for _, r := range e.Remarks {
		switch {
		case headline.tells(r), where.remark.tells(r), where.isProvedOn(r):
		case e.hasErrorOn(r.Line):
			explaining = append(explaining, report.Aside{Remark: r})
		default:
			others = append(others, report.Aside{Remark: r})
		}
	}
	for _, c := range e.Candidates { // Debug prints are of use until the rest is right.
		if c.Is(fact.Extra) && !headline.Is(fact.Extra) && !where.remark.Is(fact.Extra) {
			others = append(others, report.Aside{Remark: source.Remark{Line: c.Lines[0], Fact: c.Facts[0]}})
		}
	}
	return slices.Concat(explaining, errors, others)
}

// isProvedOn reports whether a proof has told a remark better. With an edit that passes every case, nothing is left to chance either.
func (f fix) isProvedOn(r source.Remark) bool {
	if f.proof == nil {
		return false
	}
	return slices.Contains(f.Lines, r.Line) ||
		f.proof.Extent == Whole && r.Is(fact.Crash, fact.BadAccess, fact.BadAccessMatters, fact.Unset, fact.UnsetVariable)
}

// tells reports whether a remark would only tell the candidate's fault again.
// One wrong index or size reaches outside an array on many lines.
func (c Candidate) tells(r source.Remark) bool {
	isSame := c.Is(r.Kind) && (c.Place == r.Line || c.names(r.Line))
	isOutside := c.Is(fact.BadAccess, fact.SmallArray, fact.Crash, fact.Misread) && r.Is(fact.BadAccess, fact.BadAccessMatters)
	explainsCrash := c.Is(fact.SmallArray, fact.Endless) && r.Is(fact.Crash)
	return isSame || isOutside || explainsCrash
}
