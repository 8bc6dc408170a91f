// Package history keeps a part of a student's work as a series of states that
// never change, in this tab and in the storage that all tabs share. It knows
// nothing of what a state holds.
//
// An action first catches up with what other tabs have stored, then adds a
// state, then stores the history. Nothing overwrites a state, so Undo and Redo
// reach them all.
package history

import "slices"

// Limits on a history in memory.
const (
	maxSteps     = 200
	recentSteps  = 100 // are never thinned out
	historyBytes = 32 << 20
)

// A State is the whole of one part of the work, at one time.
type State[T any] interface {
	// Same reports whether a student would miss nothing by having one for the other.
	Same(T) bool
	// Size is about its bytes.
	Size() int
	// Omission tells what is too large to store.
	Omission() Omission
	// Storable returns the state without what is too large to store.
	Storable() T
}

// A Step is a state, and the change that led to it.
type Step[T State[T]] struct {
	Change Change `json:"change"`
	State  T      `json:"state"`

	encoded []byte // remembered, so that a key press encodes one step and not all
	shared  bool   // other tabs have it
}

// isPrivate reports whether only this tab can show the step, since it is too large to store.
func (s Step[T]) isPrivate() bool { return s.State.Omission().Large }

// A series is steps, of which one is the present. It is never empty.
type series[T State[T]] struct {
	steps []Step[T]
	at    int
}

// Present returns the state that shows.
func (h *series[T]) Present() T { return h.steps[h.at].State }

// States returns them all, the earliest first.
func (h *series[T]) States() (all []T) {
	for _, s := range h.steps {
		all = append(all, s.State)
	}
	return all
}

// own returns the index of the latest step up to the present that is not private.
func (h *series[T]) own() int {
	i := h.at
	for i > 0 && h.steps[i].isPrivate() {
		i--
	}
	return i
}

func (h *series[T]) has(s T) bool { return holds(h.steps, s) }

func holds[T State[T]](steps []Step[T], wanted T) bool {
	return slices.ContainsFunc(steps, func(s Step[T]) bool { return wanted.Same(s.State) })
}

// amend puts s in place of the present, which s must hold all of.
func (h *series[T]) amend(s T) { h.steps[h.at] = Step[T]{Change: h.steps[h.at].Change, State: s} }

// push adds a step after the present. What could have been redone is not given
// up, as it is in most programs, but moves to before the present.
func (h *series[T]) push(next Step[T]) {
	undone := slices.DeleteFunc(slices.Clone(h.steps[h.at+1:]), func(s Step[T]) bool {
		return s.Change.isRepeatable() || s.State.Same(next.State) || s.isPrivate() && holds(h.steps[:h.at+1], s.State)
	})
	h.steps = slices.Concat(h.steps[:h.at], undone, []Step[T]{h.steps[h.at], next})
	h.at = len(h.steps) - 1
	h.trim()
}

func (h *series[T]) trim() {
	for h.isTooLong() {
		i := h.leastMissed()
		if i < 0 {
			return
		}
		if next := &h.steps[i+1]; next.Change.isTyping() { // It now stands for both changes.
			next.Change, next.encoded = h.steps[i].Change, nil
		}
		h.steps = slices.Delete(h.steps, i, i+1)
		h.at--
	}
}

func (h *series[T]) isTooLong() bool {
	bytes := 0
	for _, s := range h.steps {
		bytes += s.State.Size()
	}
	return len(h.steps) > maxSteps || bytes > historyBytes
}

// leastMissed returns a step before the present that can go, or -1. Old steps
// that were only typed on from go first, so that an evening's typing does not
// push out the text that a file once replaced.
func (h *series[T]) leastMissed() int {
	own := h.own()
	for i := range max(0, h.at-recentSteps) {
		next := h.steps[i+1]
		if i != own && next.Change.isTyping() && 10*next.State.Size() >= 9*h.steps[i].State.Size() {
			return i
		}
	}
	for i := range h.at {
		if i != own {
			return i
		}
	}
	return -1
}

// merge takes another tab's history, and adds the steps which that tab could
// not know. A present that it could not know stays the present.
func (h *series[T]) merge(theirs series[T]) {
	present := h.steps[h.at]
	isNews := func(s Step[T]) bool { return !s.shared && !s.Change.isRepeatable() && !theirs.has(s.State) }
	stays := present.isPrivate() || isNews(present)
	var news []Step[T]
	for i, s := range h.steps {
		if i != h.at && isNews(s) && !holds(news, s.State) {
			news = append(news, s)
		}
	}
	theirs.steps = slices.Concat(theirs.steps[:theirs.at], news, theirs.steps[theirs.at:])
	theirs.at += len(news)
	if stays {
		theirs.push(present)
	}
	*h = theirs
	h.trim()
}
