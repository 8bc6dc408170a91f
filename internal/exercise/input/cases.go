package input

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file is the last stage: numbers to cases.

// A group is numbers that stand together: on one line, and in one pair of
// brackets. The last group of a case may run on into the next.
type group struct {
	line   *line
	tokens []token
}

// An assembler makes one case at a time.
type assembler struct {
	judge.Case
	groups []group
	values [judge.CaseNumbers]int64
	count  int  // how many numbers the case has so far
	runsOn bool // the first group is the rest of the last case's last

	done    int   // cases
	inRows  bool  // the last case showed its rows, and nothing has come since
	heading *line // the last since a case, which may give N
	assumeN *int

	line  *line // the line whose numbers are being taken
	taken int   // how many of them have been
}

// take looks at a line, and reports whether it is needed until the case is made.
func (a *assembler) take(l *line) (isNeeded bool, err error) {
	switch {
	case l.fault != nil:
		return false, a.blame(l.fault)
	case l.class == data:
	case a.count == 0:
		a.inRows = false
		isNeeded = l.class == heading || l.class == namedN
		if isNeeded {
			a.heading = l
		}
		return isNeeded, nil
	case l.class == blank, a.count == 1 && l.class == heading && l.leadsToBoard():
		return false, nil
	case a.count%engine.Size == 1 && len(a.last().tokens) == engine.Size && len(l.tokens) != engine.Size:
		return false, a.blame(a.cutOff()) // It heads the next case.
	default:
		l.data = l.tokens
	}
	a.line, a.taken = l, 0
	return true, nil
}

func (a *assembler) hasData() bool { return a.line != nil && a.taken < len(a.line.data) }

// takeGroup adds the line's next group.
func (a *assembler) takeGroup() error {
	l, tokens := a.line, a.line.data[a.taken:]
	for i := 0; i < len(tokens) && !l.onlyNumbers; i++ {
		if i > 0 && tokens[i].gap&afterBracket != 0 {
			tokens = tokens[:i]
		} else if a.count+i <= judge.CaseNumbers { // What sticks to a case's end is its fault too.
			if fault := l.tokenFault(a.taken+i, a.count+i); fault != nil {
				return a.blame(fault)
			}
		}
	}
	if a.count == 0 {
		a.runsOn = a.taken > 0 && tokens[0].gap&afterBracket == 0
		a.supplyN(len(tokens))
	}
	a.taken += a.add(l, tokens)
	return nil
}

// add returns how many of the tokens the case had room for.
func (a *assembler) add(l *line, tokens []token) (used int) {
	a.groups = append(a.groups, group{l, tokens})
	room := a.values[a.count:]
	used = min(len(tokens), len(room))
	for i := range used {
		room[i] = tokens[i].value
	}
	a.count += used
	return used
}

// supplyN finds an N for a board that starts with a group of some size, if it lacks one.
func (a *assembler) supplyN(size int) {
	isFirst := a.assumeN != nil && a.done == 0
	if h := a.heading; h != nil && h.class == namedN && (size == engine.Size || size == boardNumbers || isFirst) {
		a.add(h, h.data)
	} else if isFirst && h.slipForN() == nil {
		a.add(new(line), []token{{value: int64(*a.assumeN)}})
	}
}

func (a *assembler) last() *group { return &a.groups[len(a.groups)-1] }

// finish checks the case, whose numbers are all there.
func (a *assembler) finish() error {
	areValid := isValid(0, a.values[0])
	a.N = int(a.values[0])
	for i, tile := range a.values[1:] {
		a.Board[uint(i)/engine.Size][uint(i)%engine.Size], areValid = int(tile), areValid && judge.IsTile(tile)
	}
	if !areValid || a.layoutFault() != nil {
		return a.blame(nil)
	}
	a.done, a.inRows, a.heading = a.done+1, len(a.last().tokens) == engine.Size, nil
	return nil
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

// each visits the numbers of the case so far.
func (a *assembler) each(visit func(i int, l *line, t token)) {
	i := 0
	for _, g := range a.groups {
		for _, t := range g.tokens[:min(len(g.tokens), a.count-i)] {
			visit(i, g.line, t)
			i++
		}
	}
}

func (a *assembler) spans() (spans Spans) {
	a.each(func(i int, l *line, t token) { spans[i] = l.spanOf(t.extent) })
	return spans
}

// blame returns the earliest of a fault, which may be nil, and what is wrong with the case so far.
func (a *assembler) blame(fault *Error) error {
	var faults []*Error
	a.each(func(i int, l *line, t token) {
		if cause := numberFault(i, t.value, l.textOf(t)); !cause.IsZero() {
			faults = append(faults, l.faultAt(t.extent, cause))
		}
	})
	others := slices.DeleteFunc([]*Error{a.layoutFault(), fault}, func(e *Error) bool { return e == nil })
	first := slices.MinFunc(append(faults, others...), func(a, b *Error) int { return a.Span.Start - b.Span.Start })
	first.Case += a.done
	if len(others) == 0 {
		first.Numbers = new(a.spans())
	}
	return first
}
