package edit

import (
	"slices"
	"strings"

	"slide2048/internal/examine/monitor/ir"
)

// This file finds the statements in a function's instructions. It relies on Clang's names for blocks, and on their order.

func (f *Function) parseBody() *Block {
	// The function first makes room for its variables, and stores its parameters.
	first := slices.IndexFunc(f.code, func(in *Instruction) bool {
		return in.Line() > 0 || in.declares != nil && !slices.Contains(f.Parameters, in.declares)
	})
	end := len(f.code)
	if shared := f.defined["%return"]; shared != nil {
		end = shared.index
	}
	if first < 0 {
		first = end - 1
	}
	b := &Block{Function: f}
	b.parse(first, end)
	return b
}

// parse reads the statements from one instruction up to another.
func (b *Block) parse(first, end int) {
	f := b.Function
	for first < end {
		next := f.statementEnd(first, end)
		b.add(f.code[first:next])
		first = next
	}
	if last := len(b.Statements) - 1; last >= 0 && b.Statements[last].closes() {
		b.closing, b.Statements = b.Statements[last].Code[0], b.Statements[:last]
	}
	for i, s := range b.Statements {
		s.index = i
		s.parseBlocks()
	}
}

// statementEnd returns the first place after an instruction that no value, temporary or branch from there on reaches across.
// A branch that leaves the block is a break, a continue or a return.
func (f *Function) statementEnd(first, end int) int {
	reach := first
	for i := first; i < end; i++ {
		in := f.code[i]
		if use := f.lastUse[in.Result]; in.Result != "" && use < end {
			reach = max(reach, use)
		}
		for _, o := range in.Operands {
			// One that outlives its line is bound to a name, as a variable is.
			if use := f.lastUse[o.Value]; f.isTemporary(o.Value) && use < end && f.code[use].line == in.line {
				reach = max(reach, use)
			}
		}
		for _, target := range in.targets() {
			if target.index < end {
				reach = max(reach, target.index)
			}
		}
		if in.is("while.cond") { // If every round leaves the loop, no branch comes back to its test.
			reach = max(reach, nextBlock(f.code[i+1:]).index)
		}
		if i >= reach && !in.endsBlock() && in.Following().Op != "phi" {
			return i + 1
		}
	}
	return end
}

func (b *Block) add(code []*Instruction) {
	s := &Statement{Block: b, Code: code, Kind: kindOf(code)}
	s.place = placeOf(code)
	if s.Kind == Loop && nextBlock(code).is("for.cond") {
		b.takeStart(s)
	}
	if last := len(b.Statements) - 1; last >= 0 && s.Kind == Plain {
		s.Initialises = b.Statements[last].initialisedBy(s)
	}
	for _, in := range s.Code {
		in.Statement = s
	}
	b.Statements = append(b.Statements, s)
}

// takeStart makes the first part of a for loop's head a part of the loop. It has been read as statements of their own.
func (b *Block) takeStart(loop *Statement) {
	entry := len(loop.Code)
	for last := len(b.Statements) - 1; last >= 0 && b.Statements[last].isPartOf(loop); last-- {
		loop.Code, b.Statements = slices.Concat(b.Statements[last].Code, loop.Code), b.Statements[:last]
	}
	loop.Start = loop.Code[:len(loop.Code)-entry]
}

func (s *Statement) isPartOf(loop *Statement) bool {
	if s.Kind == Declaration { // It has a line, but no column.
		return s.Code[0].scope() == loop.scope
	}
	return s.Kind == Plain && (s.Line > loop.Line || s.Line == loop.Line && s.column >= loop.column)
}

// initialisedBy returns the variable that a declaration gives its first value with the statement after it, or nil.
func (s *Statement) initialisedBy(next *Statement) *Variable {
	v := s.Code[0].declares
	if s.Kind != Declaration || v == nil || next.Line != v.Line || !next.Uses(v) {
		return nil
	}
	return v
}

func kindOf(code []*Instruction) Kind {
	first := nextBlock(code)
	switch last := code[len(code)-1]; {
	case code[0].Op == "declare":
		return Declaration
	case first == nil && last.endsBlock():
		return Jump
	case first.is("if.then"):
		return If
	case first.is("for.cond", "while.cond", "while.body", "do.body"):
		return Loop
	}
	return Plain
}

// nextBlock returns the first label that is not a part of an expression, or nil.
func nextBlock(code []*Instruction) *Instruction {
	for _, in := range code {
		if in.Op == "label" && !in.isOfAnExpression() {
			return in
		}
	}
	return nil
}

func lastBlock(code []*Instruction) *Instruction {
	for _, in := range slices.Backward(code) {
		if in.Op == "label" && !in.isOfAnExpression() {
			return in
		}
	}
	return nil
}

// placeOf returns where a statement starts in the source.
func placeOf(code []*Instruction) (first place) {
	if v := code[0].declares; v != nil {
		return place{Line: v.Line}
	}
	head := nextBlock(code)
	if kindOf(code) == Loop {
		repeat := head.function.code[head.function.lastUse[head.Result]]
		if known := repeat.Loop.List(); len(known) > 1 && known[1].Kind == ir.Location {
			return place{known[1].Int("line"), known[1].Int("column"), known[1].Field("scope")}
		}
	}
	for _, in := range code {
		own := place{Line: in.Line(), column: in.Location.Int("column")}
		if own.Line > 0 && (first.Line == 0 || own.Line < first.Line || own.Line == first.Line && own.column < first.column) {
			first = own
		}
		if in == head {
			break
		}
	}
	return first
}

// closes reports whether a statement is only the way on from the end of its block, which nobody has written.
func (s *Statement) closes() bool {
	only := s.Code[0]
	if len(s.Code) > 1 || s.Kind != Jump {
		return false
	}
	if s.Block.Owner == nil {
		return only.Op != "ret" || only.Operands[0].Type == "void"
	}
	return slices.Equal(only.targets(), []*Instruction{s.Block.exit})
}

func (s *Statement) parseBlocks() {
	switch s.Kind {
	case If:
		s.parseIf()
	case Loop:
		s.parseLoop()
	}
}

// addBlock reads the statements between two instructions. exit is where they lead on to; it may be nil.
func (s *Statement) addBlock(label *Instruction, end int, exit *Instruction) {
	b := &Block{Function: s.Block.Function, Owner: s, exit: exit}
	s.Blocks = append(s.Blocks, b)
	b.parse(label.index+1, end)
}

// between returns the statement's instructions from one index in the function up to another.
func (s *Statement) between(first, end int) []*Instruction { return s.Block.Function.code[first:end] }

func (s *Statement) end() int { return s.Last().index + 1 }

// targetIn returns the first label of a kind that some instructions branch to, and that stands in the statement after them.
func (s *Statement) targetIn(code []*Instruction, kinds ...string) *Instruction {
	for _, in := range code {
		for _, target := range in.targets() {
			if target.is(kinds...) && code[len(code)-1].index < target.index && target.index < s.end() {
				return target
			}
		}
	}
	return nil
}

func (s *Statement) parseIf() {
	then := nextBlock(s.Code)
	s.Test = s.between(s.Code[0].index, then.index)
	otherwise, join := s.targetIn(s.Test, "if.else"), s.targetIn(s.Test, "if.end")
	if last := s.Last(); otherwise != nil && last.is("if.end") {
		join = last
	}
	end := s.end()
	if join != nil {
		end = join.index
	}
	if otherwise == nil {
		s.addBlock(then, end, join)
		return
	}
	s.addBlock(then, otherwise.index, join)
	s.addBlock(otherwise, end, join)
}

func (s *Statement) parseLoop() {
	head := nextBlock(s.Code)
	body, repeat := head, s.Block.Function.lastUse[head.Result]
	if next := nextBlock(s.between(head.index+1, s.end())); head.is("for.cond") && next.is("for.body") || head.is("while.cond") {
		body, s.Test = next, s.between(head.index+1, next.index)
	}
	if last := s.Last(); last.is("for.end", "while.end", "do.end") {
		s.exit = last
	}
	end, exit := repeat+1, head
	if repeat < body.index { // Every round leaves it.
		end = s.end() - 1
	}
	switch tail := lastBlock(s.between(body.index, end)); {
	case head.is("for.cond") && tail.is("for.inc"):
		s.Step, end, exit = s.between(tail.index+1, end), tail.index, tail
	case head.is("do.body") && tail.is("do.cond"):
		s.Test, end, exit = s.between(tail.index+1, end), tail.index, tail
	}
	s.addBlock(body, end, exit)
}

func (in *Instruction) is(kinds ...string) bool {
	return in.isLabel() && slices.Contains(kinds, strings.TrimRight(in.Result[1:], "0123456789"))
}

func (in *Instruction) isOfAnExpression() bool {
	return in.is(
		"land.lhs.true", "land.rhs", "land.end", "lor.lhs.false", "lor.rhs", "lor.end",
		"cond.true", "cond.false", "cond.end", "for.cond.cleanup",
	)
}
