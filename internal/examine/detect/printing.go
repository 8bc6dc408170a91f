package detect

import (
	"math/bits"
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// Misprint adds the lines that count or print to what an output shows by itself.
func Misprint(stage report.Stage, run *record.Run, advice []fact.Fact) diagnosis.Candidate {
	c := &claim{diagnosis.Candidate{Facts: ofOneColumn(advice)}}
	if len(run.Prints) == 0 {
		return c.at(len(run.Events)).Candidate
	}
	s := study{Run: run}
	if numbers := s.printedNumbers(); len(numbers) == engine.Size && isOneNumber(run.Output) {
		return say("advice.run-together").on(numbers[0].Line()).at(numbers[0].Time).Candidate
	}
	if count, isWrong := s.wrongCount(run.Solve()); isWrong && stage == report.Counts {
		return c.on(count.lines()...).at(count.number.Time).Candidate
	}
	suspects := where(run.Prints, func(p *record.Print) bool { return strings.Trim(p.Text, "0123456789 \t\r\n") != "" })
	if len(suspects) == 0 {
		suspects = run.Prints
	}
	first := suspects[0]
	if len(judge.Numbers(run.Output)) != engine.Size {
		c.on(innermostLoop(first.Moment))
	}
	for _, p := range suspects {
		c.on(p.Line())
	}
	return c.at(first.Time).Candidate
}

// isOneNumber reports whether an output is digits and signs, with no space between them.
func isOneNumber(output string) bool {
	return len(strings.Fields(output)) == 1 && strings.Trim(output, "-0123456789\r\n") == ""
}

// ofOneColumn leaves out what is said of any wrong column but the first.
func ofOneColumn(advice []fact.Fact) []fact.Fact {
	return slices.CompactFunc(slices.Clone(advice), func(a, b fact.Fact) bool { return a.Kind == b.Kind })
}

// A printedNumber is one argument of a print.
type printedNumber struct {
	record.Moment
	operands []record.Operand
}

func (s study) printedNumbers() (numbers []printedNumber) {
	for _, p := range s.Prints {
		for _, argument := range p.Arguments {
			if slices.ContainsFunc(argument, func(o record.Operand) bool { return isNumber(o.Read) }) {
				numbers = append(numbers, printedNumber{p.Moment, argument})
			}
		}
	}
	return numbers
}

// Extra tells of the lines that ExtraPrints has found, which may be all that is wrong.
func Extra(lines []int, isAll bool) diagnosis.Candidate {
	c := say("cause.extra.line", line(lines[0]))
	if len(lines) > 1 {
		c = say("cause.extra.lines", line(lines[0]), len(lines)-1)
	}
	if isAll {
		c.Facts = append(c.Facts, fact.Of("cause.extra.only"))
	}
	return c.on(lines...).Candidate
}

// ExtraPrints returns the lines without which a run would print four counts
// and nothing else, or nil if there are none such.
func ExtraPrints(run *record.Run) []int {
	const mostLines = 10
	var lines []int
	for _, p := range run.Prints {
		if !slices.Contains(lines, p.Line()) {
			lines = append(lines, p.Line())
		}
	}
	if run.IsCut() || len(lines) > mostLines {
		return nil
	}
	// Each bit of a choice leaves out a line. Of equal ones the lowest wins, which keeps the later prints.
	leavesOut := func(choice, line int) bool { return choice>>slices.Index(lines, line)&1 == 1 }
	best, bestScore := 0, 0
	for choice := range 1 << len(lines) {
		var kept strings.Builder
		for _, p := range run.Prints {
			if !leavesOut(choice, p.Line()) {
				kept.WriteString(strings.ReplaceAll(p.Text, "/n", "\n")) // That line is needed, and only misspelled.
			}
		}
		if score := likeness(kept.String(), run.Case)*mostLines - bits.OnesCount(uint(choice)); score > bestScore {
			best, bestScore = choice, score
		}
	}
	return where(lines, func(line int) bool { return leavesOut(best, line) })
}

// likeness is 0 for an output that is not four counts, and highest for the answer.
func likeness(output string, c judge.Case) (score int) {
	counts, isCounts := judge.ParseCounts(output)
	for i, holds := range []bool{true, judge.Compare(counts, output) == judge.Accepted, counts == c.Solve()} {
		if isCounts && holds {
			score += 1 << i
		}
	}
	return score
}
