package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/report"
)

// ExtraStatement is undone by leaving a statement out.
const ExtraStatement report.Mistake = "extra-statement"

var extraStatement = Mistake{ExtraStatement, Removes, func(s *search) {
	for _, statement := range s.Statements() {
		on := s.NewSwitch()
		if !edit.Skip(on, statement) {
			continue
		}
		at := line(statement.Line)
		switch {
		case statement.IsLike(statement.Previous()):
			s.offer(on, say("fix.twice", at)).IsInTheText = true
		case statement.Kind == edit.Jump:
			s.offer(on, say("fix.extra.jump", at))
		case len(statement.Blocks) > 0:
			s.offer(on, say("fix.extra."+kindOf(statement), at))
		default:
			s.offer(on, say("fix.extra.statement", at))
		}
	}
}}
