package detect

import (
	"maps"
	"slices"
	"sort"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file explains a run that does not end well: an endless loop, or a crash.

// Endless names a loop or a recursion that the record shows to go nowhere.
func Endless(run *record.Run) []diagnosis.Candidate {
	s := study{Run: run}
	switch s.End.Fault {
	case monitor.OutOfSteps, monitor.OutputFull, monitor.TooDeep:
		return offer(s.endless())
	}
	return nil
}

func (s study) last() record.Moment {
	if len(s.Moments) == 0 {
		return record.Moment{}
	}
	return s.Moments[len(s.Moments)-1]
}

func (s study) endless() *claim {
	calls := map[int][]int{} // the times of those that have not returned, by line
	for _, p := range slices.Backward(s.last().Around()) {
		if !p.IsLoop() {
			calls[p.Line] = append(calls[p.Line], p.Starts[0])
		}
	}
	for _, call := range slices.Sorted(maps.Keys(calls)) {
		if starts := calls[call]; s.goesNowhere(starts[:len(starts)-1]) { // The last may be of another function.
			return say("cause.endless.recursion", line(call)).on(call)
		}
	}
	for _, loop := range s.last().Loops() {
		// The record may have filled up in a loop that did end later.
		if s.goesNowhere(loop.Starts) && slices.ContainsFunc(s.Moments[loop.Starts[0]:], s.isWhereItStopped) {
			return s.endlessLoop(loop)
		}
	}
	return nil
}

func (s study) isWhereItStopped(m record.Moment) bool { return m.Line() == s.Sites[s.End.Site].Line }

// goesNowhere reports whether the last rounds repeat those before them: with the
// same tests, none of which has come nearer to another result.
func (s study) goesNowhere(starts []int) bool {
	const fewest, longestCycle = 20, 6
	firstOf := func(round int) int {
		return sort.Search(len(s.Branches), func(i int) bool { return s.Branches[i].Time >= starts[round] })
	}
	last := len(starts) - 1
	for cycle := 1; len(starts) >= fewest && cycle <= longestCycle; cycle++ {
		earlier, later := s.Branches[firstOf(last-2*cycle):firstOf(last-cycle)], s.Branches[firstOf(last-cycle):firstOf(last)]
		if slices.EqualFunc(earlier, later, isNoNearer) {
			return true
		}
	}
	return false
}

func isNoNearer(earlier, later *record.Branch) bool {
	if earlier.Site != later.Site || earlier.Taken != later.Taken || len(earlier.Operands) != len(later.Operands) {
		return false
	}
	if before, isPlain := distance(earlier); isPlain {
		after, _ := distance(later)
		return after >= before
	}
	return slices.EqualFunc(earlier.Operands, later.Operands, func(a, b record.Operand) bool { return a.Value == b.Value })
}

// distance returns how far apart the two sides of a plain comparison are.
func distance(b *record.Branch) (apart int, isPlain bool) {
	sides := slices.Clone(b.Site.Constants)
	for _, o := range b.Operands {
		sides = append(sides, o.Value)
	}
	if !b.Site.IsPlainTest || len(sides) != 2 {
		return 0, false
	}
	return slices.Max(sides) - slices.Min(sides), true
}

func (s study) endlessLoop(loop *record.Pass) *claim {
	rounds := len(loop.Starts) - 1 // The last may have been cut short.
	round := record.Span{Start: loop.Starts[rounds-1], End: loop.Starts[rounds]}
	c := say("cause.endless.plain", line(loop.Line), rounds)
	if values := s.valuesRead(round, loop.Line); values != "" {
		c = say("cause.endless.with", line(loop.Line), rounds, values)
	}
	c.on(loop.Line).on(s.meddlers(loop)...).at(loop.Starts[2])
	for _, b := range s.Branches { // A continue may skip the step.
		isContinue := b.In == loop && b.Site.Repeats && b.Line() < s.lastLine(loop)
		if isContinue && round.Has(b.Time) && len(c.Lines) == 1 {
			c.on(b.Line())
		}
	}
	return c
}

// lastLine returns the last line that has a site in a loop.
func (s study) lastLine(loop *record.Pass) (last int) {
	for _, site := range s.Sites {
		if s.Encloses(loop.Loop, site) {
			last = max(last, site.Line)
		}
	}
	return last
}

// valuesRead lists, as C would write it, the first value that a line has read
// from each of a few variables during a span.
func (s study) valuesRead(during record.Span, onLine int) string {
	const most = 5
	var names, values []string
	for _, r := range s.Reads {
		if !during.Has(r.Time) || r.Line() != onLine || r.Site.Kind != monitor.Load {
			continue
		}
		name := r.Name()
		if name != "" && isNumber(r) && len(names) < most && !slices.Contains(names, name) {
			names = append(names, name)
			values = append(values, name+" = "+record.Show(r.Value))
		}
	}
	return strings.Join(values, ", ")
}

// isNumber reports whether a read is of no pointer.
func isNumber(r *record.Read) bool {
	return r.Object != nil && (r.IsOfArray() || r.Object.Variable.Type.IsInteger)
}

// Crash adds to what the monitor has told of a crash: the variables, and the lines that decide its index.
func Crash(run *record.Run, crash source.Remark) diagnosis.Candidate {
	s := study{Run: run}
	c := &claim{diagnosis.OfRemark(crash)}
	if s.IsCut() {
		return c.Candidate
	}
	end := len(s.Moments)
	c.at(end)
	if s.End.Fault == monitor.ExitStatus || crash.Line == 0 {
		return c.Candidate
	}
	const longestLine = 50 // events
	start := end
	for start > max(0, end-longestLine) && s.Moments[start-1].Line() == crash.Line {
		start--
	}
	if values := s.valuesRead(record.Span{Start: start, End: end}, crash.Line); values != "" {
		c.Facts = append(c.Facts, fact.Of("cause.crash.values", values))
	}
	if slices.Contains(s.outsides(), s.End) {
		s.addIndex(c, s.End)
	}
	return c.on(s.decidersOfLastLoop()...).Candidate
}

// decidersOfLastLoop returns the lines that have kept going the loop in which a run has crashed.
func (s study) decidersOfLastLoop() []int {
	loops := s.last().Loops()
	if len(loops) == 0 || loops[0].Rounds() <= engine.Size { // No loop over a row or a column needs more.
		return nil
	}
	return append([]int{loops[0].Line}, s.meddlers(loops[0])...)
}
