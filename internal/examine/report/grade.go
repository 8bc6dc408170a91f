package report

import (
	"slices"

	"slide2048/internal/text/fact"
)

// A Group is some cases that earn their points together.
type Group string

// The groups.
const (
	Counting      Group = "counting"
	Pairs         Group = "pairs"
	Merging       Group = "merging"
	SeveralSlides Group = "slides"
	OtherCases    Group = "others"
	ExactForm     Group = "form"
)

// Groups lists them, the easiest first.
var Groups = [...]Group{Counting, Pairs, Merging, SeveralSlides, OtherCases, ExactForm}

// Name returns what the page calls the group.
func (g Group) Name() fact.Fact { return fact.Of("group." + fact.Kind(g)) }

// A Grade is what a mark rests on. The zero one has passed every group.
type Grade struct {
	Losses []Loss `json:",omitzero"` // in the order of Groups
}

// A Loss is a group that was not passed, and one of its cases that went wrong.
type Loss struct {
	Group   Group
	Example Example
}

// Passes reports whether a group has earned its points.
func (g Grade) Passes(group Group) bool {
	return !slices.ContainsFunc(g.Losses, func(l Loss) bool { return l.Group == group })
}
