package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
)

// chainedComparison reads a == b == c as mathematics does.
var chainedComparison = Mistake{"chained-comparison", OneToken, func(s *search) {
	switches := map[*edit.Statement]monitor.Switch{}
	for _, test := range s.Instructions() {
		if !isComparison(test) || test.Source(0) == nil || test.Source(0).Op != "zext" {
			continue
		}
		inner := test.Source(0).Source(0)
		if inner == nil || !isComparison(inner) || inner.NumberType(0) != test.NumberType(0) {
			continue
		}
		on, isKnown := switches[test.Statement]
		if !isKnown {
			on = s.NewSwitch()
			switches[test.Statement] = on
			s.offer(on, say("fix.chained-comparison", line(test.Line()))).IsInTheText = true
		}
		link := test.Prepare("icmp %s %s %s, %s", test.Predicate, test.NumberType(0), inner.Operands[1].Value, test.Operands[1].Value)
		test.Replace(on, "i1", test.Prepare("and i1 %s, %s", inner.Result, link))
	}
}}
