package ir

import (
	"slices"
	"strings"
)

// HasTangledLoop reports whether some loop in a module's text has a second way in, as a goto can make.
func HasTangledLoop(text string) bool {
	var f flow
	for line := range strings.Lines(text) {
		switch name, _, isLabel := strings.Cut(line, ":"); {
		case strings.HasPrefix(line, "define "):
			f = flow{next: map[string][]string{}, previous: map[string][]string{}, isOpen: map[string]bool{}}
		case f.next == nil:
		case line[0] == '}':
			if f.isTangledFrom(entry) {
				return true
			}
			f = flow{}
		case isLabel && line[0] != ' ':
			f.start(name)
		default:
			for _, target := range strings.Split(line, "label %")[1:] {
				f.branchTo(target[:strings.IndexAny(target+" ", ", \n")])
			}
		}
	}
	return false
}

// entry stands before a function's first block, which need not have a label.
const entry = ""

// A flow is the blocks of one function, by their labels.
type flow struct {
	current        string
	next, previous map[string][]string
	isOpen         map[string]bool // has each block that the search has come to; true until it is done with that
}

func (f *flow) start(label string) {
	if len(f.next) == 0 {
		f.branchTo(label)
	}
	f.current = label
}

func (f *flow) branchTo(label string) {
	f.next[f.current], f.previous[label] = append(f.next[f.current], label), append(f.previous[label], f.current)
}

// isTangledFrom looks for a branch back to a loop's head, from a block that can be reached without that head.
func (f *flow) isTangledFrom(block string) bool {
	f.isOpen[block] = true
	for _, next := range f.next[block] {
		isOpen, isKnown := f.isOpen[next]
		if isOpen && f.isReached(block, map[string]bool{next: true}) || !isKnown && f.isTangledFrom(next) {
			return true
		}
	}
	f.isOpen[block] = false
	return false
}

// isReached reports whether a way leads from the entry to a block, and through none of some others.
func (f *flow) isReached(block string, avoided map[string]bool) bool {
	if avoided[block] {
		return false
	}
	avoided[block] = true
	return block == entry || slices.ContainsFunc(f.previous[block], func(before string) bool { return f.isReached(before, avoided) })
}
