package record

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"slide2048/engine"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/exercise/judge"
)

// This file finds the program's board without knowing its name.

// A Recorder runs one build of a program, and returns up to MaxEvents.
type Recorder func(judge.Case) (monitor.Result, error)

// A Survey is what two runs show of how a program is made.
type Survey struct {
	Probe *Run // a run in which nothing should move
	Busy  *Run // a run in which much should move

	Layout   *Layout // nil if the board cannot be followed
	IsTurned bool    // the program turns or flips its board in place, so only its last state means anything

	IsLeftTurned bool // it does not turn it back

	sites  *monitor.Map
	record Recorder
}

// probe is a case whose tiles all differ.
func probe() judge.Case {
	c := judge.Case{N: 1}
	for i := 1; i < judge.CaseNumbers; i++ {
		*c.Number(i) = 100 + i // which fits any type
	}
	return c
}

// busy is a case with spaces, large tiles, and merges in both slides. Its outer
// columns are full, so that the last cell which is copied holds a tile.
func busy() judge.Case {
	return judge.Case{N: 2, Board: engine.Board{{8, 4, 0, 4096}, {4, 0, 16, 256}, {2, 4, 0, 256}, {2, 0, 8, 2}}}
}

// Take surveys a program.
func Take(sites *monitor.Map, record Recorder) (*Survey, error) {
	s := &Survey{sites: sites, record: record}
	var err error
	s.Probe, err = s.glance(probe())
	if len(s.Probe.Inputs) == 0 && s.Probe.InputTaken > 0 && err == nil {
		s.record, err = record.withInputs()
		if err == nil {
			s.Probe, err = s.glance(probe())
		}
	}
	var busyErr error
	s.Busy, busyErr = s.glance(busy())
	if err := errors.Join(err, busyErr); err != nil {
		return nil, err
	}
	layouts := s.Probe.layouts()
	s.Layout = s.choose(layouts)
	if !slices.ContainsFunc(layouts, func(l Layout) bool { return s.Busy.boardAt(l) != nil }) {
		s.Layout, err = s.codedLayout()
	}
	s.IsTurned = slices.ContainsFunc(layouts, func(l Layout) bool { return hasTwin(layouts, l) })
	return s, err
}

// Run records the program on a case.
func (s *Survey) Run(c judge.Case) (*Run, error) {
	result, err := s.record(c)
	return Follow(s.sites, c, result), err
}

// glance is Run, but follows only the start of a run that never ends. The rest shows nothing new, and is slow to follow.
func (s *Survey) glance(c judge.Case) (*Run, error) {
	const start = MaxEvents / 10
	result, err := s.record(c)
	isCut := len(result.Events) == MaxEvents
	if isCut && result.End.Fault == monitor.OutOfSteps {
		result.Events = result.Events[:start]
	}
	run := Follow(s.sites, c, result)
	run.isCut = isCut
	return run, err
}

// Board returns the board of one of the program's runs, or nil.
func (s *Survey) Board(r *Run) *Board {
	if s.Layout == nil {
		return nil
	}
	return r.boardAt(*s.Layout)
}

// evenly returns the layout in which three addresses are the first cell and its two neighbours.
func evenly(corner *Write, right, below int) (l Layout) {
	l.Variable, l.CellSize = corner.Object.Index, corner.Object.Width()
	for i := range l.Cells {
		row, column := i/engine.Size, i%engine.Size
		l.Cells[i] = corner.Address + column*(right-corner.Address) + row*(below-corner.Address)
	}
	return l
}

// layouts returns the evenly spaced places that hold all of the probe's board
// at some time, the earliest first.
func (r *Run) layouts() (found []Layout) {
	const mostPlaces = 32 // A recursion may copy the board thousands of times.
	var held [judge.CaseNumbers][]*Write
	isHeld := func(input, address int) bool {
		return slices.ContainsFunc(held[input], func(w *Write) bool { return w.Address == address })
	}
	for _, w := range r.Writes {
		if w.Tile != nil && w.IsOfArray() && len(held[w.Tile.Input]) < mostPlaces && !isHeld(w.Tile.Input, w.Address) {
			held[w.Tile.Input] = append(held[w.Tile.Input], w)
		}
	}
	holdsAll := func(l Layout) bool {
		for i, address := range l.Cells {
			if !isHeld(1+i, address) {
				return false
			}
		}
		return r.boardAt(l) != nil
	}
	for _, corner := range held[1] {
		for _, right := range held[2] {
			for _, below := range held[1+engine.Size] {
				isLinked := right.Object != corner.Object && below.Object != corner.Object // The order of a list is in its links.
				if l := evenly(corner, right.Address, below.Address); !isLinked && holdsAll(l) {
					found = append(found, l)
				}
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Layout) int { return cmp.Compare(r.boardAt(a).Ready, r.boardAt(b).Ready) })
	return found
}

// hasTwin reports whether another layout has the same cells in another order.
func hasTwin(layouts []Layout, l Layout) bool {
	sorted := func(l Layout) []int { return slices.Sorted(slices.Values(l.Cells[:])) }
	return slices.ContainsFunc(layouts, func(other Layout) bool {
		return other.Cells != l.Cells && slices.Equal(sorted(other), sorted(l))
	})
}

// choose returns the layout that the program works on, or nil. Of several it
// prefers one whose spaces are what is printed, and then the one that is used last.
func (s *Survey) choose(layouts []Layout) (best *Layout) {
	printed, _ := judge.FindCounts(s.Busy.Output)
	var bestScore []int
	for _, l := range layouts {
		b := s.Busy.boardAt(l)
		if b == nil || b.isLeftBehind() || b.isOnlyAPart() || s.Probe.boardAt(l).isLeftBehind() {
			continue
		}
		if hasTwin(layouts, l) && s.isLeftTurned(l) {
			s.IsLeftTurned = true
			continue
		}
		score := []int{0, b.lastUse()}
		if b.Last().Spaces() == printed {
			score[0] = 1
		}
		if slices.Compare(score, bestScore) > 0 {
			best, bestScore = &l, score
		}
	}
	return best
}

// isLeftTurned reports whether the program goes on with its board another way round. One that flips it in each slide,
// and so back in the second, has only reversed its columns by mistake.
func (s *Survey) isLeftTurned(l Layout) bool {
	if s.Probe.boardAt(l).Last() == s.Probe.Board {
		return false
	}
	twice, err := s.glance(judge.Case{N: 2, Board: s.Probe.Board})
	return err != nil || twice.boardAt(l) == nil || twice.boardAt(l).Last() != s.Probe.Board
}

// lastUse returns when a cell is last read or changed.
func (b *Board) lastUse() (time int) {
	for _, r := range b.run.Reads {
		if b.IsRead(r) {
			time = r.Time
		}
	}
	for _, w := range b.Changes {
		time = max(time, w.Time)
	}
	return time
}

// isLeftBehind reports whether the tiles go on to another array, and the program
// never comes back to the board. One that works in lists keeps only its input there.
func (b *Board) isLeftBehind() bool {
	r := b.run
	if !r.IsWhole() {
		return false
	}
	printed, hasCounts := judge.FindCounts(r.Output)
	isRight := printed == r.Solve() || len(b.Changes) == 0 && printed == r.Board.Slide(1).Spaces()
	if hasCounts && isRight && b.Last().Spaces() != printed {
		return true
	}
	lastElsewhere := -1
	for _, w := range r.Writes {
		if b.Has(w.Address) {
			lastElsewhere = -1
		} else if w.Tile != nil && w.IsOfArray() {
			lastElsewhere = w.Time
		}
	}
	readsAfter := 0
	for _, read := range r.Reads {
		if read.Time > lastElsewhere && b.IsRead(read) {
			readsAfter++
		}
	}
	return lastElsewhere >= 0 && readsAfter < engine.Size
}

// isOnlyAPart reports whether the cells of a busy run's board do not tell what the program has made of it. Its counts are
// not theirs, and it has shortened a vector, or has looked for pairs without changing a cell.
func (b *Board) isOnlyAPart() bool {
	printed, hasCounts := judge.FindCounts(b.run.Output)
	if hasCounts && printed == b.Last().Spaces() {
		return false
	}
	isOfAPair := func(test *Branch) bool { return len(test.Tiles) == 2 }
	erases := func(w *Write) bool { return w.Site.IsLibrary && strings.Contains(w.Site.Callee, "erase") }
	return slices.ContainsFunc(b.Changes, erases) || hasCounts && len(b.Changes) == 0 && slices.ContainsFunc(b.run.Branches, isOfAPair)
}

// codedLayout finds a board that keeps something else for each tile, such as its
// exponent. It goes by where the program writes after reading each number.
func (s *Survey) codedLayout() (*Layout, error) {
	c := judge.Case{N: 1, Board: engine.Board{{2, 4, 8, 16}, {32, 0, 64, 128}, {256, 512, 0, 1024}, {2048, 4096, 8192, 2}}}
	r, err := s.glance(c)
	if err != nil || len(r.Inputs) < judge.CaseNumbers {
		return nil, err
	}
	corner, right, below := r.storeOf(1), r.storeOf(2), r.storeOf(1+engine.Size)
	if corner == nil || right == nil || below == nil {
		return nil, nil
	}
	l := evenly(corner, right.Address, below.Address)
	l.Code = map[int]int{0: 0}
	for i, address := range l.Cells[:monitor.Cells-1] { // The last number has none after it.
		w := r.storeOf(1 + i)
		if w == nil && *c.Number(1 + i) == 0 { // A space may need no write.
			continue
		}
		if w == nil || w.Address != address {
			return nil, nil
		}
		l.Code[w.Value] = *c.Number(1 + i)
	}
	if b := s.Busy.boardAt(l); b == nil || r.boardAt(l) == nil || b.isLeftBehind() || len(b.Changes) == 0 {
		return nil, nil
	}
	return &l, nil
}

// storeOf returns the last write to an array between the reading of a number and of the next, or nil.
func (r *Run) storeOf(input int) (last *Write) {
	from, next := slices.Index(r.Writes, r.Inputs[input]), r.Inputs[input+1]
	for _, w := range r.Writes[from:] {
		if w.Time > next.Time || w.Address == next.Address && w.IsOfArray() {
			break
		}
		if w.IsOfArray() {
			last = w
		}
	}
	return last
}
