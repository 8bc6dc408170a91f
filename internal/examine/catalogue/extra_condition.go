package catalogue

import (
	"slices"

	"slide2048/internal/examine/edit"
	"slide2048/internal/text/fact"
)

// extraCondition is a condition that keeps right code from running, or lets it run too often.
var extraCondition = Mistake{"extra-condition", Removes, func(s *search) {
	for _, statement := range s.Statements() {
		tests := slices.DeleteFunc(slices.Clone(statement.Test), func(in *edit.Instruction) bool {
			return in.Op != "icmp" || in.NumberType(0) == ""
		})
		if len(tests) == 1 && statement.Kind == edit.Loop {
			continue
		}
		for _, test := range tests {
			on := switchRelation(s, test)
			s.offer(variant(on, always), say(fact.ExtraCondition, line(test.Line())))
			if len(tests) > 1 {
				s.offer(variant(on, never), say(fact.ExtraCondition, line(test.Line())))
			}
		}
	}
}}
