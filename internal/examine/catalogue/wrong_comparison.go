package catalogue

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
)

var wrongComparison = Mistake{"wrong-comparison", OneToken, func(s *search) {
	for _, test := range s.Instructions() {
		if libraryEquality.MatchString(test.Callee) {
			tryTheOpposite(s, test)
		}
		if !isWritten(test) || test.NumberType(0) == "" && test.Operands[0].Type != "ptr" {
			continue
		}
		on, written := switchRelation(s, test), relationOf(test)
		_, isOfALoop := headWith(test)
		// The likeliest slips come first: one = too many or too few, and the opposite.
		for _, other := range distinct(written^equal, written^always, less, less|equal, equal, less|greater, equal|greater, greater) {
			if other == written || other == always || other == never {
				continue
			}
			fix := s.aboutComparison(test, other == written^always)
			switch {
			case isOfALoop && other == written|equal:
				fix = aboutRounds(test, 1)
			case isOfALoop && other == written&^equal:
				fix = aboutRounds(test, -1)
			}
			e := s.offer(variant(on, other), fix)
			e.Reach, e.IsUsual = s.reachOf(test), isOfALoop && other == written^equal
		}
	}
}}

// isWritten tells the student's comparisons from those that Clang adds, as it does to a delete.
func isWritten(test *edit.Instruction) bool {
	return test.Op == "icmp" && (strings.HasPrefix(test.Result, "%cmp") || isBare(test))
}

// isBare reports a number or a pointer that stands as a condition by itself.
func isBare(test *edit.Instruction) bool { return strings.HasPrefix(test.Result, "%tobool") }

func (s *search) aboutComparison(test *edit.Instruction, isReversed bool) report.Fix {
	if isBare(test) && isReversed {
		return say("fix.bare-test.reversed", line(test.Line()))
	} else if isBare(test) {
		return say("fix.bare-test", line(test.Line()))
	}
	if sign := comparisonAtTheStart.FindString(s.textFrom(test)); sign != "" {
		return say("fix.comparison.sign", line(test.Line()), sign)
	}
	return say("fix.comparison", line(test.Line()))
}

// libraryEquality matches the symbols of C++'s == and != for iterators and containers.
var libraryEquality = regexp.MustCompile(`^@_ZNSt3__2(eq|ne)B`)

func tryTheOpposite(s *search, test *edit.Instruction) {
	on := s.NewSwitch()
	isOn := test.IsOn(on)
	test.Override(func(result string) string { return fmt.Sprintf("xor i1 %s, %s", result, isOn) })
	s.offer(on, say("fix.comparison", line(test.Line())))
}

// switchRelation returns a switch whose value is the relation that a comparison then tests.
func switchRelation(s *search, test *edit.Instruction) monitor.Switch {
	on, left, right := s.NewSwitch(), test.Operands[0].Value, test.Operands[1].Value
	if test.Operands[0].Type == "ptr" {
		left, right = test.Prepare("ptrtoint ptr %s to i32", left), test.Prepare("ptrtoint ptr %s to i32", right)
	}
	irType := cmp.Or(test.NumberType(0), "i32")
	test.Override(func(result string) string {
		const call = "call zeroext i1 %s(i32 %d, i1 zeroext %s, %s %s, %[4]s %[6]s)"
		return fmt.Sprintf(call, hook("compare", irType), on.Point, result, irType, left, right)
	})
	return on
}

func distinct(values ...int) (kept []int) {
	for _, value := range values {
		if !slices.Contains(kept, value) {
			kept = append(kept, value)
		}
	}
	return kept
}
