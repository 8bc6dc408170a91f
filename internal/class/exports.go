package class

import (
	"slices"

	"slide2048/internal/class/mark"
)

// This file finds the level at which the students are. In doubt it keeps programs
// apart: a student split in two is a nuisance, but two who are joined see each other's code.

// mostVersions is how many programs one student is believed to keep together.
const mostVersions = 5

// An export is the files and folders at the students' level, with one layout for them all.
type export struct {
	items  []*node
	layout mark.Layout
	owners owners // as far as a course system names them; any other item is a student of its own
}

func plainExport(items []*node) export {
	if slices.ContainsFunc(items, func(n *node) bool { return n.isFolder }) {
		return export{items: items, layout: mark.Folders}
	}
	return export{items: items, layout: mark.Files}
}

// exportsIn returns one export, or one for each section of a course.
func exportsIn(folder *node) []export {
	wrappers := unwrap(folder)
	items := wrappers[len(wrappers)-1].children
	whole, isSystem := systemOf(items)
	if isSystem && whole.layout != mark.Canvas {
		return []export{whole}
	}
	if !isSystem {
		if alone, isAlone := oneStudent(wrappers); isAlone {
			return []export{alone}
		}
	}
	sections := sectionsAmong(items, isSystem)
	var exports []export
	for _, section := range sections {
		exports = append(exports, exportsIn(section)...)
	}
	rest := those(items, func(n *node) bool { return !slices.Contains(sections, n) })
	if e, fits := systemOf(rest); fits {
		return append(exports, e)
	}
	return append(exports, plainExport(rest))
}

// unwrap returns a folder, and those below it that hold all of it.
func unwrap(folder *node) []*node {
	inside := those(folder.children, (*node).mayBeStudent)
	_, isSystem := systemOf(folder.children)
	if isSystem || len(inside) != 1 || inside[0].isProgram() {
		return []*node{folder}
	}
	return append([]*node{folder}, unwrap(inside[0])...)
}

// itemsIn returns what a folder holds, below its wrappers.
func itemsIn(folder *node) []*node {
	wrappers := unwrap(folder)
	return wrappers[len(wrappers)-1].children
}

// oneStudent returns the export of some wrappers, if they hold only one student's work.
func oneStudent(wrappers []*node) (_ export, isAlone bool) {
	inside := those(wrappers[len(wrappers)-1].children, (*node).mayBeStudent)
	candidates := those(wrappers, func(n *node) bool { return n.name != "" }) // to name the student after
	switch {
	case len(inside) == 1 && inside[0].isProgram():
		candidates = append(candidates, inside[0])
	case len(inside) > 0 && !isProject(candidates, inside):
		return export{}, false
	}
	if len(candidates) == 0 {
		return export{}, false
	}
	slices.Reverse(candidates)
	if files := those(candidates, isLoneCanvasFile); len(files) > 0 {
		return export{files[:1], mark.Canvas, readCanvas(files[:1])}, true
	}
	isFolder := func(n *node) bool { return n.isFolder }
	best := slices.Concat(those(candidates, isNumbered), those(candidates, mayBePerson), those(candidates, isFolder), candidates)
	return plainExport(best[:1]), true
}

// isProject reports whether several things, inside some wrappers, are the parts of one student's work.
func isProject(wrappers, inside []*node) bool {
	hasSign := slices.ContainsFunc(slices.Concat(wrappers, inside), isProjectFolder) || slices.ContainsFunc(wrappers, isLoneCanvasFile)
	var programs []*node
	for _, n := range inside {
		if n.isFolder && !isProjectFolder(n) && n.hasProgram() || isProjectFolder(n) && holdsFolderOfPrograms(n) {
			return false
		}
		programs = append(programs, n.programs()...)
	}
	return hasSign && len(peopleAmong(programs)) <= 1 && len(programs) <= mostVersions && !slices.ContainsFunc(inside, isPersonsFolder)
}

func holdsFolderOfPrograms(folder *node) bool {
	return slices.ContainsFunc(folder.children, func(n *node) bool { return n.isFolder && n.hasProgram() })
}

func isPersonsFolder(n *node) bool { return n.isFolder && mayBePerson(n) }

// peopleAmong returns the items with a program whose names could be those of students.
func peopleAmong(items []*node) []*node {
	return those(items, func(n *node) bool { return n.hasProgram() && mayBePerson(n) })
}

// sectionsAmong returns the folders that are no student's, but hold students.
func sectionsAmong(items []*node, fitsCanvas bool) []*node {
	folders := those(items, func(n *node) bool { return n.isFolder && (n.hasProgram() || holdsExport(n)) })
	certain := those(folders, func(n *node) bool { return holdsExport(n) || holdsClass(n) })
	possible := those(folders, func(n *node) bool { return slices.Contains(certain, n) || !isNumbered(n) && namesSomeone(n) })
	likely := those(possible, func(n *node) bool { return slices.Contains(certain, n) || len(peopleAmong(itemsIn(n))) > 1 })
	if fitsCanvas && len(likely) < len(those(items, (*node).hasProgram)) {
		return those(folders, holdsExport)
	}
	// Each other folder speaks against sections, and twice if it has only such as main.c.
	against := len(folders) - len(likely) + len(folders) - len(possible)
	if len(likely) > 0 && len(likely) >= against {
		return possible
	}
	return certain
}

// namesSomeone reports whether the way from a folder to its programs leads through what may be a student's name.
func namesSomeone(folder *node) bool {
	return len(peopleAmong(slices.Concat(unwrap(folder)[1:], itemsIn(folder)))) > 0
}

// holdsExport reports whether a course system's export is in a folder, at any depth.
func holdsExport(folder *node) bool {
	_, isSystem := systemOf(folder.children)
	return isSystem || slices.ContainsFunc(folder.children, holdsExport)
}

// holdsClass reports whether a folder has different students' numbers, or more programs than a student would keep.
func holdsClass(folder *node) bool {
	items := those(itemsIn(folder), (*node).hasProgram)
	numbers := map[string]bool{}
	for _, n := range items {
		numbers[longNumberIn(n.name)] = true
	}
	delete(numbers, "")
	if isNumbered(folder) {
		items = peopleAmong(items)
	}
	return len(numbers) > 1 || len(items) > mostVersions
}
