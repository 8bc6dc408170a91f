package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
)

// wrongCell leaves a merged tile in the other cell of its pair.
var wrongCell = Mistake{"wrong-cell", Rearranges, func(s *search) {
	for _, test := range s.Statements() {
		if on := s.NewSwitch(); mergeIntoTheOtherCell(on, test) {
			s.offer(on, say("fix.wrong-cell", line(test.Blocks[0].Statements[0].Line))).Stage = report.Merges
		}
	}
}}

// mergeIntoTheOtherCell reports false, and does nothing, unless a statement is an if that sets the two cells which it tests.
func mergeIntoTheOtherCell(on monitor.Switch, test *edit.Statement) bool {
	if test.Kind != edit.If || !test.Blocks[0].ComesToItsEnd() {
		return false
	}
	pair := cellsSetIn(test.Blocks[0])
	if len(pair) != 2 || pair[0].Type != pair[1].Type || !areAllIn(pair, edit.Cells(test.Test)) {
		return false
	}
	exchange(test.Blocks[0].End().When(on), pair[0], pair[1])
	return true
}

func cellsSetIn(b *edit.Block) []edit.Place {
	var stores []*edit.Instruction
	for _, statement := range b.Statements {
		for _, in := range statement.Code {
			if in.Op == "store" {
				stores = append(stores, in)
			}
		}
	}
	return edit.Cells(stores)
}

func areAllIn(some, all []edit.Place) bool {
	return !slices.ContainsFunc(some, func(p edit.Place) bool { return !slices.ContainsFunc(all, p.Is) })
}

func exchange(code *edit.Code, a, b edit.Place) {
	valueOfA, valueOfB := code.Load(a), code.Load(b)
	code.Store(valueOfB, a)
	code.Store(valueOfA, b)
}
