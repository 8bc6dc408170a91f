package diagnosis

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Ranking is the diagnosis, with the progress and the replay that agree with it.
type Ranking struct {
	report.Diagnosis
	States         [len(report.Stages)]report.State
	Scene          Scene
	IsWorthAReplay bool // the program's board can show the fault
}

// Rank chooses the one thing to say of a program that has a verdict: where to edit, and what it does.
func Rank(verdict judge.Verdict, e Evidence) Ranking {
	var (
		where fix
		what  Candidate
	)
	switch {
	case verdict == "" || verdict == judge.Accepted:
	case verdict == judge.CompileError:
		what = e.compileError()
	case verdict == judge.NoVerdict && !e.IsLucky:
		if where, _ = e.unsetCounter(); where.Lines == nil { // Such a one makes a run too long for us.
			what = e.Candidates[0]
		}
	default:
		where = e.fix()
		if ranked := e.ranked(where); len(ranked) > 0 {
			what = withIdleCode(ranked[0], ranked[1:])
		}
	}
	d := report.Diagnosis{
		Fix: where.Fix, Kind: fact.First(what.Facts...).Kind, Facts: what.Facts, Lines: linesOf(where, what), Message: what.Message,
		Asides: e.asides(where, what),
	}
	d.Stage = e.stageOf(where, what, d.Lines)
	d.Example = cmp.Or(what.Example, where.remark.Example, e.exampleFor(where, d.Stage))
	if empty, isFound := e.emptyBlockOf(d.Stage); isFound && !d.HasFix() {
		d.Facts = append(slices.Clip(d.Facts), fact.Of("cause.empty-block", empty.Line, empty.Text))
		d.Lines = report.Joined([]int{empty.Line}, d.Lines)
		d.Lines = d.Lines[:min(len(d.Lines), report.MaxLines)]
	}
	if what.Place > 0 && what.Place != d.FirstLine() {
		d.Facts = slices.Concat([]fact.Fact{fact.Of("cause.shows-on", what.Place)}, d.Facts)
	}
	if e.IsLucky {
		d.Facts = append(slices.Clip(d.Facts), fact.Of("cause.luck"))
	}
	d.Fix.Facts = append(slices.Clip(d.Fix.Facts), where.gain(d.Stage)...)
	d.Mistakes = e.mistakesBehind(d)
	isWorthAReplay := d.Example != nil && !d.IsOfFormat() && !where.mendsAPrintedBoard()
	return Ranking{d, e.states(d, where, what), what.Scene, isWorthAReplay}
}

// linesOf returns those that the two sentences speak of. With no place to edit, it adds the others that a detector has seen.
func linesOf(where fix, what Candidate) []int {
	lines := report.Joined(where.Lines, []int{what.Place}, what.Quoted)
	if where.Lines == nil {
		lines = report.Joined(what.Lines[:min(1, len(what.Lines))], lines, what.Lines)
	}
	return lines[:min(len(lines), report.MaxLines)]
}

// exampleFor returns the first case of a stage that a fix mends or is of, or else the last of all.
func (e Evidence) exampleFor(f fix, stage report.Stage) (last *report.Example) {
	if f.Lines == nil {
		return nil
	}
	if f.mendsAPrintedBoard() { // Only the output shows that.
		stage = report.Counts
	}
	for _, c := range e.Candidates {
		if c.Example != nil && (f.mends(c.Test) || stage != "" && c.Test == stage) {
			return c.Example
		}
		last = cmp.Or(c.Example, last)
	}
	return last
}

// withIdleCode names last some code that never ran. That may be behind the headline's fault, or only follow from it.
func withIdleCode(headline Candidate, others []Candidate) Candidate {
	i := slices.IndexFunc(others, func(c Candidate) bool { return c.Is(fact.NeverRan) })
	if i >= 0 && len(headline.Lines) > 0 {
		headline.Lines = append(slices.Clip(headline.Lines), others[i].Lines[0])
	}
	return headline
}

// compileError returns the first error, or else a remark that may explain it.
func (e Evidence) compileError() Candidate {
	for _, r := range e.Remarks {
		// Such a slip as = for == spoils a run. It is not why the line does not compile, if that has plain words.
		canWait := OfRemark(r).meaning().strength == suspicious && len(e.Errors) > 0 && !e.Errors[0].Plain.IsZero()
		if !canWait && (len(e.Errors) == 0 || e.hasErrorOn(r.Line)) {
			return OfRemark(r)
		}
	}
	if len(e.Errors) == 0 {
		return Candidate{}
	}
	first := e.Errors[0].AsAside()
	headline := OfRemark(first.Remark)
	headline.Message = first.Message
	return headline
}

func (e Evidence) hasErrorOn(line int) bool {
	return slices.ContainsFunc(e.Errors, func(m report.Message) bool { return m.Line == line })
}
