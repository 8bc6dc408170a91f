package mark

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Result is how a student stands. Unless they are waiting, it has a mark, or doubts, or both.
type Result struct {
	Program   CheckedFile // the one of the student's files that counts
	Index     int         // of it in the class, or -1 for a student without any
	IsWaiting bool        // one of their programs has yet to be checked

	Mark     float64
	HasMark  bool
	Grade    *report.Grade // that the points are given for; nil if nothing has run
	IsMended bool          // that is the grade of the assistant's version
	IsTyped  bool          // the mark is the assistant's own

	Doubts     []fact.Fact // why the row needs a look
	IsOutdated bool        // something was entered for other programs, or another total, and waits for Confirm
	IsRefused  bool        // what was typed for a mark is none
}

// Text returns the mark, or "".
func (r Result) Text() string {
	if !r.HasMark {
		return ""
	}
	return FormatNumber(r.Mark)
}

// NeedsALook reports whether there is any doubt.
func (r Result) NeedsALook() bool { return len(r.Doubts) > 0 }

// Results returns each student's. The caller must not change them.
func (c *Class) Results() []Result {
	if c.results == nil {
		for _, s := range c.Students() {
			c.results = append(c.results, c.ResultOf(s))
		}
	}
	return c.results
}

// ResultOf returns a student's. What the assistant has typed comes before the points.
func (c *Class) ResultOf(s Student) Result {
	r := c.Proposal(s)
	typed := c.Entry(s, Mark)
	switch {
	case !typed.isEmpty():
		return c.withTypedMark(s, r, typed)
	case c.isForOtherPrograms(s, Comment) || c.isForOtherPrograms(s, Pick):
		r.Doubts, r.IsOutdated = append(r.Doubts, fact.Of("class.doubt.outdated-entry")), true
	}
	return r
}

// withTypedMark gives no mark at all if the reason for the typed one may be gone. Neither it nor the points are safe to hand back.
func (c *Class) withTypedMark(s Student, proposal Result, typed Entry) Result {
	r := Result{Program: proposal.Program, Index: proposal.Index, Grade: proposal.Grade, IsMended: proposal.IsMended}
	mark, isNumber := ParseNumber(typed.Text, c.Points.Total())
	r.IsRefused = !isNumber
	switch {
	case typed.Total != c.Points.Total():
		r.Doubts, r.IsOutdated = []fact.Fact{fact.Of("class.doubt.other-total", typed.Text, FormatNumber(typed.Total))}, true
	case c.isForOtherPrograms(s, Mark):
		r.Doubts, r.IsOutdated = []fact.Fact{fact.Of("class.doubt.outdated-mark", typed.Text)}, true
	case !isNumber:
		r.Doubts = []fact.Fact{fact.Of("class.doubt.no-number", typed.Text, FormatNumber(c.Points.Total()))}
	default:
		r.Mark, r.HasMark, r.IsTyped = mark, true, true
	}
	return r
}

// Proposal returns the result that the points give.
func (c *Class) Proposal(s Student) Result {
	if len(s.Programs) == 0 {
		return Result{Program: Nothing(s.Place), Index: -1, Doubts: []fact.Fact{fact.Of("class.doubt.not-run")}}
	}
	if picked := c.Picked(s); picked >= 0 {
		return c.ResultFor(s, picked)
	}
	results := make([]Result, len(s.Programs))
	best := 0
	for i, program := range s.Programs {
		results[i] = c.ResultFor(s, program)
		if compare(results[i], results[best]) > 0 {
			best = i
		}
	}
	r := results[best]
	if r.Program.Verdict == judge.Accepted {
		return r
	}
	// Any of the others may be better.
	if waiting := slices.IndexFunc(results, func(other Result) bool { return other.IsWaiting }); waiting >= 0 {
		return results[waiting]
	}
	if r.Grade != nil && slices.ContainsFunc(results, func(other Result) bool { return other.Grade == nil }) {
		r.Doubts = append(r.Doubts, fact.Of("class.doubt.other-program"))
	}
	return r
}

// ResultFor returns the result if one program counts. It goes by a mend only
// where what was handed in has not run, so that trying things out changes no mark.
func (c *Class) ResultFor(s Student, program int) Result {
	p := c.Program(s, program)
	r := Result{Program: p, Index: program, IsWaiting: p.Verdict == ""}
	if r.IsWaiting {
		return r
	}
	counted := p.Finding
	if p.Grade == nil {
		if m := c.MendOf(p.File); m != nil && m.Grade != nil {
			counted, r.IsMended = m.Finding, true
		}
	}
	r.Mark, r.HasMark = c.Points.MarkFor(counted)
	r.Grade, r.Doubts = counted.Grade, c.doubtsOn(counted)
	return r
}

// stagesBehind pairs a group with the stage that it is meant to reward.
var stagesBehind = map[report.Group]report.Stage{
	report.Counting: report.Counts, report.Pairs: report.Falls, report.Merging: report.Merges, report.SeveralSlides: report.Slides,
}

// doubtsOn returns why a program may deserve another mark than its output earns.
func (c *Class) doubtsOn(f report.Finding) (doubts []fact.Fact) {
	switch {
	case f.Verdict == judge.CompileError:
		return []fact.Fact{fact.Of("class.doubt.compile-error")}
	case f.Grade == nil:
		return []fact.Fact{fact.Of("class.doubt.not-run")}
	case f.IsLucky():
		return []fact.Fact{fact.Of("class.doubt.luck")}
	}
	for i, group := range report.Groups {
		if stage, isPaired := stagesBehind[group]; isPaired && f.Progress.Works(stage) && !f.Grade.Passes(group) && c.Points[i] > 0 {
			doubts = append(doubts, fact.Of("class.works."+fact.Kind(stage)))
		}
	}
	if len(doubts) > 0 {
		doubts = append(doubts, fact.Of("class.doubt.shows-more"))
	}
	return doubts
}

// compare returns more than 0 if a is the better result.
func compare(a, b Result) int {
	mark := func(r Result) float64 {
		if !r.HasMark {
			return -1
		}
		return r.Mark
	}
	passed := func(r Result) int {
		switch {
		case r.Grade == nil:
			return -1
		case r.Program.Progress == nil:
			return 0
		}
		return r.Program.Progress.Passed
	}
	return cmp.Or(cmp.Compare(mark(a), mark(b)), passed(a)-passed(b))
}
