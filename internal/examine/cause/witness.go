// Package cause decides what may be said of a wrong program. Others propose a
// Claim, and nothing is said unless the Evidence shows its Witness.
package cause

import (
	"slices"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// A Claim is a cause, and what would show it.
type Claim struct {
	report.Cause
	Witness
}

// New returns a claim that names the first few of some lines. It has no witness yet.
func New(f fact.Fact, lines ...int) Claim {
	var c Claim
	if !f.IsZero() {
		c.Facts = []fact.Fact{f}
	}
	c.Name(lines...)
	return c
}

// A Witness is what can be looked up, with no reasoning. All of it must hold.
type Witness struct {
	Events []Event          // of the record
	Held   []Held           // in memory, by the record
	Never  []monitor.Way    // was gone, in the whole suite
	Mends  []monitor.Change // each of which makes the program pass the whole suite
}

// An Event says that the record has one on a line at a time.
type Event struct{ Time, Line int }

// A Held says that an address had a value at a time.
type Held struct{ Time, Address, Value int }

// Evidence is what was observed. A part that is missing shows nothing.
type Evidence struct {
	Sites   []monitor.Site
	Record  []monitor.Event
	Reached monitor.Coverage // in the whole suite
	Passes  func(monitor.Change) bool
}

// Shows reports whether a claim has a witness, and all of that holds.
func (e Evidence) Shows(c Claim) bool {
	return len(c.Events)+len(c.Never)+len(c.Mends) > 0 &&
		all(c.Events, func(seen Event) bool { return e.lineAt(seen.Time) == seen.Line && slices.Contains(c.Lines, seen.Line) }) &&
		all(c.Held, func(h Held) bool { return e.valueAt(h.Address, h.Time) == h.Value }) &&
		all(c.Never, func(w monitor.Way) bool { return e.Reached != nil && !e.Reached.Has(w) }) &&
		all(c.Mends, func(change monitor.Change) bool { return e.Passes != nil && e.Passes(change) })
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func (e Evidence) lineAt(time int) int {
	if time < 0 || time >= len(e.Record) || e.Record[time].Kind == monitor.Declared {
		return 0
	}
	return e.Sites[e.Record[time].Site].Line
}

// valueAt takes what the record has never seen written for 0.
func (e Evidence) valueAt(address, time int) int {
	for _, event := range slices.Backward(e.Record[:min(time+1, len(e.Record))]) {
		isWrite := event.Kind == monitor.Wrote || event.Kind == monitor.Changed
		if offset := address - event.Address; isWrite && offset == 0 && event.Kind == monitor.Wrote {
			return event.Value
		} else if isWrite && 0 <= offset && offset < event.Size {
			return event.Value >> (8 * offset)
		}
	}
	return 0
}
