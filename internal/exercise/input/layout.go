package input

import (
	"strings"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

// This file checks how a case's numbers are laid out. Any layout is fine, as for
// scanf, unless the groups show rows or whole cases: then each must be whole.

// layoutFault checks the open case, which may be incomplete.
func (a *assembler) layoutFault() *Error {
	if a.count == 0 || a.groups[0].line.continues || a.last().line.Column > 1 {
		return nil // Its line is too long to be a row.
	}
	first := &a.groups[0]
	withN, next := len(first.tokens), 0
	if len(a.groups) > 1 {
		next = len(a.groups[1].tokens)
	}
	switch inLine, endsHere := len(first.line.data), next == 0 || next == judge.CaseNumbers; {
	case a.runsOn && withN == 1 && inLine == judge.CaseNumbers+1 && endsHere: // It is no wrapped stream.
		return group{first.line, first.line.data}.fault(fact.Of("input.line-length", inLine)).inCaseBefore()
	case a.runsOn:
		return nil
	case withN == boardNumbers:
		return a.lacksN()
	case inLine == withN && withN == boardNumbers-1 && next == judge.CaseNumbers:
		return first.fault(fact.Of("input.line-length", withN))
	case withN == engine.Size && a.inRows && (endsHere || next == 1 && a.showsRows()):
		return first.fault(fact.Of(fact.FifthRow)).inCaseBefore()
	}
	tiles := 0
	for i := range a.groups {
		g, count := &a.groups[i], len(a.groups[i].tokens)
		if i == 0 {
			count--
		}
		switch {
		case count%engine.Size == 0 || tiles >= boardNumbers:
			tiles += count
		case !a.showsRows():
			return nil
		case i == 0 && withN == engine.Size:
			return a.lacksN()
		case i == 0:
			return g.fault(fact.Of("input.n-not-alone", withN))
		case count == 1 && tiles > 0 && g.line != a.groups[i-1].line && a.goesOnAfter(i+engine.Size-1-tiles/engine.Size):
			// It is the next case's N.
			return a.groups[i-1].faultAfter(fact.Of("input.few-rows", tiles/engine.Size)).lackingARow()
		default:
			return g.fault(fact.Of("input.row-length", tiles/engine.Size+1, count))
		}
	}
	return nil
}

// goesOnAfter reports whether another row follows the group that would be the board's last.
func (a *assembler) goesOnAfter(last int) bool {
	return last+1 < len(a.groups) && len(a.groups[last+1].tokens) > 1 && len(a.groups[last+1].tokens) < boardNumbers
}

// showsRows reports whether a person would take the groups for a board's rows.
func (a *assembler) showsRows() bool {
	rows, aloneN := a.groups, len(a.groups[0].tokens) == 1
	if aloneN {
		rows = rows[1:]
	}
	whole, nearlyWhole := 0, 0
	for i, row := range rows[:min(len(rows), engine.Size)] {
		count := len(row.tokens)
		if i == 0 && !aloneN {
			count--
		}
		if count == engine.Size {
			whole++
		}
		if engine.Size-1 <= count && count <= engine.Size+1 {
			nearlyWhole++
		}
	}
	fourRows := len(rows) == engine.Size || len(rows) < engine.Size && a.count < judge.CaseNumbers
	return whole >= 2 || aloneN && (nearlyWhole >= engine.Size-1 || fourRows && whole == 1)
}

func (g group) extent() extent { return extent{g.tokens[0].start, g.tokens[len(g.tokens)-1].end} }

// fault returns an error in a group as a whole. Which of its numbers are wrong is not known.
func (g group) fault(cause fact.Fact) *Error { return g.line.faultAt(g.extent(), cause) }

// faultAfter returns an error in what should follow a group.
func (g group) faultAfter(cause fact.Fact) *Error {
	end := g.extent().end
	fault := g.line.faultAt(extent{end, end}, cause)
	fault.Place = g.line.spanOf(g.extent())
	return fault
}

func (a *assembler) lacksN() *Error {
	first := a.groups[0]
	if slip := a.heading.slipForN(); slip != nil {
		return slip
	}
	fault := first.line.faultAt(first.tokens[0].extent, fact.Of("input.no-n"))
	fault.Place, fault.LacksN = Span{}, true
	switch {
	case a.count == judge.CaseNumbers && len(a.last().tokens) == 1 &&
		len(first.tokens) > 1 && a.last().line == a.groups[len(a.groups)-2].line:
		fault.Cause = fact.Of("input.n-after-board")
	case len(first.tokens) != engine.Size && first.tokens[0].gap&afterBracket == 0:
		fault.Cause, fault.MayLackTile = fact.Of("input.sixteen"), true
	}
	return fault
}

// cutOff returns the error for a case that the text or its section ends in.
func (a *assembler) cutOff() *Error {
	last, tiles := a.last(), a.count-1
	switch {
	case a.count == boardNumbers && !a.runsOn && len(a.groups[0].tokens) == len(last.tokens):
		return a.lacksN()
	case tiles == 0:
		t := last.tokens[len(last.tokens)-1]
		return last.line.faultAt(t.extent, fact.Of("input.no-board", quote(last.line.textOf(t)))).lackingARow()
	case tiles%engine.Size == 0:
		return last.faultAfter(fact.Of("input.few-rows", tiles/engine.Size)).lackingARow()
	}
	return last.faultAfter(fact.Of("input.few-tiles", tiles))
}

// tokenFault checks the i-th token of a line's data, which is to be the place-th
// number from the start of the open case.
func (l *line) tokenFault(i, place int) *Error {
	switch t := l.data[i]; {
	case t.kind != number:
		return l.faultAt(t.extent, wordFault(place%judge.CaseNumbers, l.textOf(t)))
	case t.gap&afterEmpty != 0 && (i > 0 || l.Column > 1):
		fault := l.faultAt(t.extent, fact.Of("input.empty-cell", quote(l.textOf(t))))
		fault.Place = l.spanOf(group{l, l.data}.extent())
		return fault
	case l.isJoined(i) && l.mayBeOneNumber(i):
		whole := token{extent: extent{t.start, l.data[i+1].end}}
		return l.faultAt(whole.extent, fact.Of("input.comma", quote(l.textOf(whole))))
	}
	return nil
}

// isJoined reports whether only a comma stands between the i-th number and the next.
func (l *line) isJoined(i int) bool {
	if i < 0 || i+1 >= len(l.data) || l.data[i+1].gap != afterComma || l.data[i+1].kind != number {
		return false
	}
	between := l.text[l.data[i].end:l.data[i+1].start]
	return string(between) == "," || string(between) == "，"
}

// mayBeOneNumber reports whether that comma marks thousands, as in 1,024, or is
// the only one around, as in 2,5.
func (l *line) mayBeOneNumber(i int) bool {
	left, right := l.data[i], l.data[i+1]
	if whole := left.value*1000 + right.value; left.value > 0 && right.end-right.start >= 3 && (right.value == 0 || whole&(whole-1) == 0) {
		if digits := charset.PlainText(string(l.textOf(right))); len(digits) == 3 && !strings.ContainsAny(digits, ".+-") {
			return true
		}
	}
	return !l.isJoined(i-1) && !l.isJoined(i+1) && l.Column == 1 && !l.continues &&
		strings.Count(charset.PlainText(string(l.text)), ",") < len(l.data)-1
}
