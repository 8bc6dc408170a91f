package catalogue

import (
	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
)

var assignsInCondition = Mistake{"assigns-in-condition", OneToken, func(s *search) {
	for _, statement := range s.Statements() {
		for _, store := range statement.Test {
			if test := testOf(store); test != nil {
				on := s.NewSwitch()
				compareInstead(s, on, store, test)
				s.offer(on, say("fix.assigns-in-condition", line(store.Line()))).IsInTheText = true
			}
		}
	}
}}

// testOf returns the instruction that tests the value of an assignment, or nil. For a constant, that is the branch itself.
func testOf(store *edit.Instruction) *edit.Instruction {
	if store.Op != "store" || store.NumberType(0) == "" {
		return nil
	}
	next := store.Following()
	isCompared := next.Op == "icmp" && next.Operands[0].Value == store.Operands[0].Value
	isConstantBranch := isConditionalBranch(next) && store.Source(0) == nil
	if isCompared || isConstantBranch {
		return next
	}
	return nil
}

// compareInstead makes the store write what is there already, and the test compare that with the value.
func compareInstead(s *search, on monitor.Switch, store, test *edit.Instruction) {
	old := oldValue(s, store, on)
	isEqual := store.Prepare("icmp eq %s %s, %s", store.NumberType(0), old, store.Operands[0].Value)
	store.ReplaceOperand(on, 0, old)
	if test.Op == "icmp" {
		test.Replace(on, "i1", isEqual)
	} else {
		test.ReplaceCondition(on, isEqual)
	}
}
