package catalogue

import "slide2048/internal/examine/edit"

// notTested marks a merged tile in an array, and never looks at the mark. The edit lets the if fail where that is set.
var notTested = Mistake{"not-tested", AddsATerm, func(s *search) {
	for _, test := range s.Statements() {
		if test.Kind != edit.If || otherwiseOf(test) == nil {
			continue
		}
		for _, marking := range test.Blocks[0].Statements {
			if mark, isSet := cellSetTo("1", marking); isSet && mark.IsInSight(test.Before()) && s.isOnlyWritten(mark.Array) {
				tryTesting(s, test, mark)
			}
		}
	}
}}

// tryTesting looks at the mark only where the condition has held, since that may be what keeps its index inside the array.
func tryTesting(s *search, test *edit.Statement, mark edit.Place) {
	on := s.NewSwitch()
	code := test.Blocks[0].Top().When(on)
	code.GoToIf(code.IsSet(mark), otherwiseOf(test))
	s.offer(on, say("fix.not-tested", line(test.Line), mark.Array.Name)).IsInTheText = true
}

// otherwiseOf returns where a run goes on when the test of an if or a loop fails, or nil.
func otherwiseOf(s *edit.Statement) *edit.Gap {
	if s.Kind == edit.If && len(s.Blocks) > 1 {
		return s.Blocks[1].Top()
	}
	return s.After()
}
