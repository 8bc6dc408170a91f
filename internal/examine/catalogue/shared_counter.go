package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
)

// sharedCounter is a loop that counts with the variable of a loop around it, or around a call of its function.
// The edit gives that variable its value back afterwards.
var sharedCounter = Mistake{"shared-counter", Rearranges, func(s *search) {
	for _, outer := range s.Loops() {
		h, counts := headOf(outer)
		if !counts {
			continue
		}
		tryAsAScratch(s, outer, h.counter)
		inner := slices.DeleteFunc(outer.Blocks[0].All(), func(statement *edit.Statement) bool {
			return statement.After() == nil || loopWith(h.counter, statement) == nil
		})
		if len(inner) == 0 {
			continue
		}
		on, kept := s.NewSwitch(), s.NewNumber()
		outer.Blocks[0].Top().When(on).CopyInt(h.counter.Address, kept)
		for _, statement := range inner {
			statement.After().When(on).CopyInt(kept, h.counter.Address)
		}
		other := loopWith(h.counter, inner[0])
		fix := say("fix.shared-counter", line(outer.Line), h.counter.Name, line(other.Line))
		if other != inner[0] {
			fix = say("fix.shared-counter.by-a-call", line(outer.Line), h.counter.Name, line(other.Line), other.Block.Function.Name)
		}
		s.offer(on, fix).IsInTheText = true
	}
}}

// loopWith returns a statement if it is a loop that starts a counter, or else such a loop that it calls; or nil.
func loopWith(counter *edit.Variable, statement *edit.Statement) *edit.Statement {
	var called []*edit.Function
	for ahead := []*edit.Statement{statement}; len(ahead) > 0; ahead = ahead[1:] {
		if stores(ahead[0].Start, counter) {
			return ahead[0]
		}
		if !counter.IsGlobal() {
			break
		}
		if f := ahead[0].Callee(); f != nil && !slices.Contains(called, f) {
			called, ahead = append(called, f), append(ahead, f.Body.All()...)
		}
	}
	return nil
}

// tryAsAScratch is for a counter that the body also sets to something else, such as the third value of a swap.
func tryAsAScratch(s *search, loop *edit.Statement, counter *edit.Variable) {
	body := loop.Blocks[0]
	i := slices.IndexFunc(body.All(), func(inner *edit.Statement) bool {
		return variableSetBy(inner) == counter && !reads(inner.Code, counter) || slices.ContainsFunc(inner.Own(), isCellCopiedTo(counter))
	})
	if i < 0 || loop.Step == nil || body.End() == nil {
		return
	}
	on, kept, setting := s.NewSwitch(), s.NewNumber(), body.All()[i]
	body.Top().When(on).CopyInt(counter.Address, kept)
	body.End().When(on).CopyInt(kept, counter.Address)
	if slices.ContainsFunc(setting.Code, isCellCopiedTo(counter)) {
		s.offer(on, say("fix.counter-holds-a-tile", line(setting.Line), counter.Name, line(loop.Line))).IsInTheText = true
	} else {
		s.offer(on, say("fix.counter-is-set", line(setting.Line), counter.Name, line(loop.Line)))
	}
}
