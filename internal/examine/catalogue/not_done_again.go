package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// notDoneAgain is a search whose result has gone stale, or a second tile that is not taken from its list.
// The edit copies the statement to another place.
var notDoneAgain = Mistake{"not-done-again", Adds, func(s *search) {
	for _, step := range s.Statements() {
		if !storesAResult(step) && !isALibraryCall(step) {
			continue
		}
		for _, g := range gapsFor(step) {
			if g.CanTake(step) {
				on := s.NewSwitch()
				g.When(on).Copy(step)
				s.offerAt(g, on, say("fix.not-done-again", line(step.Line)))
			}
		}
	}
}}

// storesAResult reports whether a statement sets a variable to what one of the student's functions returns.
func storesAResult(step *edit.Statement) bool {
	return variableSetBy(step) != nil && step.Callee() != nil
}

// isALibraryCall reports one such as pop or memset, but none that reads or prints.
func isALibraryCall(step *edit.Statement) bool {
	isACall := step.Kind == edit.Plain && step.Last().Op == "call" && step.Callee() == nil
	return isACall && step.IsMovable() && !slices.ContainsFunc(step.Code, (*edit.Instruction).IsInputOrOutput)
}

// gapsFor returns where a copy may be missing. For a call of the library's, that is anywhere in its loop.
func gapsFor(step *edit.Statement) (gaps []*edit.Gap) {
	gaps = gapsAfter(step)
	if loop := step.Block.Loop(); loop != nil && isALibraryCall(step) {
		for _, other := range loop.Blocks[0].All() {
			if g := other.After(); other.Kind == edit.Plain && other != step && !slices.Contains(gaps, g) {
				gaps = append(gaps, g)
			}
		}
	}
	return gaps
}

// gapsAfter returns the ends of the blocks that follow a statement within its own.
func gapsAfter(step *edit.Statement) (gaps []*edit.Gap) {
	all := step.Block.All()
	for _, later := range all[slices.Index(all, step):] {
		for _, b := range later.Blocks {
			if b.ComesToItsEnd() {
				gaps = append(gaps, b.End())
			}
		}
	}
	return gaps
}
