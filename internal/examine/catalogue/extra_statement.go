package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// extraStatement is undone by leaving one out.
var extraStatement = Mistake{"extra-statement", Removes, func(s *search) {
	for _, statement := range s.Statements() {
		whole := withItsValue(statement)
		if goesWithItsOwner(whole) {
			continue
		}
		on := s.NewSwitch()
		if !edit.Skip(on, whole...) {
			continue
		}
		isTwice := statement.IsLike(statement.Previous())
		e := s.offer(on, aboutExtra(statement, isTwice))
		e.Disarms, e.IsInTheText = true, isTwice
	}
}}

// goesWithItsOwner reports a statement without which its loop or its if would be empty, or take the next one.
// That owner can go as a whole, unless its test calls a function, as in if (!drop()) break;
func goesWithItsOwner(whole []*edit.Statement) bool {
	b, last := whole[0].Block, whole[len(whole)-1]
	isAlone := b.Owner != nil && len(b.Owner.Blocks) == 1 && len(b.Statements) == len(whole)
	return isAlone && (last.Kind != edit.Jump || b.Owner.Callee() == nil)
}

// withItsValue adds to a return the statement that computes its value, which the IR has apart.
func withItsValue(statement *edit.Statement) []*edit.Statement {
	if value := statement.Previous(); statement.Kind == edit.Jump && value != nil {
		if last := value.Last(); last.Op == "store" && isOfTheResult(last) {
			return []*edit.Statement{value, statement}
		}
	}
	return []*edit.Statement{statement}
}

func aboutExtra(statement *edit.Statement, isTwice bool) report.Fix {
	switch at := line(statement.Line); {
	case isTwice:
		return say("fix.twice", at)
	case statement.Kind == edit.Jump:
		return say(fact.ExtraJump, at)
	case len(statement.Blocks) > 0:
		return say("fix.extra."+kindOf(statement), at)
	default:
		return say("fix.extra.statement", at)
	}
}
