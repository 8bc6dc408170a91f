package catalogue

import "slide2048/internal/examine/report"

// sortsTiles brings the spaces of a column to one end by sorting it. The edit asks only whether the smaller of two cells is empty.
var sortsTiles = Mistake{"sorts-tiles", OneToken, func(s *search) {
	for _, test := range s.Instructions() {
		if !isComparison(test) || !loadsACell(test.Source(0)) || !loadsACell(test.Source(1)) {
			continue
		}
		smaller, isBySize := map[relation]int{less: 0, greater: 1}[relationOf(test)&^equal]
		if isBySize {
			on := s.NewSwitch()
			test.Replace(on, "i1", test.Prepare("icmp eq i32 %s, 0", test.Operands[smaller].Value))
			e := s.offer(on, say("fix.sorts.by-size", line(test.Line())))
			e.Stage, e.IsInTheText = report.Falls, true
		}
	}
}}

// callsSort is the same with the sort of C++. A third argument is taken to turn the order round.
var callsSort = textMistake{sortsTiles.ID, func(s *textSearch) {
	for call := range s.Tokens {
		if !s.Match(call, "sort", "(") || s.isAnyOf(call-1, ".", "void") {
			continue
		}
		afterTheRange, end := s.next(s.next(call+2, ",")+1, ","), s.closing(call+1)
		made := changes{call: "stable_partition", end: ", [](int tile) { return tile == 0; })"}
		for i := afterTheRange; i < end; i++ {
			made[i], made[end] = "", ", [](int tile) { return tile != 0; })"
		}
		s.offer(made, say("fix.sorts.call", s.lineOf(call)))
	}
}}
