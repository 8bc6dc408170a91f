package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// sortsTiles brings the spaces of a column to one end by sorting it. The edit asks only whether the smaller of two cells is empty.
var sortsTiles = Mistake{"sorts-tiles", OneToken, func(s *search) {
	for _, test := range s.Instructions() {
		if !isComparison(test) || !comparesTwoCells(test) {
			continue
		}
		smaller, isBySize := map[relation]int{less: 0, greater: 1}[relationOf(test)&^equal]
		if isBySize {
			on := s.NewSwitch()
			test.Replace(on, "i1", test.Prepare("icmp eq %s %s, 0", test.NumberType(0), test.Operands[smaller].Value))
			e := s.offer(on, say("fix.sorts.by-size", line(test.Line())))
			e.Stage, e.IsInTheText = report.Falls, true
		}
	}
}}

// comparesTwoCells asks for two of one array.
func comparesTwoCells(test *edit.Instruction) bool {
	left, right := test.Source(0), test.Source(1)
	return loadsACell(left) && loadsACell(right) && left.Array() != nil && left.Array() == right.Array()
}

// callsSort is the same with the sort of C++. A third argument is taken to turn the order round.
var callsSort = textMistake{sortsTiles.ID, func(s *textSearch) {
	isTheirOwn := slices.ContainsFunc(s.definitions, func(name int) bool { return s.Match(name, "sort") })
	for call := range s.Tokens {
		if isTheirOwn || !s.Match(call, "sort", "(") || s.Match(call-1, ".") {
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
