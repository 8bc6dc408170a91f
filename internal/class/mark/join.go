package mark

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"slide2048/internal/text/fact"
)

// This file joins a class's uploads into its rosters.

func (c *Class) joinUploads() {
	c.Files, c.Rosters, c.Chosen = nil, nil, 0
	var rules []string
	for _, u := range c.uploads {
		for i, f := range u.Files {
			f.tag = u.stamp + " " + strconv.Itoa(i)
			c.Files = append(c.Files, f)
		}
		for _, r := range u.Rosters {
			if !slices.Contains(rules, r.Rule) {
				rules = append(rules, r.Rule)
			}
		}
	}
	repeated := repeatsAmong(c.uploads)
	for _, rule := range rules {
		roster := c.rosterBy(rule, repeated)
		isChosen := rule == c.records[layoutKey]
		if isChosen {
			c.Chosen = len(c.Rosters)
		}
		if isChosen || !slices.ContainsFunc(c.Rosters, roster.isLike) {
			c.Rosters = append(c.Rosters, roster)
		}
	}
}

func (r Roster) isLike(other Roster) bool {
	haveSameWork := func(a, b Student) bool { return slices.Equal(a.tags, b.tags) }
	return slices.EqualFunc(r.Students, other.Students, haveSameWork) && slices.Equal(r.Layouts(), other.Layouts())
}

// rosterBy returns the students of all uploads, as one rule tells them apart.
func (c *Class) rosterBy(rule string, repeated [][]int) Roster {
	roster, firstFile := Roster{Rule: rule}, 0
	keys := make([]map[string]string, len(c.uploads)) // of each upload's students, by their places in it
	for i, u := range c.uploads {
		keys[i] = map[string]string{}
		for _, earlier := range repeated[i] {
			maps.Copy(keys[i], keys[earlier])
		}
		students := u.tagged(c.keptApart(u, withKeys(u, u.studentsBy(rule), keys[i])))
		for j, s := range students {
			students[j].Programs = nil
			for _, program := range s.Programs {
				students[j].Programs = append(students[j].Programs, firstFile+program)
			}
		}
		roster.Enrol(students)
		firstFile += len(u.Files)
	}
	for i, s := range roster.Students {
		roster.Students[i].Programs = c.distinct(s.Programs)
	}
	return roster
}

// withKeys gives a Key to each student who has none: the one that their place has in known, or a new one, which it adds there.
func withKeys(u Upload, students []Student, known map[string]string) []Student {
	students = slices.Clone(students)
	for i, place := range placesInside(students) {
		if students[i].Key != "" {
			continue
		}
		if known[place] == "" {
			known[place] = u.stamp + " " + place
		}
		students[i].Key = known[place]
	}
	return students
}

// tagged tags each student by their programs. So an entry follows a student to any roster in which those stay together.
func (u Upload) tagged(students []Student) []Student {
	workOf := func(s Student) string { return cmp.Or(fact.List(s.Programs, ","), s.Place) }
	owners := map[string]int{}
	for _, s := range students {
		owners[workOf(s)]++
	}
	for i, s := range students {
		tag := workOf(s)
		if owners[tag] > 1 { // A group's members share their work, but not their marks.
			tag = s.Key
		}
		students[i].tags = []string{u.stamp + " " + tag}
	}
	return students
}

// distinct leaves out each program that has the bytes of one before it.
func (c *Class) distinct(programs []int) (kept []int) {
	if len(programs) < 2 {
		return programs
	}
	isKnown := map[string]bool{}
	for _, program := range programs {
		if identity := c.Files[program].identity(); !isKnown[identity] {
			kept, isKnown[identity] = append(kept, program), true
		}
	}
	return kept
}
