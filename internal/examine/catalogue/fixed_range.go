package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// fixedRange is an inner loop that takes the whole column, and should take only the cells above or below the outer loop's.
var fixedRange = Mistake{"fixed-range", Adds, func(s *search) {
	for _, loop := range s.Loops() {
		if loop.Block.Loop() == nil {
			continue
		}
		inner, counts := headOf(loop)
		outer, outerCounts := headOf(loop.Block.Loop())
		if !counts || !outerCounts || reads(slices.Concat(loop.Start, loop.Test), outer.counter) {
			continue
		}
		if inner.start != nil {
			tryGoingBy(s, outer.counter, inner.start, 0, say("fix.fixed-range.start", line(loop.Line), outer.counter.Name))
		}
		tryGoingBy(s, outer.counter, inner.test, 1-inner.side, say("fix.fixed-range.end", line(loop.Line), outer.counter.Name))
	}
}}

// tryGoingBy puts a counter, or the number before or after it, in the place of a constant.
func tryGoingBy(s *search, counter *edit.Variable, in *edit.Instruction, operand int, fix report.Fix) {
	if in.Source(operand) != nil {
		return
	}
	on := s.NewSwitch()
	near := in.Prepare("call i32 @__m_offset(i32 %d, i32 %s)", on.Point, in.Prepare("load i32, ptr %s", counter.Address))
	in.ReplaceOperand(on, operand, near)
	for _, by := range []int{0, -1, 1} {
		s.offer(variant(on, by), fix)
	}
}
