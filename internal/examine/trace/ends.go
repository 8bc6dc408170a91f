package trace

import (
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file finds faults at the two ends of a program: in reading the case, and
// in counting and printing.

// misread reports a program that does not get the case's numbers.
func (s *study) misread() *claim {
	for i, w := range s.inputs {
		if want := *s.Number(i); w.value != want {
			return s.claim(w.time, fact.Of("cause.input.wrong", w.site.Line, i+1, want), w.site.Line)
		}
	}
	if len(s.inputs) == judge.CaseNumbers {
		return nil
	}
	if len(s.inputs) < 2 { // It may read in some other way than with scanf or cin.
		return s.unfollowed()
	}
	last := s.inputs[len(s.inputs)-1]
	lines := []int{last.site.Line}
	for _, loop := range last.loops() {
		lines = append(lines, loop.line)
	}
	return s.claim(last.time, fact.Of("cause.input.short", len(s.inputs)), lines...)
}

// misprint names the lines that print, for an output that is not four counts in
// the judge's form. The output itself says the rest.
func (s *study) misprint() *claim {
	if len(s.prints) == 0 {
		return &claim{time: len(s.Events)}
	}
	suspects := slices.DeleteFunc(slices.Clone(s.prints), func(p *printing) bool { return strings.Trim(p.text, "0123456789 \t\r\n") == "" })
	numbers := s.printedNumbers()
	if len(suspects) == 0 {
		suspects = s.prints
	}
	var lines []int
	for _, p := range suspects {
		lines = append(lines, p.site.Line)
	}
	if loops := suspects[0].loops(); len(numbers) != engine.Size && len(loops) > 0 {
		lines = slices.Insert(lines, 1, loops[0].line)
	}
	return s.claim(suspects[0].time, fact.Fact{}, lines...)
}

// printedNumbers returns one print for each argument that holds a number.
func (s *study) printedNumbers() (numbers []*printing) {
	for _, p := range s.prints {
		for _, argument := range p.arguments {
			if slices.ContainsFunc(argument, func(o operand) bool {
				return o.object != nil && (o.object.isArray() || o.object.variable.Type.IsInteger)
			}) {
				numbers = append(numbers, &printing{p.moment, [][]operand{argument}, p.text})
			}
		}
	}
	return numbers
}

// ancestry returns the writes that a number is computed from, the earliest first.
func ancestry(operands []operand) (writes []*write) {
	for len(operands) > 0 && len(writes) < 1000 {
		o := operands[0]
		if operands = operands[1:]; o.source != nil && o.use != monitor.Comparison && !slices.Contains(writes, o.source) {
			writes, operands = append(writes, o.source), slices.Concat(operands, o.source.operands)
		}
	}
	slices.SortFunc(writes, func(a, b *write) int { return a.time - b.time })
	return writes
}

// miscount reports a column that is right on the board, and wrong in the output.
func (s *study) miscount(column, printed int) *claim {
	numbers := s.printedNumbers()
	if len(numbers) != engine.Size {
		return s.misprint()
	}
	number, right := numbers[column], s.Solve()[column]
	writes := ancestry(number.arguments[0])
	since := span{0, number.time}
	if len(writes) > 0 {
		since.start = writes[0].time
	}
	if column > 0 && len(writes) > 0 {
		earlier := ancestry(numbers[column-1].arguments[0])
		// Its counter goes on from the last column's, and so is never set back.
		if n := len(earlier); n > 1 && slices.Contains(writes, earlier[n-1]) && earlier[n-1].name() != "" && !earlier[n-1].object.isArray() {
			last := writes[len(writes)-1]
			return s.claim(number.time, fact.Of("cause.count.not-reset", column+1, right, printed, earlier[n-1].name()), writes[0].site.Line, last.site.Line, number.site.Line)
		}
	}

	looks := s.looks(since)
	if len(looks) == 0 {
		return s.claim(number.time, fact.Of(fact.Miscounted, column+1, right, printed), number.site.Line)
	}
	look := looks[len(looks)-1]
	if copied := look.origin(s.board.isRead); copied == nil && look.object != s.board.object && (look.source == nil || s.countsElsewhere()) && look.name() != "" {
		input, v := s.inputs[1], look.object.variable
		lines := []int{look.site.Line, input.site.Line}
		if own := s.board.object.variable; own != nil {
			lines = append(lines, own.Line)
		}
		return s.claim(number.time, fact.Of(fact.CountedElsewhere, input.site.Line, look.site.Line, v.Name, v.Line), lines...)
	}
	lines := []int{look.site.Line}
	if loops := look.loops(); len(loops) > 0 {
		lines = slices.Concat(lines, s.meddlers(loops[0]), []int{loops[0].line})
	}
	for _, w := range writes { // It may start from the wrong number.
		if len(w.operands) == 0 && w.value != 0 && w.value != engine.Size {
			lines = append(lines, w.site.Line)
		}
	}
	lines = append(lines, number.site.Line)
	final := s.board.values(s.finish()).Column(column)
	if fallen, _ := engine.Fall(final); fallen != final && 0 <= printed && printed < right && final[printed] != 0 {
		return s.claim(number.time, fact.Of(fact.HolesNotCounted, column+1, right, printed), lines...)
	}
	if changes := s.board.changes; len(changes) > 0 && look.time < changes[len(changes)-1].time && s.board.values(look.time).Spaces()[column] == printed {
		return s.claim(look.time, fact.Of("cause.count.too-early", column+1, right, printed), lines...)
	}
	return s.claim(number.time, fact.Of(fact.Miscounted, column+1, right, printed), lines...)
}

// looks returns the reads of arrays that are compared during a span, in order.
func (s *study) looks(during span) (reads []*read) {
	add := func(operands []operand) {
		for _, o := range operands {
			if during.has(o.time) && o.use == monitor.Comparison && o.origin((*read).isOfArray) != nil {
				reads = append(reads, o.read)
			}
		}
	}
	for _, b := range s.branches {
		add(b.operands)
	}
	for _, w := range s.writes {
		add(w.operands)
	}
	slices.SortFunc(reads, func(a, b *read) int { return a.time - b.time })
	return reads
}

// cutShort reports a tile that is stored in a type too small for it.
func (s *study) cutShort() *claim {
	for _, w := range s.writes {
		if w.object == nil || w.object.variable == nil || w.object.width() > 2 || len(w.operands) != 1 {
			continue
		}
		if o, v := w.operands[0], w.object.variable; o.use == monitor.Copy && o.tile != nil && o.value != w.value && (o.value-w.value)%(1<<(8*w.object.width())) == 0 {
			return s.claim(w.time, fact.Of("cause.value.cut", w.site.Line, o.value, w.value, v.Name, v.Line), w.site.Line, v.Line).wrote(w)
		}
	}
	return nil
}
