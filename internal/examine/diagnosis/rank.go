package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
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
			lead = ranked[0]
		}
	}
	mends := e.mendsFor(lead)
	d := report.Diagnosis{Lines: linesOf(lead, mends), Message: lead.Message, Example: lead.Example, Asides: e.asides(lead)}
	d.Stage = e.stageOf(lead, d.Lines)
	d.Kind, d.Facts = sentenceOf(lead, mends, d)
	d.Mistakes = e.mistakesBehind(d)
	return Ranking{d, e.states(d, lead, mends), lead.Scene}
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

// linesOf puts the line to edit first, and those where the damage shows after it.
func linesOf(lead Candidate, mends []Mend) []int {
	var likeliest []int
	for _, m := range mends {
		likeliest = append(likeliest, m.Line)
	}
	if lead.Is(fact.SmallArray) { // An experiment cannot change a declaration, and so works around it.
		likeliest = slices.Concat(lead.Lines[:1], likeliest)
	}
	if len(mends) == 0 || !mends[0].IsWhole {
		likeliest = append(likeliest, lead.Lines...)
	}
	var lines []int
	first := likeliest[:min(1, len(likeliest))]
	for _, line := range slices.Concat(first, []int{lead.Place}, lead.Quoted, likeliest) {
		if line > 0 && len(lines) < report.MaxLines && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// sentenceOf returns what the lead says, and then what the experiment has shown of the lines that are named.
func sentenceOf(lead Candidate, mends []Mend, d report.Diagnosis) (fact.Kind, []fact.Fact) {
	facts := slices.Clone(lead.Facts)
	if len(mends) > 0 && lead.Is(fact.Unfollowed, fact.Unwritten) {
		facts = nil
	}
	if enough := enough(mends, d); !enough.IsZero() {
		facts = append(facts, enough)
	}
	if len(facts) == 0 {
		return "", nil
	}
	kind := facts[0].Kind
	if lead.Place > 0 && lead.Place != d.FirstLine() {
		facts = slices.Insert(facts, 0, fact.Of("cause.shows-on", lead.Place))
	}
	return kind, facts
}

// enough claims no more than the experiment has shown.
func enough(mends []Mend, d report.Diagnosis) fact.Fact {
	var whole []int
	for _, m := range mends {
		if m.IsWhole && slices.Contains(d.Lines, m.Line) {
			whole = append(whole, m.Line)
		}
	}
	switch {
	case len(mends) == 0 || mends[0].Line != d.FirstLine():
		return fact.Fact{}
	case len(whole) == 1:
		return fact.Of("cause.enough.one", whole[0])
	case len(whole) == 2:
		return fact.Of("cause.enough.two", whole[0], whole[1])
	case len(whole) == 3:
		return fact.Of("cause.enough.three", whole[0], whole[1], whole[2])
	case slices.Contains(mends[0].Stages, d.Stage):
		return fact.Of("cause.enough.stage", mends[0].Line)
	}
	return fact.Fact{}
}

// mistakesBehind returns the known mistakes that agree with a diagnosis. A mistake
// only predicts outputs, so it can fit them all and still be the wrong story.
func (e Evidence) mistakesBehind(d report.Diagnosis) []mistakes.Mistake {
	allowed := meaningOf(d.Kind).mistakes
	tellsWhatItDoes := d.Is(fact.Cause) && !d.Is(fact.Unfollowed, fact.Unwritten, fact.NeverRan, fact.Enough)
	switch {
	case tellsWhatItDoes:
	case d.Stage == "" || d.Is(fact.Advice, fact.Unfollowed) && len(d.Lines) == 0: // Nothing speaks against any of them.
		return e.Mistakes
	default:
		allowed = stagesOfMistakes[d.Stage]
	}
	return slices.DeleteFunc(slices.Clone(e.Mistakes), func(m mistakes.Mistake) bool { return !slices.Contains(allowed, m.ID) })
}
