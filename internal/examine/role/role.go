// Package role tells which stages of the exercise a line of a program works on.
//
// It goes by landmarks. A line that reads input, compares two tiles, doubles one,
// copies one into an array or prints shows what the loop around it is for, and the
// loop's other lines share that. So a line keeps its role although it is faulty,
// or never runs. A role is a guess: it decides between stages whose tests have
// failed together, and gives a crash its stage.
package role

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
)

// Roles holds those of one program. A nil one knows of none.
type Roles struct {
	*monitor.Map
	carried
	byLine     map[int]set
	inLoop     []set          // the landmarks, with those of inner loops and of calls
	inFunction map[string]set // the same
	inBlock    map[string]set // the same, by debug scope
	own        []set          // the landmarks that stand directly in each loop

	fallsInVariables bool // no tile is copied into an array, so a copy between two variables counts as falling
}

// Find works out the roles.
func Find(survey *record.Survey) *Roles {
	m := survey.Probe.Map
	r := &Roles{
		Map: m, carried: findCarried(survey), byLine: map[int]set{},
		inLoop: make([]set, len(m.Loops)), inFunction: map[string]set{}, inBlock: map[string]set{}, own: make([]set, len(m.Loops)),
	}
	r.gatherLandmarks()
	for _, site := range m.Sites {
		r.byLine[site.Line] |= r.ofSite(site)
	}
	r.findMergeTests()
	for loop, l := range m.Loops {
		r.byLine[l.Line] = r.ofHead(loop)
	}
	for _, body := range m.Bodies {
		if body.Kind == monitor.OfFunction && body.Function != "main" {
			r.byLine[body.Line] |= tidy(r.inFunction[body.Function])
		}
	}
	r.findHelpersOfTheReading()
	return r
}

// findHelpersOfTheReading gives that role to a function without a landmark, if nothing but the reading calls it.
func (r *Roles) findHelpersOfTheReading() {
	callers := map[string]set{}
	for _, call := range r.Sites {
		if call.Kind == monitor.Call {
			callers[call.Callee] |= cmp.Or(r.byLine[call.Line], anything)
		}
	}
	for _, site := range r.Sites {
		if callers[site.Function] == reads && r.inFunction[site.Function] == 0 {
			r.byLine[site.Line] = reads
		}
	}
}

// findMergeTests gives merging alone to a condition that compares two tiles, or under which a tile is doubled.
func (r *Roles) findMergeTests() {
	var last monitor.Site // of the tests
	for _, site := range r.Sites {
		if site.Kind == monitor.Test {
			last = site
		}
		if r.landmark(site) == merges && last.Kind == monitor.Test && !last.IsLoopTest && last.Function == site.Function {
			r.byLine[last.Line] = merges
		}
	}
}

// ByLine returns the role of each line that has one.
func (r *Roles) ByLine() map[int][]report.Stage {
	all := map[int][]report.Stage{}
	for line, role := range r.byLine {
		all[line] = role.stages()
	}
	return all
}

// ofHead returns the role of a loop's first line. Its counter starts outside the loop, and yet is only for it.
func (r *Roles) ofHead(loop int) (role set) {
	switch own := r.own[loop]; { // These loops have no other job, whatever they hold.
	case own.has(slides):
		return slides
	case own.has(reads):
		return reads
	}
	for _, s := range r.Sites {
		if s.Line == r.Loops[loop].Line && r.Encloses(r.outermostOnLine(loop), s) {
			role |= r.ofSite(s)
		}
	}
	return role
}

func (r *Roles) outermostOnLine(loop int) int {
	if parent := r.Loops[loop].Parent; parent != monitor.None && r.Loops[parent].Line == r.Loops[loop].Line {
		return r.outermostOnLine(parent)
	}
	return loop
}

func (r *Roles) ofSite(s monitor.Site) set {
	own := r.held(s)
	switch {
	case s.Kind == monitor.Call && !s.IsLibrary && own.has(moves|reads|prints):
		isWholeSlide := s.Loop != monitor.None && r.own[s.Loop].has(slides) || s.Function == "main"
		if isWholeSlide && own.has(moves) {
			own |= slides
		}
		return tidy(own)
	case own.has(reads | prints | slides | merges), s.Kind == monitor.Call && own == counts:
		return own
	case s.Kind == monitor.Store && r.computesWithTile(s) && r.ofPlace(s).has(merges):
		return merges
	case s.Kind == monitor.Store && r.usesN(s):
		return slides
	case s.Kind == monitor.Load || s.Kind == monitor.Other: // What it is for shows in the line's other sites.
		return 0
	}
	return r.ofPlace(s)
}

// ofPlace returns the role of the innermost loop around a site that has a landmark, or else of its function.
func (r *Roles) ofPlace(s monitor.Site) set {
	isCounting := r.landmark(s) == counts || s.Loop != monitor.None && r.inLoop[s.Loop] == counts
	for loop := s.Loop; loop != monitor.None; loop = r.Loops[loop].Parent {
		switch found := r.inLoop[loop]; {
		case isCounting && (found.has(prints) || found == counts && r.countsTiles(loop)):
			return counts
		case found == 0 && r.emptiesCells(loop): // It is for falling, although it has lost the line that copies a tile.
			return falls | r.outerMerging(loop)
		case found&moves == moves && r.isInABlockThatFalls(s) && !r.remembersTile(s):
			return falls
		case found&^counts != 0:
			return tidy(found) | r.outerMerging(loop)
		}
	}
	switch found := r.inFunction[s.Function]; {
	case isCounting && (found.has(prints) || found == counts):
		return counts
	case s.Function == "main":
		return 0
	case isCounting:
		return tidy(found) | counts
	default:
		return tidy(found)
	}
}

// isInABlockThatFalls reports whether the nearest braces around a site that move tiles do not merge any, nor follow a merge.
func (r *Roles) isInABlockThatFalls(s monitor.Site) bool {
	nearest := slices.IndexFunc(s.Scopes, func(scope string) bool { return r.inBlock[scope].has(moves) })
	if nearest < 0 || r.inBlock[s.Scopes[nearest]].has(merges) {
		return false
	}
	isMergeAround := func(other monitor.Site) bool {
		return other.Kind == monitor.Store && r.computesWithTile(other) && slices.Contains(s.Scopes, other.Scopes[0])
	}
	return !slices.ContainsFunc(r.Sites, isMergeAround)
}

// countsTiles tells a loop that counts from one that only uses a counter as its index.
func (r *Roles) countsTiles(loop int) bool {
	isCounter := func(s monitor.Site) bool { return r.feedsPrint(s) && s.Line != r.Loops[loop].Line }
	return r.holds(loop, r.testsOneTile) && r.holds(loop, isCounter)
}

// emptiesCells reports whether a loop looks for spaces, and writes to the board, but makes no sum.
func (r *Roles) emptiesCells(loop int) bool {
	return r.holds(loop, r.testsOneTile) && r.holds(loop, r.setsCell) && !r.holds(loop, r.computesWithTile)
}

func (r *Roles) holds(loop int, isWanted func(monitor.Site) bool) bool {
	return slices.ContainsFunc(r.Sites, func(s monitor.Site) bool { return r.Encloses(loop, s) && isWanted(s) })
}

// outerMerging tells a loop that closes the hole of a merge from one that lets tiles fall.
func (r *Roles) outerMerging(loop int) (found set) {
	for ; loop != monitor.None; loop = r.Loops[loop].Parent {
		found |= r.own[loop] & merges
	}
	return found
}
