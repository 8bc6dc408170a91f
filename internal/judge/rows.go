package judge

import (
	"slide2048/engine"
	"slide2048/internal/fact"
)

// This file checks how a case's numbers are laid out on lines. Any layout is
// fine unless the lines show rows: then each row must be whole.

// A run is the part of a case that stands on one line.
type run struct {
	first, last token
	count       int // numbers on the line, those past the end of the case too
}

func runsOf(numbers []token) []run {
	runs := make([]run, 0, 1+engine.Size)
	for _, t := range numbers {
		if len(runs) == 0 || runs[len(runs)-1].first.line != t.line {
			runs = append(runs, run{first: t, count: t.line.numbers})
		}
		runs[len(runs)-1].last = t
	}
	return runs
}

// layoutFault checks the numbers of a case, which may be incomplete. The
// first of them must be the first on its line.
func layoutFault(numbers []token) *Error {
	rows := runsOf(numbers)
	for _, row := range rows {
		if row.first.line.Column > 1 || row.first.line.continues {
			return nil // A line this long is no row.
		}
	}
	withN := rows[0].count
	if withN == boardNumbers {
		return lacksN(numbers[0])
	}
	if withN == 1 {
		rows = rows[1:]
	} else {
		rows[0].count--
	}
	if !showsRows(rows, withN == 1, len(numbers) == CaseNumbers) {
		return nil
	}
	tiles := 0
	for i, row := range rows {
		switch {
		case row.count%engine.Size == 0:
			tiles += row.count
		case i == 0 && withN == engine.Size:
			return lacksN(numbers[0])
		case i == 0 && withN > 1:
			return row.fault(fact.Of("input.n-not-alone", withN))
		default:
			return row.fault(fact.Of("input.row-length", tiles/engine.Size+1, row.count))
		}
	}
	return nil
}

// showsRows reports whether a person would take the lines for a board's rows.
func showsRows(rows []run, aloneN, complete bool) bool {
	whole, nearlyWhole := 0, 0
	for _, row := range rows[:min(len(rows), engine.Size)] {
		if row.count == engine.Size {
			whole++
		}
		if engine.Size-1 <= row.count && row.count <= engine.Size+1 {
			nearlyWhole++
		}
	}
	fourLines := len(rows) == engine.Size || len(rows) < engine.Size && !complete
	return whole >= 2 || aloneN && (nearlyWhole >= engine.Size-1 || fourLines && whole == 1)
}

// fault returns an error that covers the row.
func (r run) fault(cause fact.Fact) *Error {
	l := r.first.line
	end := r.last.end
	for _, t := range l.tokens {
		if t.kind == number {
			end = t.end
		}
	}
	return l.errorAt(r.first.start, end, cause)
}

func lacksN(first token) *Error {
	err := first.fault(fact.Of("input.no-n"))
	err.LacksN = true
	return err
}

// cutOff returns the error for a case that the text ends in.
func cutOff(numbers []token, wholeText bool) *Error {
	last, tiles := numbers[len(numbers)-1], len(numbers)-1
	switch {
	case len(numbers) == boardNumbers && wholeText && numbers[0].line.numbers == numbers[1].line.numbers:
		return lacksN(numbers[0])
	case tiles == 0:
		return last.fault(fact.Of("input.no-board", quote(last.text())))
	case tiles%engine.Size == 0:
		return last.fault(fact.Of("input.few-rows", tiles/engine.Size))
	}
	return last.fault(fact.Of("input.few-tiles", tiles))
}
