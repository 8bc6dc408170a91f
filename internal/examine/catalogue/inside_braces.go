package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// insideBraces moves the last statements of an if or a loop to after it, or its first to before it.
var insideBraces = Mistake{"inside-braces", Rearranges, func(s *search) {
	const most = 3 // statements
	for _, b := range s.Blocks() {
		if b.Owner == nil || len(b.Statements) == 0 {
			continue
		}
		// All of a loop's body is no part of it to move.
		last := len(b.Statements) - 1
		for first := last; first >= max(1, len(b.Statements)-most); first-- {
			tryOutside(s, b.Owner, b.Owner.After(), b.Statements[first:]...)
		}
		if outer := b.Owner.Block.Owner; outer != nil && b.Owner.Next() == nil && last > 0 && b.Statements[last].Prints() {
			tryOutside(s, outer, outer.After(), b.Statements[last]) // Both } have come too late.
		}
		if last > 0 && b.Statements[0].Kind == edit.Plain {
			tryOutside(s, b.Owner, b.Owner.Before(), b.Statements[0])
		}
	}
}}

func tryOutside(s *search, owner *edit.Statement, to *edit.Gap, moved ...*edit.Statement) {
	on, first := s.NewSwitch(), moved[0]
	if !edit.Move(on, to, moved...) {
		return
	}
	where := say("fix.goes-after")
	if to == owner.Before() {
		where = say("fix.goes-before")
	}
	fix := say("fix.inside."+kindOf(owner), line(first.Line), line(owner.Line))
	if owner.Kind == edit.Loop && slices.ContainsFunc(moved, func(s *edit.Statement) bool { return s.Kind == edit.Jump }) {
		fix = say("fix.inside.first-round", line(first.Line), line(owner.Line))
	}
	e := s.offer(on, then(fix, where, aboutTheRest(moved...)))
	e.IsInTheText, e.Heads = isIndented(s, first.Block) && !looksInside(s, first, owner), headsOf(to.Block)
	if len(moved) == 1 && owner.Kind == edit.If && stepsTheLoop(first) {
		e.MayEnd = AnEndlessRun
	}
}

// aboutTheRest says so if an edit takes more than the one line that is named.
func aboutTheRest(statements ...*edit.Statement) report.Fix {
	switch first := statements[0]; {
	case len(statements) > 1:
		return say("fix.also.the-rest")
	case first.LastLine() > first.Line:
		return say("fix.also.inside-it")
	}
	return report.Fix{}
}

// isIndented reports whether any statement of a block looks as if it were inside. In a program without indentation, none does.
func isIndented(s *search, b *edit.Block) bool {
	return slices.ContainsFunc(b.Statements, func(statement *edit.Statement) bool { return isIndentedUnder(s, statement, b.Owner) })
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
