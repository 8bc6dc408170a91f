package role

import (
	"slices"
	"strings"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
)

// This file finds the landmarks, and which of them each block, loop and function holds.

// HasCodeFor reports whether any landmark of a stage stands in the program.
func (r *Roles) HasCodeFor(stage report.Stage) bool {
	return slices.ContainsFunc(r.Sites, func(s monitor.Site) bool {
		printsANumber := s.Kind == monitor.PrintCall && len(slices.Concat(s.Arguments...)) > 0
		return r.landmark(s).has(setOf(stage)) || stage == report.Counts && printsANumber
	})
}

// landmark returns what a site shows by itself.
func (r *Roles) landmark(s monitor.Site) (found set) {
	switch s.Kind {
	case monitor.InputCall:
		return reads
	case monitor.PrintCall:
		if slices.ContainsFunc(slices.Concat(s.Arguments...), func(from monitor.Source) bool { return from.Use == monitor.Computation }) {
			return prints | counts
		}
		return prints
	case monitor.Call:
		if s.IsLibrary && strings.Contains(s.Callee, "6unique") { // as C++ spells that name
			return merges
		}
		if s.IsLibrary && slices.ContainsFunc(movers, func(name string) bool { return strings.Contains(s.Callee, name) }) {
			return falls
		}
	case monitor.Store:
		if storesInAPart(s) && r.copiesTile(s) || r.fallsInVariables && r.passesTileOn(s) {
			return falls
		}
		if r.doublesTile(s) || r.comparesTwoTiles(s) {
			return merges
		}
	case monitor.Test, monitor.Return:
		if r.comparesTwoTiles(s) {
			return merges
		}
		if s.Kind == monitor.Test && r.usesN(s) {
			return slides
		}
	}
	if r.feedsPrint(s) {
		return counts
	}
	return 0
}

// movers are the library's ways to move a tile.
var movers = []string{"swap", "memcpy", "memmove", "push"}

func (r *Roles) gatherLandmarks() {
	r.fallsInVariables = !r.HasCodeFor(report.Falls)
	for _, s := range r.Sites {
		if s.Loop != monitor.None {
			r.own[s.Loop] |= r.landmark(s)
		}
	}
	for grown := true; grown; {
		grown = false
		for _, s := range r.Sites {
			found := r.held(s)
			grown = grown || r.inFunction[s.Function]&found != found
			r.inFunction[s.Function] |= found
			for _, scope := range s.Scopes {
				r.inBlock[scope] |= found
			}
			for loop := s.Loop; loop != monitor.None; loop = r.Loops[loop].Parent {
				r.inLoop[loop] |= found
			}
		}
	}
}

// held returns a site's landmark, or those of the function that it calls.
func (r *Roles) held(s monitor.Site) set {
	switch {
	case s.Kind == monitor.Call && !s.IsLibrary:
		return r.inFunction[s.Callee]
	case r.isInReadingLoop(s) && r.landmark(s) == falls: // It stores what has just been read.
		return reads
	}
	return r.landmark(s)
}

func (r *Roles) isInReadingLoop(s monitor.Site) bool {
	return s.Loop != monitor.None && r.own[s.Loop].has(reads)
}
