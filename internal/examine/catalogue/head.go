package catalogue

import (
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/edit"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
)

// This file reads the head of a loop that counts, which several mistakes speak of.

// A head is a counter, its comparison with a bound, and its step.
type head struct {
	counter *edit.Variable
	start   *edit.Instruction // gives it its first value; nil if the head does not
	test    *edit.Instruction
	side    int               // the test's operand that has the counter
	ahead   int               // what that adds to it, as in i + 1 < n
	step    *edit.Instruction // computes the counter's next value
	by      int               // 1 or -1
}

// headOf reports false for a loop that does not count by one. A while loop steps with its last statement.
func headOf(loop *edit.Statement) (h head, counts bool) {
	stepping := loop.Step
	if body := loop.Blocks[0].Statements; stepping == nil && len(body) > 0 && body[len(body)-1].Kind == edit.Plain {
		stepping = body[len(body)-1].Code
	}
	store := slices.IndexFunc(stepping, func(in *edit.Instruction) bool { return in.Op == "store" && in.Variable() != nil })
	test := slices.IndexFunc(loop.Test, isComparison)
	if store < 0 || test < 0 {
		return h, false
	}
	h = head{counter: stepping[store].Variable(), test: loop.Test[test], step: stepping[store].Source(0)}
	if i := slices.IndexFunc(loop.Start, isStoreTo(h.counter)); i >= 0 {
		h.start = loop.Start[i]
	}
	h.by = h.addedBy(h.step)
	if !h.isCounted(0) {
		h.side = 1
	}
	h.ahead = h.addedBy(h.test.Source(h.side))
	return h, h.isCounted(h.side) && h.by*h.by == 1 && h.counter.Type == "i32"
}

// isCounterOf reports whether a statement, which may be nil, is a loop that counts with a variable.
func isCounterOf(loop *edit.Statement, v *edit.Variable) bool {
	if loop == nil || loop.Kind != edit.Loop {
		return false
	}
	h, counts := headOf(loop)
	return counts && h.counter == v
}

// isCounted reports whether an operand of the test is the counter, with or without a number added.
func (h head) isCounted(operand int) bool {
	return h.reads(h.test.Source(operand)) || h.addedBy(h.test.Source(operand)) != 0
}

// addedBy returns the number that an instruction adds to the counter, or 0. in may be nil.
func (h head) addedBy(in *edit.Instruction) int {
	if in == nil || in.Op != "add" && in.Op != "sub" || !h.reads(in.Source(0)) {
		return 0
	}
	number, _ := strconv.Atoi(in.Operands[1].Value)
	if in.Op == "sub" {
		return -number
	}
	return number
}

func (h head) reads(in *edit.Instruction) bool {
	return in != nil && in.Op == "load" && in.Variable() == h.counter
}

// shortOfBound returns the bound less the counter's value in the last round.
func (h head) shortOfBound() int {
	if relationOf(h.test)&equal != 0 {
		return h.ahead
	}
	return h.ahead + h.by
}

// A relation is the set of less, equal and greater for which a comparison holds, as monitor.c takes it.
type relation = int

const (
	less relation = 1 << iota
	equal
	greater
	always = less | equal | greater
	never  = 0
)

var relations = map[string]relation{"lt": less, "le": less | equal, "eq": equal, "ne": less | greater, "ge": equal | greater, "gt": greater}

func relationOf(test *edit.Instruction) relation {
	return relations[test.Predicate[len(test.Predicate)-2:]]
}

// isComparison leaves out the one that Clang makes of a bare value, as in if (x).
func isComparison(in *edit.Instruction) bool {
	return in.Op == "icmp" && in.NumberType(0) != "" && !strings.HasPrefix(in.Result, "%tobool")
}

// headWith returns the head whose test an instruction is.
func headWith(test *edit.Instruction) (h head, isTest bool) {
	if test.Statement.Kind != edit.Loop {
		return h, false
	}
	h, counts := headOf(test.Statement)
	return h, counts && h.test == test
}

// aboutRounds says that a loop needs some more rounds, or fewer.
func aboutRounds(test *edit.Instruction, more int) report.Fix {
	switch {
	case more == -1:
		return say("fix.loop.one-too-far", line(test.Line()))
	case more < 0:
		return say("fix.loop.too-far", line(test.Line()))
	}
	return say("fix.loop.too-early", line(test.Line()))
}

// countRounds returns the address of a number that tells how many rounds a loop has begun, while a switch is on.
func countRounds(s *search, loop *edit.Statement, on monitor.Switch) string {
	rounds := s.NewNumber()
	loop.Before().When(on).Do("store i32 0, ptr %s", rounds)
	top := loop.Blocks[0].Top().When(on)
	top.StoreInt(top.Compute("add i32 %s, 1", top.LoadInt(rounds)), rounds)
	return rounds
}

// reachOf is that of another token in an instruction. In a head that counts N rounds already, that only makes up
// for a slide too many or too few elsewhere. It then ranks as low as an added statement.
func (s *search) reachOf(in *edit.Instruction) Reach {
	if in.Statement.Kind == edit.Loop && slices.Contains(s.countingToN(in.Statement), in) {
		return Adds
	}
	return OneToken
}

// countingToN returns the start, the test and the step of a loop from 0 to below N, or from 1 to N. It is nil for any other.
func (s *search) countingToN(loop *edit.Statement) []*edit.Instruction {
	h, counts := headOf(loop)
	if !counts || h.start == nil || h.side != 0 || h.by != 1 || h.ahead != 0 || !s.isInput(h.test.Source(1).Variable()) {
		return nil
	}
	if first, holds := h.start.Operands[0].Value, relationOf(h.test); first == "0" && holds == less || first == "1" && holds == less|equal {
		return []*edit.Instruction{h.start, h.test, h.step}
	}
	return nil
}
