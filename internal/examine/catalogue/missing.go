package catalogue

import (
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
)

// This file says where a missing statement belongs.

// offerAt is offer for something that is missing in a gap. It adds where that belongs.
func (s *search) offerAt(g *edit.Gap, on monitor.Switch, fix report.Fix) *Edit {
	where, isKnown := s.places[g]
	if !isKnown { // A gap has dozens of edits.
		where = s.placeOf(g)
		s.places[g] = where
	}
	e := s.offer(on, report.Fix{Facts: append(fix.Facts, where.Facts...), Lines: report.Joined(where.Lines[:1], fix.Lines, where.Lines)})
	e.Heads, e.FillsABlock = headsOf(g.Block), isEmpty(g.Block)
	return e
}

// isEmpty takes no notice of the bare return that Clang gives a function at its }.
func isEmpty(b *edit.Block) bool {
	return !slices.ContainsFunc(b.Statements, func(s *edit.Statement) bool { return s.Code[0].Op != "ret" })
}

// placeOf returns the sentences on where a gap is.
func (s *search) placeOf(g *edit.Gap) (where report.Fix) {
	before := g.Previous
	for before != nil && before.Line == 0 { // The end of an else whose if jumps away.
		before = before.Previous()
	}
	switch {
	case before == nil:
		where = say("fix.belongs.at-the-top", line(s.startOf(g.Block)))
	case len(before.Blocks) > 0 && s.endOf(before) > before.Line:
		where = say("fix.belongs.after-the-"+kindOf(before), line(s.endOf(before)), line(before.Line))
	default:
		where = say("fix.belongs.after", line(before.Line))
	}
	if s.lacksBraces(g.Block) {
		return then(where, say("fix.needs-braces."+kindOf(g.Block.Owner)))
	}
	return where
}

// lacksBraces reports whether a block has room for just the one statement that it holds.
func (s *search) lacksBraces(b *edit.Block) bool {
	if b.Owner == nil || len(b.Statements) != 1 {
		return false
	}
	head, first := s.startOf(b), b.Statements[0].Line
	for at := head; at < first; at++ {
		if s.tokensOn(at).Find("{") >= 0 {
			return false
		}
	}
	brace := s.tokensOn(first).Find("{") // On a later line than the head, one further right is the statement's own.
	return head <= first && (brace < 0 || brace > 0 && head < first)
}

// startOf returns the line that starts a block. The IR does not have that of an else.
func (s *search) startOf(b *edit.Block) int {
	if b.Owner == nil || b == b.Owner.Blocks[0] {
		return b.Line()
	}
	last := s.endOf(b.Owner)
	if len(b.Statements) > 0 {
		last = b.Statements[0].Line
	}
	for at := last; at > b.Line(); at-- {
		if s.tokensOn(at).Find("else") >= 0 {
			return at
		}
	}
	return b.Line()
}

// endOf returns the line on which an if or a loop ends. The IR does not have that of its last }.
func (s *search) endOf(statement *edit.Statement) int {
	open := 0
	for at := statement.Line; 0 < at && at <= len(s.code); at++ {
		code := s.code[at-1]
		if at == statement.Line { // as in } else if
			code = strings.TrimLeft(code, " }")
		}
		open += strings.Count(code, "{") - strings.Count(code, "}")
		goesOn := endsWithAnEmptyBlock(statement) && slices.Contains([]string{"{", "else"}, s.firstTokenBelow(at))
		if open <= 0 && at >= statement.LastLine() && !goesOn {
			return at
		}
	}
	return statement.LastLine()
}

// endsWithAnEmptyBlock reports whether some of a statement's text follows the last line that the IR has of it.
func endsWithAnEmptyBlock(statement *edit.Statement) bool {
	if len(statement.Blocks) == 0 {
		return false
	}
	inside := statement.Blocks[len(statement.Blocks)-1].Statements
	return len(inside) == 0 || endsWithAnEmptyBlock(inside[len(inside)-1])
}

func (s *search) firstTokenBelow(number int) string {
	for at := number + 1; at <= len(s.code); at++ {
		if tokens := s.tokensOn(at); len(tokens) > 0 {
			return tokens[0].Text
		}
	}
	return ""
}
