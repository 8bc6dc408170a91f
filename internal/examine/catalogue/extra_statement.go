package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// extraStatement is undone by leaving one out.
var extraStatement = Mistake{"extra-statement", Removes, func(s *search) {
	for _, statement := range s.Statements() {
		whole := withItsValue(statement)
		// Without it, its loop or its if would be empty, or take the next statement. That one can go as a whole.
		if b := statement.Block; b.Owner != nil && len(b.Owner.Blocks) == 1 && len(b.Statements) == len(whole) {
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
		return say("fix.extra.jump", at)
	case len(statement.Blocks) > 0:
		return say("fix.extra."+kindOf(statement), at)
	default:
		return say("fix.extra.statement", at)
	}
}
