package detect

import (
	"cmp"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A count is a printed number that is not that of the program's own board.
type count struct {
	study
	column, printed, spaces int

	number  printedNumber
	earlier []printedNumber
	writes  []*record.Write // the writes that the count is computed from
	looks   []*record.Read  // the reads of arrays while it was computed
}

// miscount explains the first such number.
func (s study) miscount() *claim {
	if s.board == nil {
		return nil
	}
	c, isFound := s.wrongCount(s.board.Last().Spaces())
	if !isFound {
		return nil
	}
	found := cmp.Or(c.notReset(), c.alongARow(), c.otherwise())
	found.Scene.Column = c.column + 1
	return found
}

// wrongCount follows back the first printed count that is not the one wanted.
func (s study) wrongCount(want engine.Counts) (c count, isFound bool) {
	printed, hasCounts := judge.FindCounts(s.Output)
	numbers := s.printedNumbers()
	if !hasCounts || len(numbers) < engine.Size || printed == want {
		return c, false
	}
	numbers = numbers[len(numbers)-engine.Size:]
	column := 0
	for printed[column] == want[column] {
		column++
	}
	c = count{study: s, column: column, printed: printed[column], spaces: want[column], number: numbers[column], earlier: numbers[:column]}
	c.writes = ancestry(c.number.operands)
	c.looks = c.findLooks()
	return c, true
}

// ancestry returns the writes that a number is computed from, the earliest first.
func ancestry(operands []record.Operand) (writes []*record.Write) {
	const most = 1000
	for len(operands) > 0 && len(writes) < most {
		o := operands[0]
		operands = operands[1:]
		if o.Source != nil && o.Use != monitor.Comparison && !slices.Contains(writes, o.Source) {
			writes = append(writes, o.Source)
			operands = slices.Concat(operands, o.Source.Operands)
		}
	}
	slices.SortFunc(writes, func(a, b *record.Write) int { return a.Time - b.Time })
	return writes
}

// findLooks returns the reads of arrays that are compared on the way to the number, in order.
func (c count) findLooks() (reads []*record.Read) {
	during := record.Span{End: c.number.Time}
	if len(c.writes) > 0 {
		during.Start = c.writes[0].Time
	} else if len(c.earlier) > 0 {
		during.Start = c.earlier[len(c.earlier)-1].Time
	}
	var operands []record.Operand
	for _, b := range c.Branches {
		operands = append(operands, b.Operands...)
	}
	for _, w := range c.Writes {
		operands = append(operands, w.Operands...)
	}
	for _, o := range operands {
		if during.Has(o.Time) && o.Use == monitor.Comparison && o.Origin((*record.Read).IsOfArray) != nil {
			reads = append(reads, o.Read)
		}
	}
	slices.SortFunc(reads, func(a, b *record.Read) int { return a.Time - b.Time })
	return reads
}

// notReset reports a counter that goes on from the column before.
func (c count) notReset() *claim {
	if len(c.earlier) == 0 {
		return nil
	}
	before := ancestry(c.earlier[len(c.earlier)-1].operands)
	if len(before) < 2 {
		return nil
	}
	carried := before[len(before)-1]
	if !slices.Contains(c.writes, carried) || carried.Name() == "" || carried.IsOfArray() || !isSum(c.writes, carried) {
		return nil
	}
	start, last := c.writes[0], c.writes[len(c.writes)-1]
	found := say("cause.count.not-reset", c.column+1, c.spaces, c.printed, carried.Name())
	return found.on(start.Line(), last.Line(), c.number.Line()).at(c.number.Time)
}

// isSum tells a counter from a loop's index, which goes on from column to column too.
func isSum(writes []*record.Write, counter *record.Write) bool {
	return slices.ContainsFunc(writes, func(w *record.Write) bool {
		return w.Address == counter.Address && len(w.Operands) > 0 && w.Line() != innermostLoop(w.Moment)
	})
}

// alongARow reports a column's count that is made from the cells of one row.
func (c count) alongARow() *claim {
	cells := where(c.looks, c.board.IsRead)
	if len(cells) < engine.Size || !c.printsItsRows() {
		return nil
	}
	for i, r := range cells[:engine.Size] {
		row, _, _ := c.board.Cell(r.Address)
		isRepeated := slices.ContainsFunc(cells[:i], func(other *record.Read) bool { return other.Address == r.Address })
		if row != c.column || isRepeated {
			return nil
		}
	}
	input, look := c.Inputs[1].Line(), cells[0].Line()
	return say(fact.CountedAcross, line(look), c.column+1, line(input)).on(look, input).at(c.number.Time)
}

// printsItsRows reports whether the numbers printed are the spaces of the board's rows.
func (c count) printsItsRows() bool {
	printed, _ := judge.FindCounts(c.Output)
	var turned engine.Board
	for i, row := range c.board.Last() {
		turned = turned.WithColumn(i, row)
	}
	return printed == turned.Spaces()
}

// otherwise says only that the number is not the board's.
func (c count) otherwise() *claim {
	return say("cause.count.wrong", c.column+1, c.spaces, c.printed).on(c.lines()...).at(c.number.Time)
}

// lines returns those that make the number: its test, that test's loop, and what sets and prints it.
func (c count) lines() (lines []int) {
	if c.startsAmiss() {
		lines = append(lines, c.writes[0].Line())
	}
	if len(c.looks) > 0 {
		look := c.looks[len(c.looks)-1]
		lines = append(lines, look.Line())
		if loops := look.Loops(); len(loops) > 0 {
			lines = slices.Concat(lines, c.meddlers(loops[0]), []int{loops[0].Line})
		}
	}
	for _, w := range slices.Backward(c.writes) {
		lines = append(lines, w.Line())
	}
	return append(lines, c.number.Line())
}

// startsAmiss reports whether the number is as far off as its counter's first value is from 0.
func (c count) startsAmiss() bool {
	return len(c.writes) > 0 && len(c.writes[0].Operands) == 0 && c.writes[0].Value == c.printed-c.spaces
}
