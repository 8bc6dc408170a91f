package edit

import (
	"fmt"
	"slices"

	"slide2048/internal/examine/monitor"
)

// A Spot is a place between two instructions, at which an edit can run code of its own.
type Spot struct {
	function *Function
	label    string // without its %
	cases    []*Code
	leadsTo  *Instruction // if it stands after a jump: the label that a run goes on to

	isTarget bool
	earlier  *Spot // is passed on the way here, but not by a jump; may be nil
}

func newSpot(f *Function) *Spot { return &Spot{function: f, label: f.tree.name(monitor.EditLabel)} }

// SpotBefore returns the one before the instruction.
func (in *Instruction) SpotBefore() *Spot {
	if in.before == nil {
		in.before = newSpot(in.function)
	}
	return in.before
}

func (in *Instruction) spotAfter(leadsTo *Instruction) *Spot {
	in.after = newSpot(in.function)
	in.after.leadsTo = leadsTo
	return in.after
}

// When returns the code that runs at the spot while a switch is on. Unless that jumps, the run then goes on as it was written.
func (s *Spot) When(on monitor.Switch) *Code {
	if i := slices.IndexFunc(s.cases, func(c *Code) bool { return c.point == on.Point }); i >= 0 {
		return s.cases[i]
	}
	c := &Code{function: s.function, point: on.Point}
	s.cases = append(s.cases, c)
	return c
}

// target returns the label by which an edit can come to the spot.
func (s *Spot) target() string {
	s.isTarget = true
	return "%" + s.label
}

// lines returns nothing for a spot that no edit uses. s may be nil.
func (s *Spot) lines() (lines []string) {
	if s == nil {
		return nil
	}
	lines = s.earlier.lines()
	if len(s.cases) == 0 && !s.isTarget {
		return lines
	}
	if s.leadsTo == nil {
		lines = append(lines, "  br label %"+s.label)
	}
	lines = append(lines, s.label+":")
	if len(s.cases) > 0 {
		lines = append(lines, s.dispatch()...)
	}
	if s.leadsTo != nil {
		lines = append(lines, "  br label "+s.leadsTo.Result)
	}
	return lines
}

func (s *Spot) dispatch() []string {
	point, onward := monitor.Unwatched+s.label, s.label+".on"
	var points []int
	for _, c := range s.cases {
		points = append(points, c.point)
	}
	lines := []string{
		fmt.Sprintf("  %s = call i32 @__m_point(ptr %s)", point, s.function.tree.newList(points)),
		fmt.Sprintf("  switch i32 %s, label %%%s [", point, onward),
	}
	for _, c := range s.cases {
		lines = append(lines, fmt.Sprintf("    i32 %d, label %%%s.%[1]d", c.point, s.label))
	}
	lines = append(lines, "  ]")
	for _, c := range s.cases {
		lines = append(append(lines, fmt.Sprintf("%s.%d:", s.label, c.point)), c.lines...)
		lines = append(lines, "  br label %"+onward)
	}
	return append(lines, onward+":")
}

// A Gap is the spot between two statements of a block.
type Gap struct {
	*Spot
	Block          *Block
	Previous, Next *Statement // nil at the block's ends

	actions *Actions // nil until one is asked for
}

// Skip leaves statements out while a switch is on. It reports false, and does nothing, if one of them cannot be.
func Skip(on monitor.Switch, statements ...*Statement) bool {
	if slices.ContainsFunc(statements, func(s *Statement) bool { return !s.IsMovable() || s.After() == nil }) {
		return false
	}
	for _, s := range statements {
		s.Before().When(on).GoTo(s.After())
	}
	return true
}

// Repeat runs a statement so many more times while a switch is on. It reports false, and does nothing, if that cannot be.
//
// It turns back before the gap after the statement, to which other edits jump. A loop with two ways in would take LLVM seconds.
func Repeat(on monitor.Switch, s *Statement, times int) bool {
	if !s.IsMovable() || s.After() == nil || s.Kind == Jump {
		return false
	}
	after := s.After().Spot
	if after.earlier == nil {
		after.earlier = newSpot(after.function)
	}
	after.earlier.When(on).GoBack(s.Before(), times)
	return true
}

// Move puts statements into a gap while a switch is on. It reports false if C would not allow that, or if the build has no room.
func Move(on monitor.Switch, to *Gap, statements ...*Statement) bool {
	isPossible := to.CanTake(statements...) && Skip(on, statements...)
	if isPossible {
		to.When(on).Copy(statements...)
	}
	return isPossible
}

// CanTake reports whether copies of some statements could stand in the gap. g may be nil.
func (g *Gap) CanTake(statements ...*Statement) bool {
	size := 0
	for _, s := range statements {
		if g == nil || s == nil || !s.isClosed() || !g.Sees(s.Code) || s.LeavesItsLoop() && s.Block.Loop() != g.Block.Loop() {
			return false
		}
		size += len(s.Code)
	}
	return size <= longestCopy && g.function.tree.copied+size <= mostCopied
}

// Copies take time to compile. These limits are in instructions.
const (
	longestCopy = 200
	mostCopied  = 6000
)
