package work

import (
	"slices"
	"strings"
)

// maxSources is how many replaced programs are kept.
const maxSources = 5

// ReplaceSource takes a whole new program, and keeps the one it replaces.
func (w *Work) ReplaceSource(source string) {
	earlier := slices.DeleteFunc(append(w.earlierSources, w.Source), func(s string) bool {
		return s == source || strings.TrimSpace(s) == ""
	})
	w.Source, w.earlierSources = source, earlier[max(0, len(earlier)-maxSources):]
}

// HasEarlierSource reports whether RestoreSource has anything to bring back.
func (w *Work) HasEarlierSource() bool { return len(w.earlierSources) > 0 }

// RestoreSource brings back the program that was replaced last. Repeating it
// goes through them all, and then returns to the present one.
func (w *Work) RestoreSource() {
	last := len(w.earlierSources) - 1
	if last < 0 {
		return
	}
	present := w.Source
	w.Source, w.earlierSources = w.earlierSources[last], w.earlierSources[:last]
	if strings.TrimSpace(present) != "" {
		w.earlierSources = slices.Insert(w.earlierSources, 0, present)
	}
}
