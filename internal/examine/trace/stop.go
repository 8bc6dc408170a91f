package trace

import (
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/text/fact"
)

// This file explains a run that does not end well: an endless loop, or a crash.

// endless names a loop or a recursion that the record shows to go nowhere.
func (s *study) endless() *claim {
	var loops []*pass
	calls := map[int][]int{} // the times of those that have not returned, by line
	for p := s.lastPass; p != nil; p = p.parent {
		if p.loop == monitor.None {
			calls[p.line] = slices.Insert(calls[p.line], 0, p.starts[0])
		} else {
			loops = append(loops, p)
		}
	}
	for _, line := range slices.Sorted(maps.Keys(calls)) {
		if starts := calls[line]; s.goesNowhere(starts[:len(starts)-1]) { // The last may be of another function.
			return s.claim(0, fact.Of(fact.EndlessRecursion, line), line)
		}
	}
	for _, loop := range loops {
		// The record may have filled up in a loop that did end later.
		if s.goesNowhere(loop.starts) && slices.ContainsFunc(s.Events[loop.starts[0]:], s.isAtEnd) {
			return s.endlessLoop(loop)
		}
	}
	return s.claim(0, fact.Of("cause.unfollowed.long"))
}

// goesNowhere reports whether the last rounds repeat those before them: with the
// same tests, none of which has come nearer to another result.
func (h *history) goesNowhere(starts []int) bool {
	const fewest, longestCycle = 20, 6
	during := func(first, end int) []*branch {
		at := func(round int) int {
			return sort.Search(len(h.branches), func(i int) bool { return h.branches[i].time >= starts[round] })
		}
		return h.branches[at(first):at(end)]
	}
	for last, cycle := len(starts)-1, 1; len(starts) >= fewest && cycle <= longestCycle; cycle++ {
		if slices.EqualFunc(during(last-2*cycle, last-cycle), during(last-cycle, last), (*branch).isNoNearerIn) {
			return true
		}
	}
	return false
}

func (b *branch) isNoNearerIn(later *branch) bool {
	if b.site != later.site || b.taken != later.taken || len(b.operands) != len(later.operands) {
		return false
	}
	if before, isPlain := b.distance(); isPlain {
		after, _ := later.distance()
		return after >= before
	}
	return slices.EqualFunc(b.operands, later.operands, func(a, b operand) bool { return a.value == b.value })
}

// distance returns how far apart the two sides of a plain comparison are.
func (b *branch) distance() (distance int, isPlain bool) {
	sides := slices.Clone(b.site.Constants)
	for _, o := range b.operands {
		sides = append(sides, o.value)
	}
	if !b.site.IsPlainTest || len(sides) != 2 {
		return 0, false
	}
	return slices.Max(sides) - slices.Min(sides), true
}

func (s *study) endlessLoop(loop *pass) *claim {
	// The last round may have been cut short.
	round := span{loop.starts[len(loop.starts)-2], loop.starts[len(loop.starts)-1]}
	lines := slices.Concat([]int{loop.line}, s.meddlers(loop))
	for _, b := range s.branches { // A continue may skip the step.
		if len(lines) == 1 && round.has(b.time) && b.in == loop && b.site.Repeats && b.site.Line != loop.line && b.site.Line < s.lastLine(loop) {
			lines = append(lines, b.site.Line)
		}
	}
	values := s.valuesRead(round, func(site *monitor.Site) bool { return site.Line == loop.line })
	if values == "" {
		return s.claim(loop.starts[2], fact.Of("cause.endless.plain", loop.line, len(loop.starts)-1), lines...)
	}
	return s.claim(loop.starts[2], fact.Of("cause.endless.with", loop.line, len(loop.starts)-1, values), lines...)
}

// isAtEnd reports whether an event is on the line at which the run was stopped.
func (h *history) isAtEnd(e monitor.Event) bool {
	return e.Kind != monitor.Declared && h.Sites[e.Site].Line == h.Sites[h.End.Site].Line
}

// lastLine returns the last line that has a site in a loop.
func (h *history) lastLine(loop *pass) (line int) {
	for _, site := range h.Sites {
		if h.Encloses(loop.loop, site) {
			line = max(line, site.Line)
		}
	}
	return line
}

// valuesRead lists, as C would write it, the first value that was read from
// each of a few variables during a span.
func (s *study) valuesRead(during span, where func(*monitor.Site) bool) string {
	const most = 5
	var names, values []string
	follow(s.Map, s.Case, s.Result, func(f *follower, e monitor.Event) {
		if e.Kind != monitor.Read || !during.has(f.now.time) || !where(f.now.site) {
			return
		}
		r := f.frame().values[e.Site][0]
		if name := r.name(); name != "" && (r.object.isArray() || r.object.variable.Type.IsInteger) && len(names) < most && !slices.Contains(names, name) {
			names, values = append(names, name), append(values, name+" = "+show(r.value))
		}
	})
	return strings.Join(values, ", ")
}

func show(value int) string {
	if value == unset {
		return "?"
	}
	return strconv.Itoa(value)
}

// crash adds the variables to a crash, whose kind the monitor has told.
func (s *study) crash() *claim {
	end := len(s.Events)
	if s.End.Fault == monitor.ExitStatus || s.End.Site < 0 || s.End.Site >= len(s.Sites) {
		return &claim{time: end}
	}
	line, start := s.Sites[s.End.Site].Line, end
	for start > 0 && (s.Events[start-1].Kind == monitor.Declared || s.Sites[s.Events[start-1].Site].Line == line) && end-start < 50 {
		start--
	}
	lines := []int{line}
	if loops := (moment{in: s.lastPass}).loops(); len(loops) > 0 && s.End.HasIndex {
		lines = slices.Concat(lines, []int{loops[0].line}, s.meddlers(loops[0]))
	}
	found := s.claim(end, fact.Fact{}, lines...)
	if values := s.valuesRead(span{start, end}, func(*monitor.Site) bool { return true }); values != "" {
		found.Facts = []fact.Fact{fact.Of("cause.crash.values", values)}
	}
	return found
}
