package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// This file is for a missing statement on a member of a struct, such as game.slides or stack->top.

// memberNotSet comes before memberNotStepped, since a step would raise a flag as well.
var memberNotSet = Mistake{notAssigned.ID, Adds, func(s *search) {
	for _, g := range s.Gaps() {
		for _, m := range s.membersNear(g) {
			for _, number := range []int{0, 1} {
				on := g.Act(edit.Action{Verb: edit.Set, Target: m.Place, Number: number})
				s.offerAt(g, on, say("fix.not-set", m.name)).IsUsual = g.Next == nil
			}
		}
	}
}}

var memberNotStepped = Mistake{notStepped.ID, Adds, func(s *search) {
	for _, g := range s.Gaps() {
		for _, m := range s.membersNear(g) {
			for _, by := range []int{1, -1} {
				on := g.Act(edit.Action{Verb: edit.Add, Target: m.Place, Number: by})
				s.offerAt(g, on, aboutStep(m.name, by)).IsUsual = g.Next == nil
			}
		}
	}
}}

type member struct {
	edit.Place
	name string
}

// membersNear returns those that the code around a gap reads.
func (s *search) membersNear(g *edit.Gap) (members []member) {
	for _, load := range around(g) {
		place, isAPlace := load.Cell()
		isNew := !slices.ContainsFunc(members, func(m member) bool { return m.Is(place) })
		if name := s.memberText(load); isAPlace && isNew && name != "" && place.IsInSight(g) {
			members = append(members, member{place, name})
		}
	}
	return members
}
