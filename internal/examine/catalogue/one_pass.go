package catalogue

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/edit"
)

// onePass lets tiles fall and merge in the same loop. The edit runs that loop several times, with one of the two at work in each.
var onePass = Mistake{"one-pass", Adds, func(s *search) {
	for _, loop := range s.Loops() {
		var falls, merges []*edit.Statement
		for _, test := range loop.Blocks[0].All() {
			switch {
			case test.Kind != edit.If || test.Block.Loop() != loop || otherwiseOf(test) == nil:
			case slices.ContainsFunc(test.Test, s.looksForAPair):
				merges = append(merges, test)
			case slices.ContainsFunc(test.Blocks[0].Statements, copiesACell):
				falls = append(falls, test)
			}
		}
		if len(falls) == 0 || len(merges) == 0 {
			continue
		}
		for ; loop != nil && !s.countsToN(loop); loop = loop.Block.Loop() { // Any of them may be the one along a column.
			tryInTurn(s, loop, falls, merges)
		}
	}
}}

func tryInTurn(s *search, loop *edit.Statement, falls, merges []*edit.Statement) {
	const (
		toFall = engine.Size - 1 // passes
		passes = toFall + 1 + toFall
	)
	on, pass := s.NewSwitch(), s.NewNumber()
	if !edit.Repeat(on, loop, passes-1) {
		return
	}
	start := loop.Before().When(on)
	next := start.Compute("add i32 %s, 1", start.LoadInt(pass))
	start.StoreInt(start.Compute("urem i32 %s, %d", next, passes), pass)
	failIf := func(relation string, tests []*edit.Statement) {
		for _, test := range tests {
			top := test.Blocks[0].Top().When(on)
			top.GoToIf(top.Compute("icmp %s i32 %s, %d", relation, top.LoadInt(pass), toFall+1), otherwiseOf(test))
		}
	}
	failIf("eq", falls)
	failIf("ne", merges)
	s.offer(on, say("fix.one-pass", line(loop.Line)))
}
