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
	"slices"
	"strings"

	"slide2048/internal/fact"
	"slide2048/internal/judge"
	"slide2048/internal/monitor"
)

// MaxEvents is how much of a run is recorded.
const MaxEvents = 60_000

// A Subject is a program that can be watched.
type Subject struct {
	Map    *monitor.Map
	Record func(judge.Case) (monitor.Result, error) // with at most MaxEvents
}

// A Cause is why a program fails on a case.
type Cause struct {
	Facts []fact.Fact // none if the verdict says all there is to say
	Lines []int       // three at most, the weightiest first
	time  int         // at which it shows best
}

// Is reports whether the cause's kind starts with one of the prefixes.
func (c *Cause) Is(prefixes ...string) bool {
	return len(c.Facts) > 0 && slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(c.Facts[0].Kind, prefix) })
}

const maxLines = 3

func cause(time int, f fact.Fact, lines ...int) *Cause {
	c := &Cause{time: time}
	if !f.IsZero() {
		c.Facts = []fact.Fact{f}
	}
	for _, line := range lines {
		if line > 0 && len(c.Lines) < maxLines && !slices.Contains(c.Lines, line) {
			c.Lines = append(c.Lines, line)
		}
	}
	return c
}

// A study is a run, with what is known of the program from other runs.
type study struct {
	*history
	subject  Subject
	probe    *history
	layouts  []layout
	isTurned bool
	board    *board // nil if it cannot be followed
}

// Watch runs the program on a case. The cause is nil if the output is right.
func Watch(subject Subject, c judge.Case) (*Cause, *Replay, error) {
	s := &study{subject: subject}
	var err error
	if s.probe, err = subject.run(probe()); err != nil {
		return nil, nil, err
	}
	if s.history, err = subject.run(c); err != nil {
		return nil, nil, err
	}
	s.layouts, s.isTurned = s.probe.layouts()
	s.board = s.findBoard(s.layouts)
	found, err := s.findCause()
	return found, s.replay(found), err
}

func (s Subject) run(c judge.Case) (*history, error) {
	result, err := s.Record(c)
	return follow(s.Map, c, result, nil), err
}

func (s *study) findCause() (*Cause, error) {
	printed, isCounts := judge.ParseCounts(s.Output)
	switch fault := s.End.Fault; {
	case fault == monitor.OutOfSteps || fault == monitor.OutputFull:
		return s.endless(), nil
	case fault != monitor.NoFault:
		return s.crash(), nil
	case judge.Compare(s.Solve(), s.Output) == judge.Accepted:
		return nil, nil
	case !isCounts || printed == s.Solve():
		return s.misprint(), nil
	}
	if found := s.misread(); found != nil {
		return found, nil
	}
	column := 0
	for printed[column] == s.Solve()[column] {
		column++
	}
	return s.wrongColumn(column, printed[column])
}

// wrongColumn finds out why the program prints a wrong count for a column.
func (s *study) wrongColumn(column, printed int) (*Cause, error) {
	b := s.board
	if b != nil {
		final := b.values(s.finish())
		if slices.Equal(tilesIn(final.Column(column)), tilesIn(s.Board.Column(column).Slide(s.N))) {
			return s.miscount(column, printed), nil
		}
		if final.Spaces()[column] != printed { // It is not what the program counts.
			b = nil
		}
	}
	if found := s.wrongSlideCount(column, printed); found != nil {
		return found, nil
	}
	if b == nil || len(b.changes) == 0 {
		// A case in which much happens shows whether the program can do anything at all.
		busy, err := s.subject.run(judge.Samples()[2])
		if err != nil {
			return nil, err
		}
		if other := busy.findBoard(s.layouts); b != nil && other != nil && other.layout == b.layout && len(other.changes) == 0 {
			return s.unchanged(busy), nil
		} else if b == nil && !slices.ContainsFunc(busy.made, (*tile).isMerge) {
			return s.unfollowed(), nil
		}
	}
	if found := s.wrongSlide(b, column, printed); found != nil {
		return found, nil
	}
	return s.unfollowed(), nil
}

func (s *study) unfollowed() *Cause {
	switch {
	case s.isTurned:
		return cause(0, fact.Of("cause.unfollowed.turned"))
	case s.board == nil:
		return cause(0, fact.Of("cause.unfollowed.no-board"))
	}
	return cause(0, fact.Of("cause.unfollowed.unsure"))
}

// isMerge reports whether a computed tile is one that the program goes on with.
func (t *tile) isMerge() bool { return t.isKept && t.partner != nil }

// tilesIn returns a column's tiles from the bottom, without its spaces.
func tilesIn(column [4]int) (values []int) {
	for _, value := range slices.Backward(column[:]) {
		if value != 0 {
			values = append(values, value)
		}
	}
	return values
}
