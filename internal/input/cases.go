package input

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/fact"
	"slide2048/internal/judge"
)

// This file is the last stage: numbers to cases.

// A group is numbers that stand together: on one line, and in one pair of brackets.
type group struct {
	line   *line
	tokens []token
}

// An assembler holds the groups of the case that it is making.
type assembler struct {
	groups  []group
	used    int  // numbers of the first group that belong to earlier cases
	count   int  // numbers that are there for this case and later ones
	done    int  // cases
	isWhole bool // the groups are still those of the last case

	assumeN *int
	heading *line // the last since a case, which may give N; blank if there is none
	inRows  bool  // the last case showed its rows, and nothing has come since

	lines []*line // are used again and again
	held  int     // of them, by groups
}

func newAssembler(assumeN *int) assembler { return assembler{assumeN: assumeN, heading: new(line)} }

// spareLine returns a line to read into.
func (a *assembler) spareLine() *line {
	if a.held == len(a.lines) {
		a.lines = append(a.lines, new(line))
	}
	return a.lines[a.held]
}

// take adds a line's numbers.
func (a *assembler) take(l *line) *Error {
	switch {
	case l.fault != nil:
		return a.blame(l.fault)
	case l.class == data:
		return a.takeData(l)
	case a.count == 0:
		if a.inRows = false; l.class == heading || l.class == namedN {
			a.lines[a.held], a.heading = a.heading, l
		}
		return nil
	case l.class == blank, a.count == 1 && l.class == heading && l.leadsToBoard():
		return nil
	case a.count%engine.Size == 1 && len(a.last().tokens) == engine.Size && len(l.tokens) != engine.Size:
		return a.blame(a.cutOff()) // It heads the next case.
	}
	l.data = l.tokens
	return a.takeData(l)
}

func (a *assembler) takeData(l *line) *Error {
	a.held++
	start := 0
	for i := 0; i < len(l.data) && !l.isPlain; i++ {
		if i > start && l.data[i].gap&afterBracket != 0 {
			a.add(group{l, l.data[start:i]})
			start = i
		}
		if fault := l.tokenFault(i, a.count+i-start); fault != nil {
			return a.blame(fault)
		}
	}
	a.add(group{l, l.data[start:]})
	return nil
}

func (a *assembler) add(g group) {
	if a.count == 0 && (len(g.tokens) == engine.Size || len(g.tokens) == boardNumbers || a.assumeN != nil && a.done == 0) {
		a.supplyN()
	}
	a.groups, a.count = append(a.groups, g), a.count+len(g.tokens)
}

// supplyN finds an N for a board that starts without one.
func (a *assembler) supplyN() {
	h := a.heading
	if h.class == namedN {
		a.groups, a.count = append(a.groups, group{h, h.data}), 1
	} else if _, mayGiveN := a.slipForN(); a.assumeN != nil && a.done == 0 && !mayGiveN {
		a.groups, a.count = append(a.groups, group{new(line), []token{{value: int64(*a.assumeN)}}}), 1
	}
}

func (a *assembler) slipForN() (token, bool) {
	if a.heading.class == blank {
		return token{}, false
	}
	return a.heading.slipForN()
}

func (a *assembler) last() group { return a.groups[len(a.groups)-1] }

// finish makes a case of the numbers, which are all there.
func (a *assembler) finish(c *judge.Case) *Error {
	i, isValid := 0, true
	for n, g := range a.groups {
		if n == 0 {
			c.N = int(g.tokens[a.used].value)
			isValid, g.tokens = uint64(g.tokens[a.used].value) <= judge.MaxN, g.tokens[a.used+1:]
		}
		for j := range min(len(g.tokens), boardNumbers-i) {
			value := g.tokens[j].value
			c.Board[uint(i)/engine.Size][uint(i)%engine.Size], isValid = int(value), isValid && judge.IsTile(value)
			i++
		}
	}
	if !isValid || a.layoutFault() != nil {
		return a.blame(nil)
	}
	a.isWhole, a.inRows = true, len(a.last().tokens) == engine.Size
	a.done++
	return nil
}

// drop forgets the case that was last made, if there is one.
func (a *assembler) drop() {
	if !a.isWhole {
		return
	}
	a.isWhole, a.count, a.used = false, a.count-judge.CaseNumbers, a.used+judge.CaseNumbers
	first := 0
	for first < len(a.groups) && a.used >= len(a.groups[first].tokens) {
		a.used, first = a.used-len(a.groups[first].tokens), first+1
	}
	a.groups = append(a.groups[:0], a.groups[first:]...)
	if a.held > 0 && len(a.groups) > 0 { // Only the last line can have numbers left.
		a.lines[0], a.lines[a.held-1] = a.lines[a.held-1], a.lines[0]
	}
	a.held, a.heading.class = min(len(a.groups), 1), blank
}

// end returns the error for a text or a section that ends here, or else clean.
func (a *assembler) end(clean error) error {
	switch {
	case a.count > 0:
		return a.blame(a.cutOff())
	case a.done == 0:
		return &Error{Position: Position{1, 1}, Cause: fact.Of("input.no-case")}
	}
	return clean
}

// each yields the numbers of the open case, with their places in it.
func (a *assembler) each(yield func(int, group) bool) {
	i := -a.used
	for _, g := range a.groups {
		for j := range g.tokens {
			if i >= judge.CaseNumbers || i >= 0 && !yield(i, group{g.line, g.tokens[j : j+1]}) {
				return
			}
			i++
		}
	}
}

func (a *assembler) spans() (spans Spans) {
	for i, n := range a.each {
		spans[i] = Span{n.line.offset + int(n.tokens[0].start), n.line.offset + int(n.tokens[0].end)}
	}
	return spans
}

// blame returns the earliest of a fault, which may be nil, and what is wrong
// with the open case so far.
func (a *assembler) blame(fault *Error) *Error {
	faults := slices.DeleteFunc([]*Error{a.layoutFault(), fault}, func(e *Error) bool { return e == nil })
	inPlace := len(faults) == 0
	for i, n := range a.each {
		if cause := numberFault(i, n.tokens[0].value, n.line.textOf(n.tokens[0])); !cause.IsZero() {
			faults = slices.Insert(faults, 0, n.fault(cause))
			break
		}
	}
	first := slices.MinFunc(faults, func(a, b *Error) int { return a.Span.Start - b.Span.Start })
	if first.Case += a.done; inPlace {
		first.Numbers = new(a.spans())
	}
	return first
}

func (g group) fault(cause fact.Fact) *Error {
	return g.line.errorAt(int(g.tokens[0].start), int(g.tokens[len(g.tokens)-1].end), cause)
}
