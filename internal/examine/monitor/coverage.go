package monitor

import (
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// This file tells which parts of a program have run.

const maxSites = 8192 // that monitor.c keeps a byte for

// Coverage has a byte for each site, with a bit for each Way that a run has gone there.
type Coverage []byte

// A Way is how a run leaves a site.
type Way struct {
	Site  int
	Taken bool // the branch was taken, or the function entered
}

// Has reports whether a run may have gone a way.
func (c Coverage) Has(w Way) bool {
	bit := byte(1)
	if w.Taken {
		bit = 2
	}
	return w.Site >= maxSites || w.Site < len(c) && c[w.Site]&bit != 0
}

// With returns the coverage of two runs together. It may reuse c.
func (c Coverage) With(other Coverage) Coverage {
	c = append(c, make(Coverage, max(0, len(other)-len(c)))...)
	for i, bits := range other {
		c[i] |= bits
	}
	return c
}

// A Body is code that runs only if it is called, or a test lets it.
type Body struct {
	Kind     BodyKind
	Line     int // of the test, or of the function's head
	Function string
	Entries  []Way
	Before   []Way // any of which shows that the program came as far as the test
	Works    bool  // it, or a function that it calls, may store into an array or print
}

// A BodyKind is what a Body belongs to. Its value ends the kind of a sentence.
type BodyKind string

// The kinds.
const (
	OfLoop     BodyKind = "loop"
	OfIf       BodyKind = "test"
	OfElse     BodyKind = "else"
	OfFunction BodyKind = "function"
)

var bodyLabels = map[string]BodyKind{"%for.body": OfLoop, "%while.body": OfLoop, "%if.then": OfIf, "%if.else": OfElse}

// findBodies relies on Clang's names for blocks, and on the branches having their sites.
func (f *function) findBodies(entry int) {
	f.Bodies = append(f.Bodies, Body{
		Kind: OfFunction, Line: f.Debug.Int("line"), Function: f.own[f.Name],
		Entries: []Way{{entry, true}}, Works: f.works(f.At, len(f.module.Lines)),
	})
	for _, label := range f.body {
		kind, isBody := bodyLabels[strings.TrimRight(label.Result, "0123456789")]
		if label.Op != "label" || !isBody {
			continue
		}
		b, end := Body{Kind: kind, Function: f.own[f.Name]}, 0
		for _, in := range f.body {
			i := slices.IndexFunc(in.Operands, func(o ir.Operand) bool { return originalOf(o.Value) == label.Result })
			site, isWatched := f.branches[in.At]
			if in.Op != "br" || i <= 0 || !isWatched {
				continue
			}
			b.Entries = append(b.Entries, Way{site, i == 1}) // A body that an edit has moved is entered in its copy.
			if in.Operands[i].Value == label.Result {
				b.Line, end = f.Sites[site].Line, f.defined[in.Operands[3-i].Value].At
			}
		}
		for _, site := range f.branches {
			if f.Sites[site].Line == b.Line {
				b.Before = append(b.Before, Way{site, true}, Way{site, false})
			}
		}
		if end < label.At { // An else ends at the next join.
			end = label.At + slices.IndexFunc(f.module.Lines[label.At:], func(line string) bool {
				return strings.HasPrefix(line, "if.end") || line == "}"
			})
		}
		b.Works = f.works(label.At, end)
		if b.Entries != nil {
			f.Bodies = append(f.Bodies, b)
		}
	}
}

// works reports whether some lines do more than set a flag or leave.
func (f *function) works(first, end int) bool {
	return slices.ContainsFunc(f.body, func(in ir.Instruction) bool {
		return first < in.At && in.At < end && f.isWork(in)
	})
}

func (f *function) isWork(in ir.Instruction) bool {
	switch in.Op {
	case "store":
		return !f.isDirect(in.Operands[1].Value)
	case "call":
		name := strings.TrimPrefix(in.Callee, "@")
		return f.own[in.Callee] != "" || strings.Contains(name, "swap") || KindOfCall(name) == PrintCall
	}
	return false
}

// originalOf returns the name that a value or a label has in the student's code, of which it may be a copy.
func originalOf(name string) string {
	if _, original, isACopy := strings.Cut(name, OfACopy); isACopy {
		return "%" + original
	}
	return name
}
