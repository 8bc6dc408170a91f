package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// unguarded runs a statement, or all the rest of its block, only for a tile or only for a space.
var unguarded = Mistake{"unguarded", Adds, func(s *search) {
	for _, statement := range s.Statements() {
		g := statement.Before()
		if statement.Block.Loop() == nil || !slices.Contains(statement.Block.Gaps(), g) || !statement.IsMovable() {
			continue
		}
		verbs := []edit.Verb{edit.GuardByTile, edit.GuardBySpace}
		if statement.Next() != nil && g.CanSkipRest() {
			verbs = append(verbs, edit.GuardRestByTile, edit.GuardRestBySpace)
		}
		for _, tested := range testableIn(statement) {
			for _, verb := range verbs {
				e := s.offer(g.Act(edit.Action{Verb: verb, Target: tested}), s.aboutGuard(statement, tested, verb))
				e.IsUsual = verb == edit.GuardByTile && onlyJumps(statement) // A search has ended at a space.
				if verb == edit.GuardByTile && s.keepsALoopGoing(statement) {
					e.MayEnd, e.IsUsual = AnEndlessRun, true
				}
			}
		}
	}
}}

func (s *search) aboutGuard(statement *edit.Statement, tested edit.Place, verb edit.Verb) report.Fix {
	var fix report.Fix
	at, cell := line(statement.Line), s.placeText(tested)
	switch isForTiles := verb == edit.GuardByTile || verb == edit.GuardRestByTile; {
	case tested.Variable != nil:
		fix = say("fix.unguarded.by-a-variable", at, tested.Variable.Name)
	case isForTiles && cell != "":
		fix = say("fix.unguarded.unless-zero", at, cell)
	case cell != "":
		fix = say("fix.unguarded.if-zero", at, cell)
	case isForTiles:
		fix = say("fix.unguarded.for-tiles", at)
	default:
		fix = say("fix.unguarded.for-spaces", at)
	}
	if verb == edit.GuardRestByTile || verb == edit.GuardRestBySpace {
		body := statement.Block.Statements
		return then(fix, say("fix.also.down-to", s.endOf(body[len(body)-1])))
	}
	return fix
}

// onlyJumps reports whether a statement is a break or the like, or an if with nothing else in it.
func onlyJumps(s *edit.Statement) bool {
	if s.Kind == edit.If && len(s.Blocks) == 1 && len(s.Blocks[0].Statements) == 1 {
		s = s.Blocks[0].Statements[0]
	}
	return s.Kind == edit.Jump
}

// keepsALoopGoing reports whether an if sets the flag of a loop around it. If it moves a space too, it does so for ever.
func (s *search) keepsALoopGoing(test *edit.Statement) bool {
	for loop := test.Block.Loop(); loop != nil && test.Kind == edit.If; loop = loop.Block.Loop() {
		if v := firstVariableIn(loop.Test); v != nil && stores(test.Code, v) && s.isFlag(v) {
			return true
		}
	}
	return false
}

// testableIn returns the cells near a statement, and those and the variables that it uses.
func testableIn(statement *edit.Statement) []edit.Place {
	places := cellsNear(statement.Before())
	for _, cell := range edit.PassedCells(statement.Code) {
		if cell.IsInSight(statement.Before()) && !slices.ContainsFunc(places, cell.Is) {
			places = append(places, cell)
		}
	}
	for _, v := range numbersNear(statement.Before()) {
		if statement.Uses(v) && statement.Kind != edit.Loop {
			places = append(places, v.Place())
		}
	}
	return places
}
