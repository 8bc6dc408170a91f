package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// insideBraces moves the last statements of an if or a loop to after it, or its first to before it.
var insideBraces = Mistake{"inside-braces", Rearranges, func(s *search) {
	const most = 3 // statements
	for _, b := range s.Blocks() {
		if b.Owner == nil || len(b.Statements) == 0 {
			continue
		}
		try := func(to *edit.Gap, moved ...*edit.Statement) {
			if on := s.NewSwitch(); edit.Move(on, to, moved...) {
				e := s.offer(on, say("fix.inside."+kindOf(b.Owner), line(moved[0].Line), line(b.Owner.Line)))
				e.IsInTheText, e.Heads = isIndented(s, b) && !looksInside(s, moved[0], b.Owner), headsOf(to.Block)
				e.MayEndTheTrouble = len(moved) == 1 && b.Owner.Kind == edit.If && stepsTheLoop(moved[0])
			}
		}
		// All of a loop's body is no part of it to move.
		for first := len(b.Statements) - 1; first >= max(1, len(b.Statements)-most); first-- {
			try(b.Owner.After(), b.Statements[first:]...)
		}
		if outer := b.Owner.Block; outer.Owner != nil && b.Owner.Next() == nil && len(b.Statements) > 1 { // Both } have come too late.
			tryAfterBoth(s, b.Statements[len(b.Statements)-1], outer.Owner)
		}
		if len(b.Statements) > 1 && b.Statements[0].Kind == edit.Plain {
			try(b.Owner.Before(), b.Statements[0])
		}
	}
}}

// isIndented reports whether any statement of a block looks as if it were inside. In a program without indentation, none does.
func isIndented(s *search, b *edit.Block) bool {
	return slices.ContainsFunc(b.Statements, func(statement *edit.Statement) bool { return isIndentedUnder(s, statement, b.Owner) })
}

// tryAfterBoth moves a print out of two blocks at once.
func tryAfterBoth(s *search, moved, outer *edit.Statement) {
	if on := s.NewSwitch(); moved.Prints() && edit.Move(on, outer.After(), moved) {
		s.offer(on, say("fix.inside."+kindOf(outer), line(moved.Line), line(outer.Line))).Heads = headsOf(outer.Block)
	}
}

// stepsTheLoop reports whether a statement changes the variable that the test of its loop starts with.
func stepsTheLoop(statement *edit.Statement) bool {
	loop := statement.Block.Loop()
	if loop == nil {
		return false
	}
	tested := firstVariableIn(loop.Test)
	return tested != nil && stores(statement.Code, tested)
}
