package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// outsideBraces moves the statements after an if or a loop into it, or the one before it.
var outsideBraces = Mistake{"outside-braces", Rearranges, func(s *search) {
	const most = 4 // statements
	for _, owner := range s.Statements() {
		for _, b := range owner.Blocks {
			var moved []*edit.Statement
			for next := firstBelow(s, owner); next != nil && len(moved) < most; next = next.Next() {
				moved = append(moved, next)
				if on := s.NewSwitch(); isWorthMoving(s, b, moved) && edit.Move(on, b.End(), moved...) {
					fix, isInTheText := aboutOutside(s, b, moved)
					e := s.offer(on, fix)
					e.IsInTheText, e.Heads = isInTheText || isWaitedFor(next, owner), headsOf(b)
				}
			}
			before := owner.Previous()
			if before == nil || before.Kind != edit.Plain {
				continue
			}
			isRepeated := owner.Kind == edit.Loop && before.Callee() != nil && s.repeatsForEachCell(b.Top(), before.Callee())
			if on := s.NewSwitch(); !isRepeated && edit.Move(on, b.Top(), before) {
				e := s.offer(on, say("fix.outside."+kindOf(owner), line(before.Line), line(owner.Line)))
				e.Heads = headsOf(b)
				if before.Callee() != nil { // In each round, it can make up for a call that is missing after the loop.
					e.Reach, e.AddsACall = Adds, true
				}
			}
		}
	}
}}

// isWaitedFor reports whether a statement steps the variable that a loop waits for in vain.
func isWaitedFor(step, loop *edit.Statement) bool {
	stepped, isStepped := placeSteppedBy(step)
	return isStepped && stepped.Variable != nil && waitsInVain(loop, stepped.Variable)
}

// firstBelow returns the statement that follows an if or a loop, or nil. Where the heads around it lack
// braces too, that statement stands outside them all, and only its indentation speaks for the move.
func firstBelow(s *search, owner *edit.Statement) *edit.Statement {
	around := owner
	for around.Next() == nil && around.Block.Owner != nil {
		around = around.Block.Owner
	}
	next := around.Next()
	if next != nil && around != owner && !isIndentedUnder(s, next, owner) {
		return nil
	}
	return next
}

// isWorthMoving allows for several statements, or for a step amid the reading, only if they look as if they were inside.
func isWorthMoving(s *search, b *edit.Block, moved []*edit.Statement) bool {
	if len(b.Statements) > 0 && s.ifBeforeElse(b.Statements[0]) != nil { // That else has no braces to move something into.
		return false
	}
	last := moved[len(moved)-1]
	isFarFetched := len(moved) > 1 || isAStep(last) && readsInput(b.Owner)
	return !isFarFetched || looksInside(s, last, b.Owner)
}

func looksInside(s *search, statement, owner *edit.Statement) bool {
	return isIndentedUnder(s, statement, owner) || statement.Line == owner.Line
}

// isIndentedUnder reports false where only the head is out of line, as a pasted one often is.
func isIndentedUnder(s *search, statement, owner *edit.Statement) bool {
	indent, first := s.indentOf(statement.Line), owner.Block.Statements[0]
	isInLine := owner.Block.Line() < first.Line && first.Line < owner.Line && s.indentOf(first.Line) == indent
	return indent > s.indentOf(owner.Line) && !isInLine
}

func aboutOutside(s *search, b *edit.Block, moved []*edit.Statement) (_ report.Fix, isInTheText bool) {
	owner, first := b.Owner, moved[0]
	kind, head := kindOf(owner), line(s.startOf(b))
	if b != owner.Blocks[0] {
		kind = "else"
	}
	switch {
	case len(b.Statements) == 0 && s.tokensOn(owner.Line).Find(")", ";") >= 0:
		return say("fix.semicolon."+kindOf(owner), line(owner.Line)), true
	case looksInside(s, first, owner) && first.Line > owner.Line:
		return say("fix.indented."+kind, line(first.Line), head), true
	case first.Line == int(head):
		return say("fix.outside.on-a-line", head), false
	}
	return say("fix.outside."+kind, line(first.Line), head), false
}

// jumpOutsideBraces is the same for a break or a continue with code after it, or a break that ends every round of a loop.
// That code, or the loop's step, is never reached, and the IR has none of it.
var jumpOutsideBraces = textMistake{outsideBraces.ID, func(s *textSearch) {
	var endsOfLoops []int // whose step only the end of their body leads to
	for head := range s.Tokens {
		if !s.Match(head, "if", "(") && !s.Match(head, "for", "(") {
			continue
		}
		body := s.closing(head+1) + 1
		if s.Match(head, "for") {
			if end := s.endOfBody(body); end > body && end <= len(s.Tokens) && s.Tokens[body:end].Find("continue") < 0 {
				endsOfLoops = append(endsOfLoops, end)
			}
			continue
		}
		jump := s.endOfBody(body) + 1
		hidesCode := s.isAnyOf(jump, "break", "continue") && !s.isAnyOf(jump+2, "}", "case", "default")
		if hidesCode || s.Match(jump, "break") && slices.Contains(endsOfLoops, jump+2) {
			s.offer(changes{body - 1: ") {", jump + 1: "; }"}, say("fix.outside.if", s.lineOf(jump), s.lineOf(head)))
		}
	}
}}
