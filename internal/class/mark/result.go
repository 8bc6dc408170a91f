package mark

import (
	"cmp"
	"strings"

	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Result is how a student stands. Unless they are waiting, it has a mark or a doubt.
type Result struct {
	Program   Program // that counts
	Index     int     // of it in the class, or -1 for a student without any
	IsWaiting bool    // for the check of a program

	Mark     float64
	HasMark  bool
	IsMended bool      // the mark is for the assistant's version
	Doubt    fact.Fact // why the row needs a look
}

// Text returns the mark, or "".
func (r Result) Text() string {
	if !r.HasMark {
		return ""
	}
	return FormatNumber(r.Mark)
}

// ResultOf returns a student's. What the assistant has typed comes before the points.
func (c *Class) ResultOf(s Student) Result {
	r := c.Proposal(s)
	if strings.TrimSpace(s.Mark) == "" {
		return r
	}
	r.Mark, r.HasMark = ParseNumber(s.Mark, c.Points.Total())
	r.IsWaiting, r.IsMended, r.Doubt = false, false, fact.Fact{}
	if !r.HasMark {
		r.Doubt = fact.Of("class.no-number", FormatNumber(c.Points.Total()))
	}
	return r
}

// Proposal returns the result that the points give.
func (c *Class) Proposal(s Student) Result {
	switch {
	case len(s.Programs) == 0:
		return Result{Program: Nothing(s.Place), Index: -1, Doubt: fact.Of("class.doubt.not-run")}
	case s.Picked > 0:
		return c.resultFor(s.Programs[s.Picked-1])
	}
	best := c.resultFor(s.Programs[0])
	for _, program := range s.Programs[1:] {
		if r := c.resultFor(program); compare(r, best) > 0 {
			best = r
		}
	}
	if best.Program.Verdict == judge.Accepted {
		return best
	}
	for _, program := range s.Programs { // Any of them may be the best.
		switch other := c.resultFor(program); {
		case other.IsWaiting:
			return other
		case best.HasMark && !other.HasMark:
			best.Doubt = fact.Of("class.doubt.other-program")
		}
	}
	return best
}

// resultFor goes by a mend only where what was handed in has no mark, so that trying things out changes none.
func (c *Class) resultFor(program int) Result {
	p := c.Programs[program]
	r := Result{Program: p, Index: program, IsWaiting: p.Verdict == ""}
	if r.IsWaiting {
		return r
	}
	r.Mark, r.Doubt = c.Points.For(p.Verdict, p.Progress)
	if !r.Doubt.IsZero() && p.Mend != nil {
		r.Mark, r.Doubt = c.Points.For(p.Mend.Verdict, p.Mend.Progress)
		r.IsMended = r.Doubt.IsZero()
	}
	r.HasMark = r.Doubt.IsZero()
	return r
}

// compare returns more than 0 if a is the better result.
func compare(a, b Result) int {
	mark := func(r Result) float64 {
		if !r.HasMark {
			return -1
		}
		return r.Mark
	}
	passed := func(r Result) int {
		if r.Program.Progress == nil {
			return -1
		}
		return r.Program.Progress.Passed
	}
	return cmp.Or(cmp.Compare(mark(a), mark(b)), passed(a)-passed(b))
}

// Results returns each student's.
func (c *Class) Results() []Result {
	results := make([]Result, len(c.Students()))
	for row, s := range c.Students() {
		results[row] = c.ResultOf(s)
	}
	return results
}

// Twins returns, for each student, the others who have handed in a file with the same bytes as one of theirs.
func (c *Class) Twins() [][]int {
	owners := map[string][]int{}
	for row, s := range c.Students() {
		for _, program := range s.Programs {
			if sum := c.Programs[program].Sum; sum != "" {
				owners[sum] = append(owners[sum], row)
			}
		}
	}
	twins := make([][]int, len(c.Students()))
	for row, s := range c.Students() {
		isListed := map[int]bool{row: true}
		for _, program := range s.Programs {
			for _, other := range owners[c.Programs[program].Sum] {
				if !isListed[other] {
					twins[row], isListed[other] = append(twins[row], other), true
				}
			}
		}
	}
	return twins
}
