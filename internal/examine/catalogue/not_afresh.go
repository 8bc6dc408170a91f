package catalogue

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
)

// notAfresh gives a variable, an array or a vector its first value again, in a loop or a function that uses it.
var notAfresh = Mistake{"not-afresh", Rearranges, func(s *search) {
	for _, b := range s.Blocks() {
		if b.Owner != nil && b.Owner.Kind != edit.Loop {
			continue
		}
		for _, g := range b.Gaps() {
			for _, v := range firstUsedAfter(g) {
				if s.isInput(v) {
					tryAsRead(s, b, v)
				} else {
					tryAfresh(s, g, v)
				}
			}
		}
	}
}}

// tryAsRead gives N back its value in each round of a loop, if one inside that counts it down.
func tryAsRead(s *search, b *edit.Block, v *edit.Variable) {
	loop := b.Owner
	countsItDown := func(inner *edit.Statement) bool { return inner.Kind == edit.Loop && stores(inner.Code, v) }
	if loop == nil || !slices.ContainsFunc(b.All(), countsItDown) || !slices.Contains(loop.Before().Variables(), v) {
		return
	}
	on, kept := s.NewSwitch(), s.NewNumber()
	loop.Before().When(on).CopyInt(v.Address, kept)
	b.Top().When(on).CopyInt(kept, v.Address)
	lowering := loop.Code[slices.IndexFunc(loop.Code, isStoreTo(v))]
	s.offer(on, say("fix.uses-up", v.Name, line(lowering.Line()), line(loop.Line))).Stage = report.Slides
}

// firstUsedAfter returns the variables that the statement after a gap is the first in its block to use.
// At the top, all globals count too: a call may use them.
func firstUsedAfter(g *edit.Gap) []*edit.Variable {
	return slices.DeleteFunc(g.Variables(), func(v *edit.Variable) bool {
		if isCounterAround(g, v) || slices.Contains(g.Block.Function.Parameters, v) {
			return true
		}
		first := slices.IndexFunc(g.Block.Statements, func(s *edit.Statement) bool { return s.Kind != edit.Declaration && s.Uses(v) })
		if first < 0 {
			return !v.IsGlobal() || g.Previous != nil || g.Block.Owner == nil
		}
		return g.Block.Statements[first] != g.Next || stores(g.Next.Start, v)
	})
}

func tryAfresh(s *search, g *edit.Gap, v *edit.Variable) {
	if first := firstValueOf(g, v); first != nil && g.CanTake(first) {
		on := s.NewSwitch()
		g.When(on).Copy(first)
		s.offer(on, say("fix.set-once", v.Name, line(first.Line), line(g.Block.Line()))).MayEnd = s.troubleOfAnOldValue(g.Block, v)
		if isForAnotherLoop := isCounterOf(first.Next(), v); !isForAnotherLoop {
			return
		}
	}
	if v.IsStatic() {
		tryWithoutStatic(s, g, v)
		return
	}
	offer := func(on monitor.Switch) {
		switch {
		case v.IsArray() && !isDeclaredIn(g.Block, v):
			s.offerAt(g, on, say("fix.not-cleared", v.Name))
		case v.IsGlobal(), v.IsObject() && !isDeclaredIn(g.Block, v):
			s.offerAt(g, on, say("fix.keeps-its-value", v.Name))
		case isDeclaredIn(g.Block, v):
			s.offer(on, say("fix.never-set", v.Name, line(v.Line)))
		default:
			s.offerAt(g, on, say("fix.not-set", v.Name)).MayEnd = s.troubleOfAnOldValue(g.Block, v)
		}
	}
	if v.IsArray() || v.IsObject() { // A vector or a queue of zeros is an empty one.
		on := s.NewSwitch()
		fillWithZeros(g.When(on), v)
		offer(on)
	}
	if v.Type == fourInts && isCountedDown(g.Block, v) {
		on := s.NewSwitch()
		fillWithFours(g.When(on), v)
		s.offerAt(g, on, say("fix.counts-down", v.Name)).Stage = report.Counts
	}
	initial, _ := strconv.Atoi(v.Initial)
	for _, number := range distinct(initial, 0, 3, 1, 4, -1) {
		if v.IsNumber() && max(number, -number) <= edit.MaxNumber {
			offer(g.Act(edit.Action{Verb: edit.Set, Target: v.Place(), Number: number}))
		}
	}
}

// troubleOfAnOldValue is that of an index which runs on from the last column, or of a loop's flag which stays up.
func (s *search) troubleOfAnOldValue(b *edit.Block, v *edit.Variable) Trouble {
	switch {
	case isSteppedFurtherIn(b, v):
		return AnEndlessRun | ABadAccess
	case b.Owner != nil && reads(b.Owner.Test, v) && s.isFlag(v):
		return AnEndlessRun
	}
	return 0
}

// isSteppedFurtherIn reports whether only loops inside a block step a variable, as they do an index that moves along a column.
func isSteppedFurtherIn(b *edit.Block, v *edit.Variable) bool {
	steps := slices.DeleteFunc(b.All(), func(s *edit.Statement) bool { return stepOf(s.Own(), v) == 0 })
	isInNoInnerLoop := func(step *edit.Statement) bool { return step.Kind != edit.Loop && step.Block.Loop() == b.Owner }
	return len(steps) > 0 && !slices.ContainsFunc(steps, isInNoInnerLoop)
}

// tryWithoutStatic starts all the variables of a declaration afresh, since its one static holds for them all.
func tryWithoutStatic(s *search, g *edit.Gap, v *edit.Variable) {
	on := s.NewSwitch()
	for _, declared := range g.Variables() {
		switch {
		case !declared.IsStatic() || declared.Line != v.Line:
		case declared.IsNumber():
			g.When(on).Do("store %s %s, ptr %s", declared.Type, declared.Initial, declared.Address)
		default:
			fillWithZeros(g.When(on), declared)
		}
	}
	s.offer(on, say("fix.static", v.Name, line(v.Line))).IsInTheText = true
}

// firstValueOf returns the last statement before the gap's loop that gives a variable a value of its own, or nil.
func firstValueOf(g *edit.Gap, v *edit.Variable) *edit.Statement {
	for loop := g.Block.Owner; loop != nil; loop = loop.Block.Owner {
		for before := loop.Previous(); before != nil; before = before.Previous() {
			if setsPlainly(v)(before) {
				return before
			}
		}
	}
	return nil
}

// setsPlainly tests for a statement that gives a variable a value which depends on no other, and reads no input.
func setsPlainly(v *edit.Variable) func(*edit.Statement) bool {
	return func(s *edit.Statement) bool {
		isFilling := slices.ContainsFunc(s.Code, func(in *edit.Instruction) bool { return strings.HasPrefix(in.Callee, "@llvm.memset") })
		sets := s.Kind == edit.Plain && (s.Initialises == v || stores(s.Code, v) || isFilling)
		return sets && slices.Equal(s.Variables(), []*edit.Variable{v}) && !slices.ContainsFunc(s.Code, fetchesAValue)
	}
}

// isCountedDown reports whether a block has a -- for a cell of an array.
func isCountedDown(b *edit.Block, array *edit.Variable) bool {
	return slices.ContainsFunc(b.All(), func(s *edit.Statement) bool {
		return s.Kind == edit.Plain && s.Uses(array) && slices.ContainsFunc(s.Code, func(in *edit.Instruction) bool {
			return in.Op == "add" && strings.HasPrefix(in.Result, "%dec") && in.Source(0).Variable() == nil
		})
	})
}

func isDeclaredIn(b *edit.Block, v *edit.Variable) bool {
	return !slices.Contains(b.Top().Variables(), v)
}

func fetchesAValue(in *edit.Instruction) bool {
	return in.Op == "load" || in.Op == "call" && in.Result != ""
}
