package catalogue

import "slide2048/internal/examine/edit"

// leftByALoop is a while loop that goes on counting where the loop before it has stopped.
var leftByALoop = Mistake{notAfresh.ID, Rearranges, func(s *search) {
	for _, loop := range s.Loops() {
		h, counts := headOf(loop)
		if !counts || h.start != nil {
			continue
		}
		earlier := loop.Previous()
		for earlier != nil && !stores(earlier.Code, h.counter) {
			earlier = earlier.Previous()
		}
		if earlier == nil || earlier.Kind != edit.Loop {
			continue
		}
		for _, start := range []int{0, 1, 2, 3, 4} {
			on := loop.Before().Act(edit.Action{Verb: edit.Set, Target: h.counter.Place(), Number: start})
			s.offer(on, say("fix.left-by-a-loop", line(loop.Line), h.counter.Name, line(earlier.Line))).IsUsual = true
		}
	}
}}
