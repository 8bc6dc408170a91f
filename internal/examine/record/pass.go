package record

import (
	"slices"
	"sort"

	"slide2048/internal/examine/monitor"
)

// This file tells of loops and calls, and finds the loop that counts the slides.

// A Pass is one run through a loop, or one call of a function.
type Pass struct {
	Loop   int // monitor.None for a call
	Line   int // of the loop, or of the call; 0 for that of main
	Parent *Pass
	Starts []int   // the time of each round
	End    int     // 0 if it never ends
	Exit   *Branch // the last of its own
}

// IsLoop reports whether the pass is no call.
func (p *Pass) IsLoop() bool { return p.Loop != monitor.None }

// Rounds returns how often a loop's body was begun.
func (p *Pass) Rounds() int {
	endedAtItsTest := p.End > 0 && p.Exit != nil && p.Exit.Site.IsLoopTest && !p.Exit.Site.Repeats
	if endedAtItsTest {
		return len(p.Starts) - 1
	}
	return len(p.Starts)
}

// Round returns the round that a time is in, counted from 1.
func (p *Pass) Round(time int) int { return sort.SearchInts(p.Starts, time+1) }

// Around returns the loops and the student's calls that a moment is in, from the innermost.
func (m Moment) Around() (passes []*Pass) {
	for p := m.In; p != nil && (p.Line > 0 || p.IsLoop()); p = p.Parent {
		passes = append(passes, p)
	}
	return passes
}

// Loops returns the loops that a moment is in, from the innermost.
func (m Moment) Loops() (loops []*Pass) {
	for p := m.In; p != nil; p = p.Parent {
		if p.IsLoop() {
			loops = append(loops, p)
		}
	}
	return loops
}

// IsIn reports whether a moment is in a loop or a call, at any depth.
func (m Moment) IsIn(pass *Pass) bool {
	for p := m.In; p != nil; p = p.Parent {
		if p == pass {
			return true
		}
	}
	return false
}

// Call returns the call that a moment is in.
func (m Moment) Call() *Pass {
	p := m.In
	for p.IsLoop() {
		p = p.Parent
	}
	return p
}

// TestsN reports whether a branch depends on N.
func (b *Branch) TestsN() bool {
	return slices.ContainsFunc(b.Tested, func(r *Read) bool { return r.FromN })
}

// SlideLoops returns the passes of the loop that counts the slides: one, or one
// for each column.
func (r *Run) SlideLoops() []*Pass {
	i := slices.IndexFunc(r.Branches, func(b *Branch) bool {
		decidesItsLoop := b.In.IsLoop() && (b.Site.IsLoopTest || b.Line() == b.In.Line)
		return decidesItsLoop && b.TestsN() && !r.Inputs[0].IsIn(b.In) // That one goes over the cases.
	})
	if i < 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.Passes), func(p *Pass) bool { return p.Loop != r.Branches[i].In.Loop })
}

// SlideLoop returns the pass that slides a column, or nil.
func (r *Run) SlideLoop(column int) *Pass {
	passes := r.SlideLoops()
	if len(passes) == 0 {
		return nil
	}
	for _, b := range r.Branches {
		if slices.ContainsFunc(b.Tiles, func(t *Tile) bool { return t.Column == column }) {
			if i := slices.IndexFunc(passes, b.IsIn); i >= 0 {
				return passes[i]
			}
		}
	}
	return passes[min(column, len(passes)-1)]
}
