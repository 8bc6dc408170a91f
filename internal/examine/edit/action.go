package edit

import (
	"fmt"
	"slices"
	"strings"

	"slide2048/internal/examine/monitor"
)

// This file adds short statements to a gap. There can be dozens in each, so they share one piece of code, and monitor.c acts them out.

// A Verb is what a short statement does. monitor.c has the same list.
type Verb int

// The verbs. Those that guard leave out the next statement, or the rest of the block, unless their test holds.
const (
	Set Verb = iota // to a number
	Add             // a number
	Double
	Take        // another place's value, and add a number
	TakeTwice   // another place's value
	TakeInstead // another place's value, and leave out the next statement
	GuardByTile
	GuardBySpace
	GuardRestByTile
	GuardRestBySpace
)

// An Action is a short statement.
type Action struct {
	Verb   Verb
	Target Place
	Source Place // for the verbs that take a value
	Number int   // from -MaxNumber to MaxNumber
}

// MaxNumber is the most that fits into the 12 bits which a switch has left for an Action's Number.
const MaxNumber = 1<<11 - 1

// Actions are short statements for one gap. Several of them can be on together, and then run in the order of their switches.
//
// The addresses of all their places are computed, whichever is on. So one that may be wild belongs in a set of its own.
type Actions struct {
	gap    *Gap
	point  int
	places []Place
}

// NewActions returns such a set.
func (g *Gap) NewActions() *Actions {
	a := &Actions{gap: g, point: g.function.tree.NewSwitch().Point}
	g.function.tree.actions = append(g.function.tree.actions, a)
	return a
}

// Act returns the switch that adds a short statement to the gap, on places that the code around it names too.
func (g *Gap) Act(a Action) monitor.Switch {
	if g.actions == nil {
		g.actions = g.NewActions()
	}
	return g.actions.Act(a)
}

// Act returns the switch that adds a short statement to the set's gap.
func (set *Actions) Act(a Action) monitor.Switch {
	target, source := set.indexOf(a.Target), 0
	if a.Source.Type != "" {
		source = set.indexOf(a.Source)
	}
	return monitor.Switch{Point: set.point, Value: int(a.Verb) | target<<4 | source<<12 | a.Number<<20}
}

func (set *Actions) indexOf(p Place) int {
	if !slices.ContainsFunc(set.places, p.Is) {
		set.places = append(set.places, p)
	}
	return slices.IndexFunc(set.places, p.Is)
}

// finish hands all the places to the monitor, which says how much to leave out.
func (set *Actions) finish() {
	if len(set.places) == 0 {
		return
	}
	g := set.gap
	c := g.When(monitor.Switch{Point: set.point})
	var arguments strings.Builder
	for _, p := range set.places {
		fmt.Fprintf(&arguments, ", ptr %s, i32 %d", c.Address(p), sizes[p.Type])
	}
	leftOut := c.Compute("call i32 (i32, i32, ...) @__m_act(i32 %d, i32 %d%s)", set.point, len(set.places), &arguments)
	onward := c.newLabel()
	c.Do("switch i32 %s, label %%%s [", leftOut, onward)
	if g.Next.IsMovable() && g.Next.After() != nil {
		c.Do("  i32 1, label %s", g.Next.After().target())
	}
	if g.Next != nil && g.CanSkipRest() {
		c.Do("  i32 2, label %s", g.Block.End().target())
	}
	c.Do("]")
	c.startBlock(onward)
}

// CanSkipRest reports whether a run can go from the gap straight to the end of its block.
func (g *Gap) CanSkipRest() bool {
	for s := g.Next; s != nil; s = s.Next() {
		if !s.IsMovable() && s.Kind != Declaration && s.Initialises == nil {
			return false
		}
	}
	return g.Block.End() != nil
}
