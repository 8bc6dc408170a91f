package class

import (
	"path/filepath"
	"slices"
	"strings"
)

// A node is a file, or a folder or an archive with all that is in it.
type node struct {
	name, path string
	isFolder   bool
	children   []*node
	contents
	index int // for a program, its place among the class's submissions
}

// grow puts entries below a folder, in the order of their names.
func (n *node) grow(entries []entry) {
	const maxLevels = 32 // The rest of a deeper path counts as one name.
	slices.SortStableFunc(entries, func(a, b entry) int { return strings.Compare(a.path, b.path) })
	for _, e := range entries {
		at := n
		for _, part := range strings.SplitAfterN(e.path, "/", maxLevels) {
			if part != "" {
				at = at.child(part)
			}
		}
		if e.isProgram() || !at.isFolder { // A folder can be listed more than once.
			at.contents = e.contents
		}
	}
}

// child returns the node for a part of a path. Sorted entries can only go on in the last folder.
func (n *node) child(part string) *node {
	name, isFolder := strings.CutSuffix(part, "/")
	if last := len(n.children) - 1; isFolder && last >= 0 && n.children[last].isFolder && n.children[last].name == name {
		return n.children[last]
	}
	added := &node{name: name, path: filepath.Join(n.path, name), isFolder: isFolder}
	n.children = append(n.children, added)
	return added
}

// programs returns the node itself, or those below it.
func (n *node) programs() (all []*node) {
	if n.isProgram() {
		return []*node{n}
	}
	for _, child := range n.children {
		all = append(all, child.programs()...)
	}
	return all
}

func (n *node) hasProgram() bool {
	return n.isProgram() || slices.ContainsFunc(n.children, (*node).hasProgram)
}

// mayBeStudent leaves out a loose file that is no program. That is nobody's, unless a course system has named it.
func (n *node) mayBeStudent() bool { return n.isFolder || n.isProgram() }

// those returns the nodes for which something holds.
func those(nodes []*node, holds func(*node) bool) []*node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return !holds(n) })
}
