package edit

import "slices"

// A Statement is one of the student's, with all that is inside it.
type Statement struct {
	Kind Kind
	place
	Block  *Block   // the block that it stands in
	Blocks []*Block // a loop's body; an if's, and then its else's
	Code   []*Instruction

	// These are the parts of a loop's head. An if has a Test too.
	Start, Test, Step []*Instruction

	Initialises *Variable // of the Declaration before it, or nil

	index int          // its place in that block
	exit  *Instruction // the label that a loop's break leads to, or nil
}

type place struct {
	Line, column int
	scope        string // the debug scope that a for loop's head opens
}

// A Kind is what sort of statement one is.
type Kind int

// The kinds. A switch is Plain, and so is whatever a goto leads through.
const (
	Plain Kind = iota
	Declaration
	Jump // break, continue or return
	If
	Loop
)

// A Block is the body of a function, a loop, an if or an else.
type Block struct {
	Function   *Function
	Owner      *Statement // nil for a function's
	Statements []*Statement

	closing *Instruction // that leads on from its end; nil if its last statement does not come to that
	exit    *Instruction // the label that it leads to, or nil
	gaps    []*Gap
}

// All returns the block's statements, each before those inside it.
func (b *Block) All() (all []*Statement) {
	for _, s := range b.Statements {
		all = append(all, s)
		for _, inner := range s.Blocks {
			all = append(all, inner.All()...)
		}
	}
	return all
}

// Line returns that of the block's head.
func (b *Block) Line() int {
	if b.Owner == nil {
		return b.Function.Line
	}
	return b.Owner.Line
}

// Loop returns the innermost that the block is in, or is the body of; or nil.
func (b *Block) Loop() *Statement {
	for ; b.Owner != nil; b = b.Owner.Block {
		if b.Owner.Kind == Loop {
			return b.Owner
		}
	}
	return nil
}

// Next returns the statement after this one in its block, or nil.
func (s *Statement) Next() *Statement { return s.Block.at(s.index + 1) }

// Previous returns the statement before this one in its block, or nil.
func (s *Statement) Previous() *Statement { return s.Block.at(s.index - 1) }

func (b *Block) at(index int) *Statement {
	if index < 0 || index >= len(b.Statements) {
		return nil
	}
	return b.Statements[index]
}

// LastLine returns that of the last statement inside this one, or else its own.
func (s *Statement) LastLine() int {
	line := s.Line
	for _, b := range s.Blocks {
		for _, inner := range b.Statements {
			line = max(line, inner.LastLine())
		}
	}
	return line
}

// Own returns the statement's instructions, without those of the statements inside it.
func (s *Statement) Own() []*Instruction {
	return slices.DeleteFunc(slices.Clone(s.Code), func(in *Instruction) bool { return in.Statement != s })
}

// IsMovable reports whether a statement can be left out or put elsewhere. One that makes or destroys a variable cannot.
func (s *Statement) IsMovable() bool {
	if s == nil || s.Kind == Declaration || s.Initialises != nil || s.Line == 0 {
		return false
	}
	endsAVariable := func(in *Instruction) bool {
		return in.IsDestructor() && (in == s.Code[0] || !in.function.isTemporary(in.Operands[0].Value))
	}
	return !slices.ContainsFunc(s.Own(), endsAVariable) && s.isClosed()
}

// isClosed reports whether nothing outside a statement needs a value or a label of it.
func (s *Statement) isClosed() bool {
	f := s.Block.Function
	return s.Code[0].Op != "label" && !slices.ContainsFunc(s.Code, func(in *Instruction) bool {
		return in.Op == "alloca" || in.Result != "" && f.lastUse[in.Result] >= s.end()
	})
}

// LeavesItsLoop reports whether a break or a continue leads out of the statement.
func (s *Statement) LeavesItsLoop() bool {
	for _, in := range s.Code {
		for _, target := range in.targets() {
			if (target.index < s.Code[0].index || target.index >= s.end()) && !target.is("return") {
				return true
			}
		}
	}
	return false
}

// IsLike reports whether two statements are written alike. other may be nil.
func (s *Statement) IsLike(other *Statement) bool {
	return other != nil && s.Kind == Plain && Expression{Code: s.Code}.form() == Expression{Code: other.Code}.form()
}

// Uses reports whether a statement names a variable.
func (s *Statement) Uses(v *Variable) bool { return slices.Contains(variablesIn(s.Code), v) }

// Callee returns the student's own function that a statement calls last, or nil.
func (s *Statement) Callee() (callee *Function) {
	for _, in := range s.Own() {
		for _, f := range s.Block.Function.tree.Functions {
			if f.Symbol == in.Callee {
				callee = f
			}
		}
	}
	return callee
}

// Prints reports whether a statement itself writes output.
func (s *Statement) Prints() bool { return slices.ContainsFunc(s.Own(), (*Instruction).Prints) }

// Before returns the gap before a statement.
func (s *Statement) Before() *Gap { return s.Block.allGaps()[s.index] }

// After returns the gap after it, or nil if nothing could stand there.
func (s *Statement) After() *Gap { return s.Block.allGaps()[s.index+1] }

// Top returns the gap at the start of a block.
func (b *Block) Top() *Gap { return b.allGaps()[0] }

// End returns the gap at its end, or nil if nothing could stand there.
func (b *Block) End() *Gap { return b.allGaps()[len(b.Statements)] }

// ComesToItsEnd reports false for a block whose last statement jumps away.
func (b *Block) ComesToItsEnd() bool { return slices.Contains(b.Gaps(), b.End()) }

// Gaps returns those that a run can come to, but for any in the middle of a declaration.
func (b *Block) Gaps() (gaps []*Gap) {
	for _, g := range b.allGaps() {
		isLive := g != nil && (g.Previous == nil || g.Previous.Kind != Jump)
		if isLive && (g.Next == nil || g.Next.Initialises == nil) {
			gaps = append(gaps, g)
		}
	}
	return gaps
}

func (b *Block) allGaps() []*Gap {
	if b.gaps != nil {
		return b.gaps
	}
	for _, s := range b.Statements {
		b.gaps = append(b.gaps, &Gap{Spot: s.Code[0].SpotBefore(), Block: b, Previous: s.Previous(), Next: s})
	}
	end := &Gap{Block: b, Previous: b.at(len(b.Statements) - 1)}
	switch {
	case b.closing != nil:
		end.Spot = b.closing.SpotBefore()
	case b.exit != nil && end.Previous != nil && end.Previous.Kind == Jump: // It is reached if the jump is left out.
		end.Spot = end.Previous.Last().spotAfter(b.exit)
	default:
		end = nil
	}
	b.gaps = append(b.gaps, end)
	return b.gaps
}

// Last returns its last instruction, which for an assignment is the store.
func (s *Statement) Last() *Instruction { return s.Code[len(s.Code)-1] }
