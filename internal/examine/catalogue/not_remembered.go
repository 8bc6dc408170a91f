package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// notRemembered holds each tile against the last one that was placed, also if that has just been merged.
// The edit lets the test fail once after each merge.
var notRemembered = Mistake{"not-remembered", Adds, func(s *search) {
	for _, test := range s.Statements() {
		if test.Kind != edit.If || otherwiseOf(test) == nil || !slices.ContainsFunc(test.Test, s.looksForAPair) || s.hasAFlag(test) {
			continue
		}
		for loop := test.Block.Loop(); loop != nil; loop = loop.Block.Loop() { // Any of them may be the one along a column.
			tryRemembering(s, test, loop)
		}
	}
}}

// hasAFlag reports whether an if tests one or sets one. The student then means to remember, and the mistake is in how.
func (s *search) hasAFlag(test *edit.Statement) bool {
	isTested := func(in *edit.Instruction) bool {
		return in.Variable() != nil && s.isFlag(in.Variable()) || loadsACell(in) && s.staysZero(in.Array())
	}
	isSet := func(in *edit.Instruction) bool { return in.Op == "store" && in.Operands[0].Value == "1" }
	return slices.ContainsFunc(test.Test, isTested) || slices.ContainsFunc(test.Code, isSet)
}

func tryRemembering(s *search, test, loop *edit.Statement) {
	on, hasMerged, hadMerged := s.NewSwitch(), s.NewNumber(), s.NewNumber()
	loop.Before().When(on).Do("store i32 0, ptr %s", hasMerged)
	before := test.Before().When(on)
	before.CopyInt(hasMerged, hadMerged)
	before.Do("store i32 0, ptr %s", hasMerged)
	merging := test.Blocks[0].Top().When(on)
	merging.GoToIf(merging.Compute("icmp ne i32 %s, 0", merging.LoadInt(hadMerged)), otherwiseOf(test))
	merging.Do("store i32 1, ptr %s", hasMerged)
	s.offer(on, say("fix.not-remembered", line(test.Line))).Stage = report.Merges
}
