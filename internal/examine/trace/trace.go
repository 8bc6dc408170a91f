// Package trace watches a student's program at work on one case, and says where
// it goes wrong.
//
// The monitor records every read, write and test. From that record each value is
// followed back to the tile of the input that it came from, the board is found
// among the program's variables, and what happens to it is held against the
// rules. Each sentence states something that the record shows. Where the record
// does not show a cause, none is given.
package trace

import (
	"cmp"
	"errors"
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/cause"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// MaxEvents is how much of a run is recorded.
const MaxEvents = 60_000

// A Subject is a program that can be watched.
type Subject struct {
	Map    *monitor.Map
	Record func(judge.Case) (monitor.Result, error) // with at most MaxEvents
}

// A study is a run, with what is known of the program from two other runs.
type study struct {
	*history
	probe *history // in which nothing should move
	busy  *history // in which much should

	board    *board // nil if it cannot be followed
	isTurned bool
	isIdle   bool // the board does not change even in the busy run
}

// Seen is what the record of one case shows.
type Seen struct {
	Cause  *report.Cause // nil if the output is right; its witness has held
	Replay *report.Replay

	ReadsAll, Misreads bool          // neither, if its way of reading is not followed
	Board              *engine.Board // as the program leaves it; nil if it is not followed
}

// Watch runs the program on a case.
func Watch(subject Subject, c judge.Case) (seen Seen, err error) {
	var (
		s    study
		errs [4]error
	)
	if s.probe, errs[0] = subject.run(probe()); len(s.probe.inputs) == 0 && errs[0] == nil {
		subject.Record, errs[0] = subject.withInputs()
		s.probe, errs[1] = subject.run(probe())
	}
	s.busy, errs[2] = subject.run(judge.Samples()[2])
	s.history, errs[3] = subject.run(c)
	if err := errors.Join(errs[:]...); err != nil {
		return seen, err
	}
	s.findOwnBoard()
	found := s.findCause()
	if found != nil && len(found.Lines) > 0 && !(cause.Evidence{Sites: s.Sites, Record: s.Events}).Shows(found.Claim) {
		column := found.column
		found = s.unfollowed()
		found.column = column
	}
	if seen.Replay = s.replay(found); found != nil {
		seen.Cause = &found.Cause
	}
	misread := s.misread()
	seen.ReadsAll, seen.Misreads = misread == nil, misread != nil && !misread.Is(fact.Unfollowed) && s.End.Fault == monitor.NoFault
	if s.board != nil && !s.isCut() {
		seen.Board = new(s.board.values(s.finish()))
	}
	return seen, nil
}

func (s *study) findOwnBoard() {
	var layouts []layout
	layouts, s.isTurned = s.probe.layouts()
	s.board = s.findBoard(layouts)
	busy := s.busy.findBoard(layouts)
	s.isIdle = busy != nil && len(busy.changes) == 0 && s.busy.End.Fault == monitor.NoFault && !s.busy.isCut()
	// A program that works in lists may keep the input in an array all the same.
	if printed, _ := judge.ParseCounts(s.busy.Output); s.isIdle && printed != s.busy.Board.Spaces() && !s.countsElsewhere() {
		s.board, s.isIdle = nil, false
	}
}

// countsElsewhere reports whether nothing at all is done with the tiles that are read.
func (s *study) countsElsewhere() bool {
	return !slices.ContainsFunc(s.busy.branches, func(b *branch) bool { return len(b.tiles()) > 0 })
}

func (s Subject) run(c judge.Case) (*history, error) {
	result, err := s.Record(c)
	return follow(s.Map, c, result, nil), err
}

func (s *study) findCause() *claim {
	printed, isCounts := judge.ParseCounts(s.Output)
	switch fault := s.End.Fault; {
	case fault == monitor.OutOfSteps || fault == monitor.OutputFull || fault == monitor.TooDeep:
		return s.endless()
	case s.isCut():
		return s.claim(0, fact.Of("cause.unfollowed.long"))
	case fault != monitor.NoFault:
		return s.crash()
	case judge.Compare(s.Solve(), s.Output) == judge.Accepted:
		return nil
	case !isCounts || printed == s.Solve():
		return s.misprint()
	}
	if found := cmp.Or(s.misread(), s.cutShort()); found != nil {
		return found
	}
	column := 0
	for printed[column] == s.Solve()[column] {
		column++
	}
	found := s.wrongColumn(column, printed[column])
	found.column = column + 1
	return found
}

// wrongColumn finds out why the program prints a wrong count for a column.
func (s *study) wrongColumn(column, printed int) *claim {
	b := s.board
	if b != nil {
		final := b.values(s.finish())
		if slices.Equal(tilesIn(final.Column(column)), tilesIn(s.Board.Column(column).Slide(s.N))) {
			return s.miscount(column, printed)
		}
		if final.Spaces()[column] != printed { // It is not what the program counts.
			b = nil
		}
	}
	if found := s.wrongSlideCount(column, printed); found != nil {
		return found
	}
	if b != nil && s.isIdle {
		return s.unchanged()
	}
	// Without a board there are only the merges to go by, if the record shows any.
	if (b != nil || slices.ContainsFunc(s.busy.made, (*tile).isMerge)) && !slices.ContainsFunc(s.busy.made, (*tile).endsMark) {
		if found := s.wrongSlide(b, column, printed); found != nil {
			return found
		}
	}
	return s.unfollowed()
}

func (s *study) unfollowed() *claim {
	switch {
	case s.isTurned:
		return s.claim(0, fact.Of("cause.unfollowed.turned"))
	case s.board == nil:
		return s.claim(0, fact.Of("cause.unfollowed.no-board"))
	}
	return s.claim(0, fact.Of("cause.unfollowed.unsure"))
}

// isMerge reports whether a computed tile is one that the program goes on with.
func (t *tile) isMerge() bool { return t.isKept && t.partner != nil }

// endsMark reports whether a tile is a sum that was kept in disguise, say as a
// negative number, to mark it as merged. Such merges cannot be judged.
func (t *tile) endsMark() bool {
	marked := t.parent
	return t.partner == nil && marked.partner != nil && marked.value != t.value && t.value == 2*marked.parent.value
}

// isCut reports whether the run went on after the record was full.
func (h *history) isCut() bool { return len(h.Events) == MaxEvents }

// tilesIn returns a column's tiles from the bottom, without its spaces.
func tilesIn(column [4]int) (values []int) {
	for _, value := range slices.Backward(column[:]) {
		if value != 0 {
			values = append(values, value)
		}
	}
	return values
}
