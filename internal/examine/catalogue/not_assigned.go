package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// notAssigned is any other short statement that is missing: a tile is not doubled, copied or marked, or a variable gets no value.
var notAssigned = Mistake{"not-assigned", Adds, func(s *search) {
	staysZero := map[*edit.Variable]bool{} // as far as it has been asked; an array is near many gaps
	for _, g := range s.Gaps() {
		if g.Block.Loop() == nil && g.Block.Function.Name == "main" {
			continue
		}
		cells, numbers := cellsNear(g), numbersNear(g)
		for _, cell := range cells {
			if _, isKnown := staysZero[cell.Array]; !isKnown {
				staysZero[cell.Array] = s.staysZero(cell.Array)
			}
			if staysZero[cell.Array] { // The array is there for that, so it is no mere addition.
				on := g.Act(edit.Action{Verb: edit.Set, Target: cell, Number: 1})
				e := s.offerAt(g, on, say("fix.not-marked", cell.Array.Name))
				e.Reach, e.IsUsual = Rearranges, g.Next == nil
			}
			s.offerAt(g, g.Act(edit.Action{Verb: edit.Double, Target: cell}), say("fix.not-doubled")).Stage = report.Merges
			for _, other := range cells {
				if !other.Is(cell) {
					on := g.Act(edit.Action{Verb: edit.Take, Target: cell, Source: other})
					s.offerAt(g, on, aboutCopy(other.Array, cell.Array)).Stage = report.Falls
				}
			}
			for _, v := range numbers {
				on := g.Act(edit.Action{Verb: edit.Take, Target: cell, Source: v.Place()})
				s.offerAt(g, on, aboutCopy(v, cell.Array)).Stage = report.Falls
				if !isJustSet(g, v) {
					trySetting(s, g, v, edit.Action{Verb: edit.Take, Source: cell})
				}
			}
		}
		for _, v := range numbers {
			tryValuesFor(s, g, v, numbers)
		}
	}
}}

// aboutCopy names the variables if they are known, and are two.
func aboutCopy(from, to *edit.Variable) report.Fix {
	if from == nil || to == nil || from == to {
		return say("fix.not-copied")
	}
	return say("fix.not-copied.between", from.Name, to.Name)
}

// isJustSet reports whether a new value in a gap would only cancel the one that a variable has just been given.
func isJustSet(g *edit.Gap, v *edit.Variable) bool {
	return g.Previous != nil && g.Previous.Kind == edit.Plain && stores(g.Previous.Code, v)
}

// tryValuesFor leaves a parameter and N with the values that they have come with.
func tryValuesFor(s *search, g *edit.Gap, v *edit.Variable, others []*edit.Variable) {
	if slices.Contains(g.Block.Function.Parameters, v) || s.isInput(v) || isJustSet(g, v) {
		return
	}
	try := func(a edit.Action) { trySetting(s, g, v, a) }
	for _, number := range distinct(append([]int{0, 1}, s.constantsOf(v)...)...) {
		try(edit.Action{Verb: edit.Set, Number: number})
	}
	if g.Block.Loop() == nil {
		return
	}
	if h, counts := headOf(g.Block.Loop()); counts && h.counter != v {
		for _, offset := range []int{0, -1, 1} {
			try(edit.Action{Verb: edit.Take, Source: h.counter.Place(), Number: offset})
		}
	}
	if g.Block.Owner.Kind != edit.If {
		return
	}
	s.offerAt(g, g.Act(edit.Action{Verb: edit.Double, Target: v.Place()}), say("fix.not-doubled")).Stage = report.Merges
	for _, other := range others {
		if other != v {
			try(edit.Action{Verb: edit.Take, Source: other.Place()})
		}
	}
}

// trySetting expects a variable to get its value just before that is used, or at the end of the block.
func trySetting(s *search, g *edit.Gap, v *edit.Variable, a edit.Action) {
	a.Target = v.Place()
	fix := say("fix.not-set", v.Name)
	if a.Verb == edit.Take && a.Source.Variable != nil && a.Number == 0 {
		fix = say("fix.not-set.from", v.Name, a.Source.Variable.Name)
	}
	e := s.offerAt(g, g.Act(a), fix)
	e.IsUsual = g.Next == nil || g.Next.Uses(v)
	if a.Verb == edit.Set && a.Number == 1 && isNeverRaised(g, v) { // The loop is there for that, so it is no mere addition.
		e.Reach = Rearranges
	}
}

// isNeverRaised reports whether a loop around a gap tests a variable, and only ever sets it to 0.
func isNeverRaised(g *edit.Gap, v *edit.Variable) bool {
	raises := func(in *edit.Instruction) bool { return isStoreTo(v)(in) && in.Operands[0].Value != "0" }
	for loop := g.Block.Loop(); loop != nil; loop = loop.Block.Loop() {
		if reads(loop.Test, v) {
			return stores(loop.Code, v) && !slices.ContainsFunc(loop.Code, raises)
		}
	}
	return false
}
