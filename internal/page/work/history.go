package work

import "slices"

// Limits on a history in memory.
const (
	maxSteps     = 200
	recentSteps  = 100 // are never thinned out
	historyBytes = 32 << 20
)

// A state is the whole of one part of the work, at one time.
type state[T any] interface {
	// same reports whether a student would miss nothing by having one for the other.
	same(T) bool
	size() int
	// private reports whether only this tab shows it, as with a link's cases.
	private() bool
	// omission tells what is too large to store.
	omission() omission
	// storable returns the state without what is too large to store.
	storable() T
}

// A step is a state, and the change that led to it.
type step[T state[T]] struct {
	Change Change `json:"change"`
	State  T      `json:"state"`

	encoded []byte // remembered, so that a key press encodes one step and not all
	shared  bool   // other tabs have it
}

// A history is a series of steps, of which one is the present. It is never empty.
type history[T state[T]] struct {
	steps []step[T]
	at    int
}

func (h *history[T]) present() T { return h.steps[h.at].State }

// own returns the index of the latest step up to the present that is not private.
func (h *history[T]) own() int {
	i := h.at
	for i > 0 && h.steps[i].State.private() {
		i--
	}
	return i
}

func (h *history[T]) has(s T) bool {
	return slices.ContainsFunc(h.steps, func(other step[T]) bool { return other.State.same(s) })
}

// amend puts s in place of the present, which s must hold all of.
func (h *history[T]) amend(s T) { h.steps[h.at] = step[T]{Change: h.steps[h.at].Change, State: s} }

// push adds a step after the present. What could have been redone is not given
// up, as it is in most programs, but moves to before the present.
func (h *history[T]) push(next step[T]) {
	undone := slices.DeleteFunc(slices.Clone(h.steps[h.at+1:]), func(s step[T]) bool {
		return s.Change.isRepeatable() || s.State.same(next.State)
	})
	h.steps = slices.Concat(h.steps[:h.at], undone, []step[T]{h.steps[h.at], next})
	h.at = len(h.steps) - 1
	h.trim()
}

func (h *history[T]) trim() {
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

func (h *history[T]) isTooLong() bool {
	bytes := 0
	for _, s := range h.steps {
		bytes += s.State.size()
	}
	return len(h.steps) > maxSteps || bytes > historyBytes
}

// leastMissed returns a step before the present that can go, or -1. Old steps
// that were only typed on from go first, so that an evening's typing does not
// push out the text that a file once replaced.
func (h *history[T]) leastMissed() int {
	own := h.own()
	for i := range max(0, h.at-recentSteps) {
		next := h.steps[i+1]
		if i != own && next.Change.isTyping() && 10*next.State.size() >= 9*h.steps[i].State.size() {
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
func (h *history[T]) merge(theirs history[T]) {
	present := h.steps[h.at]
	isNews := func(s step[T]) bool { return !s.shared && !s.Change.isRepeatable() && !theirs.has(s.State) }
	stays := present.State.private() || isNews(present)
	for i, s := range h.steps {
		if i != h.at && isNews(s) {
			theirs.steps = slices.Insert(theirs.steps, theirs.at, s)
			theirs.at++
		}
	}
	if stays {
		theirs.push(present)
	}
	*h = theirs
	h.trim()
}
