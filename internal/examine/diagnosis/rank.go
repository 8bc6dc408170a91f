package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Ranking is the diagnosis, with the progress and the replay that agree with it.
type Ranking struct {
	report.Diagnosis
	States [len(report.Stages)]report.State
	Scene  Scene
}

// Rank chooses the one thing to say of a program that has a verdict.
func Rank(verdict judge.Verdict, e Evidence) Ranking {
	var lead Candidate
	switch verdict {
	case "", judge.Accepted:
	case judge.CompileError:
		lead = e.compileError()
	default:
		if ranked := e.ranked(); len(ranked) > 0 {
			lead = withIdleCode(ranked[0], ranked[1:])
		}
	}
	mends := e.mendsFor(lead)
	d := report.Diagnosis{Lines: linesOf(lead, mends), Message: lead.Message, Example: lead.Example, Asides: e.asides(lead)}
	d.Stage = e.stageOf(lead, d.Lines)
	d.Kind, d.Facts = e.sentenceOf(lead, mends, d)
	d.Mistakes = e.mistakesBehind(d)
	return Ranking{d, e.states(d, lead, mends), lead.Scene}
}

// withIdleCode names last some code that never ran. That may be behind the lead's fault, or only follow from it.
func withIdleCode(lead Candidate, others []Candidate) Candidate {
	i := slices.IndexFunc(others, func(c Candidate) bool { return c.Is(fact.NeverRan) })
	if i >= 0 && len(lead.Lines) > 0 {
		lead.Lines = append(slices.Clip(lead.Lines), others[i].Lines[0])
	}
	return lead
}

// compileError returns the first error, or else a remark that may explain it.
func (e Evidence) compileError() Candidate {
	for _, r := range e.Remarks {
		if len(e.Errors) == 0 || e.hasErrorOn(r.Line) {
			return OfRemark(r)
		}
	}
	if len(e.Errors) == 0 {
		return Candidate{}
	}
	first := e.Errors[0].AsAside()
	lead := OfRemark(first.Remark)
	lead.Message = first.Message
	return lead
}

func (e Evidence) hasErrorOn(line int) bool {
	return slices.ContainsFunc(e.Errors, func(m report.Message) bool { return m.Line == line })
}

// Suspects returns the lines that the candidates name, the likeliest first. An experiment starts there.
func Suspects(e Evidence) (lines []int) {
	for _, c := range e.ranked() {
		lines = append(lines, c.Lines...)
	}
	return lines
}

// ranked returns the candidates that may be said, the weightiest first.
func (e Evidence) ranked() []Candidate {
	ranked := slices.DeleteFunc(slices.Clone(e.Candidates), func(c Candidate) bool { return e.weigh(c) == nil })
	slices.SortStableFunc(ranked, func(a, b Candidate) int { return slices.Compare(e.weigh(b), e.weigh(a)) })
	return ranked
}

// weigh returns what speaks for a candidate, the most important first, or nil if it must not be said.
func (e Evidence) weigh(c Candidate) []int {
	strength, mends := c.meaning().strength, e.mendsFor(c)
	isBorneOut := e.isBorneOut(c)
	switch {
	case strength == none, strength == suspicious && !isBorneOut:
		return nil
	case strength == neverRan && !isBorneOut && !e.isOfAFailingStage(c): // It may be an unused helper.
		return nil
	case strength == outside && isBorneOut:
		strength = suspicious
	case strength == outside && len(e.Mistakes) > 0: // Every output is explained without it.
		return nil
	}
	// The form of the output is the last thing to get right, whatever shows it.
	isAboutNumbers := c.Test != report.Prints
	return []int{
		int(max(strength, suspicious)),
		score(isAboutNumbers),
		score(len(mends) > 0),
		score(isBorneOut && strength > lastResort),
		score(len(c.Lines) > 0),
		int(strength),
		score(c.Test != ""),
		-slices.Index(report.Stages[:], c.Test),
	}
}

func score(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// isBorneOut reports whether another kind of evidence points to a candidate's line.
func (e Evidence) isBorneOut(c Candidate) bool {
	mends := e.mendsFor(c)
	if len(mends) > 0 {
		return c.Is(fact.Stray) || c.names(mends[0].Line)
	}
	isNamed := slices.ContainsFunc(e.Candidates, func(other Candidate) bool { return other.Place == 0 && other.names(c.Place) })
	return isNamed || c.meaning().strength == suspicious && e.isOfAFailingStage(c)
}

func (e Evidence) isOfAFailingStage(c Candidate) bool {
	return slices.ContainsFunc(e.roleOf(c.Lines), func(stage report.Stage) bool { return e.Tests[stage].WentWrong })
}

func (e Evidence) mendsFor(c Candidate) []Mend {
	return slices.DeleteFunc(slices.Clone(e.Mends), func(m Mend) bool { return !m.helps(c) })
}
