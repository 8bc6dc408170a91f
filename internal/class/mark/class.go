// Package mark is a class as the assistant sees it: who handed in what, what
// became of each program, and the marks. It is plain data, which the page stores.
package mark

import (
	"fmt"
	"slices"

	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// A Class is all that was handed in for the exercise.
type Class struct {
	Programs []Program
	Rosters  []Roster // the first is the likeliest
	Chosen   int      // among the Rosters
	Points   Points
}

// A Roster is one way to tell whose each program is.
type Roster struct {
	Rule     string // by which it was made; the rosters of two uploads are joined by it
	Students []Student
}

// A Layout is how an export keeps its students apart.
type Layout string

// The layouts.
const (
	Moodle     Layout = "moodle"
	Canvas     Layout = "canvas"
	Blackboard Layout = "blackboard"
	Gradescope Layout = "gradescope"
	Folders    Layout = "folders"
	Files      Layout = "files"
)

// Name returns what the page calls the layout.
func (l Layout) Name() fact.Fact { return fact.Of("class.layout." + fact.Kind(l)) }

// A Student is a row of the class's table.
type Student struct {
	Name     string // no other student of the roster has it
	Place    string // the path of their folder or file
	Layout   Layout
	ID       string   `json:",omitzero"` // the course system's, or a number in the name
	OtherIDs []string `json:",omitzero"` // by which a gradebook may know them
	Key      string   `json:",omitzero"` // is the same in two uploads only for the same person
	Feedback string   `json:",omitzero"` // the name of a file that the course system would give to them, without its extension
	Programs []int    // indices into the class's

	// These are the assistant's.
	Picked  int    `json:",omitzero"` // the place in Programs, from 1, of the one that counts; 0 for the best
	Mark    string `json:",omitzero"` // as typed; it overrides the points
	Comment string `json:",omitzero"`
}

// Students returns those of the chosen roster. They can be changed in place.
func (c *Class) Students() []Student { return c.Rosters[c.Chosen].Students }

// Layouts returns those that the roster's students come from.
func (r Roster) Layouts() (layouts []Layout) {
	for _, s := range r.Students {
		if !slices.Contains(layouts, s.Layout) {
			layouts = append(layouts, s.Layout)
		}
	}
	return layouts
}

// Choices returns the rosters that differ from those before them.
func (c *Class) Choices() (choices []int) {
	for i, r := range c.Rosters {
		isRepeated := slices.ContainsFunc(c.Rosters[:i], func(earlier Roster) bool {
			return slices.Equal(r.Layouts(), earlier.Layouts()) && slices.EqualFunc(r.Students, earlier.Students, haveSameWork)
		})
		if !isRepeated || i == c.Chosen {
			choices = append(choices, i)
		}
	}
	return choices
}

func haveSameWork(a, b Student) bool {
	return slices.Equal(a.Programs, b.Programs) && (len(a.Programs) > 0 || a.Place == b.Place)
}

// Choose goes over to another roster. What the assistant has entered follows a student
// whose programs stay the same. The rest of it is kept in the roster that is left.
func (c *Class) Choose(roster int) {
	before := c.Students()
	c.Chosen = roster
	for i := range c.Students() {
		s := &c.Students()[i]
		isSame := func(other Student) bool { return haveSameWork(*s, other) }
		if count(before, isSame) == 1 && count(c.Students(), isSame) == 1 { // A group's members share their work, but not their marks.
			old := before[slices.IndexFunc(before, isSame)]
			s.Picked, s.Mark, s.Comment = old.Picked, old.Mark, old.Comment
		}
	}
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

// Add takes in a later upload. A file that the class has already, at the same path, is not taken again.
func (c *Class) Add(late *Class) {
	type identity struct{ path, sum string }
	known := map[identity]int{}
	for i, p := range c.Programs {
		known[identity{p.Path, p.Sum}] = i
	}
	indices := make([]int, len(late.Programs))
	for i, p := range late.Programs {
		index, isKnown := known[identity{p.Path, p.Sum}]
		if !isKnown {
			index = len(c.Programs)
			c.Programs = append(c.Programs, p)
		}
		indices[i] = index
	}
	for i := range c.Rosters {
		roster := &c.Rosters[i]
		same := slices.IndexFunc(late.Rosters, func(r Roster) bool { return r.Rule == roster.Rule })
		var newcomers []Student
		for _, s := range late.Rosters[max(same, 0)].Students {
			s.Programs = slices.Clone(s.Programs)
			for j, program := range s.Programs {
				s.Programs[j] = indices[program]
			}
			isListed := func(old Student) bool { return old.Place == s.Place && haveSameWork(old, s) }
			if !slices.ContainsFunc(roster.Students, isListed) {
				newcomers = append(newcomers, s)
			}
		}
		roster.Enrol(newcomers)
	}
}

// Enrol adds students. One whose Key is known only brings more programs.
func (r *Roster) Enrol(students []Student) {
	rows, names := map[string]int{}, map[string]bool{}
	for row, s := range r.Students {
		rows[s.Key], names[s.Name] = row, true
	}
	for _, s := range students {
		if row, isKnown := rows[s.Key]; isKnown && s.Key != "" {
			r.Students[row].take(s)
			continue
		}
		for name, n := s.Name, 2; names[s.Name]; n++ {
			s.Name = fmt.Sprintf("%s (%d)", name, n)
		}
		rows[s.Key], names[s.Name] = len(r.Students), true
		r.Students = append(r.Students, s)
	}
}

func (s *Student) take(more Student) {
	for _, program := range more.Programs {
		if !slices.Contains(s.Programs, program) {
			s.Programs = append(s.Programs, program)
		}
	}
	if s.Feedback == "" {
		s.Feedback = more.Feedback
	}
}

// Beside returns a few of the other files of a program's student.
func (c *Class) Beside(program int) (others []source.File) {
	const most = 10
	for _, s := range c.Students() {
		if !slices.Contains(s.Programs, program) {
			continue
		}
		for _, other := range s.Programs {
			if other != program && len(others) < most {
				others = append(others, c.Programs[other].File)
			}
		}
		break
	}
	return others
}

// Left returns the programs that are yet to be checked.
func (c *Class) Left() (programs []int) {
	for i, p := range c.Programs {
		if p.IsLeft() {
			programs = append(programs, i)
		}
	}
	return programs
}
