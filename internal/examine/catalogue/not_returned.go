package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// notReturned is a function of C that works out a number, and then ends without a return. The edit returns one of its variables.
var notReturned = Mistake{"not-returned", Rearranges, func(s *search) {
	for _, f := range s.Functions {
		end := endWithoutAReturn(s, f)
		if end == nil {
			continue
		}
		for _, v := range end.Variables() {
			if v.Type == f.Result && !v.IsGlobal() && !slices.Contains(f.Parameters, v) {
				on := s.NewSwitch()
				end.When(on).CopyInt(v.Address, resultsAddress)
				s.offerAt(end, on, say("fix.not-returned", f.Name))
			}
		}
	}
}}

// endWithoutAReturn returns the last gap of a function that is to give an int, if a run comes there; or nil.
func endWithoutAReturn(s *search, f *edit.Function) *edit.Gap {
	gaps := f.Body.Gaps()
	keepsAResult := slices.ContainsFunc(s.Instructions(), func(in *edit.Instruction) bool {
		return in.Statement.Block.Function == f && isOfTheResult(in)
	})
	if f.Name == "main" || f.Result != "i32" || !keepsAResult || len(gaps) == 0 {
		return nil
	}
	last := gaps[len(gaps)-1]
	if last.Next != nil && !isOfTheResult(last.Next.Code[0]) {
		return nil
	}
	return last
}
