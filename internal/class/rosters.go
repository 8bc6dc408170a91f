package class

import (
	"path/filepath"
	"slices"
	"strings"

	"slide2048/internal/class/mark"
)

// rostersOf returns the likeliest way to tell whose each program is, and then the others that the assistant may choose.
func rostersOf(root *node) []mark.Roster {
	likeliest := rosterOf("likeliest", exportsIn(root)...)
	rosters := []mark.Roster{likeliest}
	items := itemsIn(root)
	for _, s := range systems {
		if found := s.read(items); len(found) > 0 {
			rosters = append(rosters, rosterOf(string(s.layout), export{items, s.layout, found}))
		}
	}
	if len(items) > 0 {
		rosters = append(rosters, rosterOf("folders", plainExport(items)))
	}
	if below := levelBelow(items); below.layout == mark.Folders {
		rosters = append(rosters, rosterOf("subfolders", below))
	}
	return append(rosters, fileForEach(root, likeliest))
}

// fileForEach joins no two programs. Whoever has none keeps their row.
func fileForEach(root *node, likeliest mark.Roster) mark.Roster {
	students := export{items: root.programs(), layout: mark.Files}.students()
	for _, s := range likeliest.Students {
		if len(s.Programs) == 0 {
			students = append(students, s)
		}
	}
	for i := range students {
		students[i].Key, students[i].Layout = "", mark.Files
	}
	return enrol(mark.FileForEach, students)
}

// levelBelow takes every folder for a section, unless it has no student in it.
func levelBelow(items []*node) export {
	var below []*node
	for _, n := range items {
		if slices.ContainsFunc(n.children, (*node).mayBeStudent) {
			below = append(below, n.children...)
		} else {
			below = append(below, n)
		}
	}
	return plainExport(below)
}

func rosterOf(rule string, exports ...export) mark.Roster {
	var students []mark.Student
	for _, e := range exports {
		students = append(students, e.students()...)
	}
	return enrol(rule, students)
}

func enrol(rule string, students []mark.Student) mark.Roster {
	tellApart(students)
	roster := mark.Roster{Rule: rule}
	roster.Enrol(students)
	return roster
}

// students returns one for each item. Enrol then joins those with one Key.
func (e export) students() (students []mark.Student) {
	common := commonNumbers(e.items)
	for _, n := range e.items {
		owners := e.owners[n]
		if owners == nil && n.mayBeStudent() {
			owners = []mark.Student{namedAfter(n, common)}
		}
		for _, s := range owners {
			s.Place, s.Layout = n.path, e.layout
			for _, program := range n.programs() {
				s.Programs = append(s.Programs, program.index)
			}
			students = append(students, s)
		}
	}
	return students
}

// commonNumbers returns those that are in most names, such as the course's.
func commonNumbers(items []*node) map[string]bool {
	counts, common := map[string]int{}, map[string]bool{}
	items = those(items, (*node).mayBeStudent)
	for _, n := range items {
		for _, number := range numbersIn(n.name) {
			counts[number]++
			common[number] = counts[number] > max(2, len(items)/2)
		}
	}
	return common
}

// namedAfter returns the student of a file or a folder that no course system has named.
func namedAfter(n *node, common map[string]bool) mark.Student {
	s := mark.Student{Name: stemOf(n.name)}
	ids := slices.DeleteFunc(numbersIn(n.name), func(number string) bool { return common[number] })
	if isUserName(s.Name) && !slices.Contains(ids, s.Name) {
		ids = append(ids, s.Name)
	}
	if len(ids) > 0 {
		s.ID, s.OtherIDs = ids[0], ids[1:]
	}
	if s.ID != "" && s.ID == longNumberIn(n.name) && strings.HasPrefix(s.Name, s.ID) {
		s.Key = s.Name
	}
	return s
}

// tellApart names students after their places, where their files or folders have one name.
func tellApart(students []mark.Student) {
	counts := map[string]int{}
	for _, s := range students {
		counts[s.Name]++
	}
	for i, s := range students {
		if counts[s.Name] > 1 && s.Key == "" {
			students[i].Name = stemOf(filepath.ToSlash(s.Place))
		}
	}
}
