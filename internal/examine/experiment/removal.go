package experiment

import (
	"slices"

	"slide2048/internal/examine/catalogue"
	"slide2048/internal/text/fact"
)

// This file is for an edit that mends a program only by making some of its code harmless.

// orRemoval names that code as one too many, if the program does as well without it.
func (x *Experiment) orRemoval(g goal, best candidate) candidate {
	for _, e := range x.Edits {
		if !x.mayHaveDisarmed(best, e) || !g.isLikely(e) {
			continue
		}
		c := x.measure(e)
		if c.proof = g.prove(c); c.proof != nil && len(c.proof.Stages) >= len(best.proof.Stages) && c.rightBoards >= best.rightBoards {
			return c
		}
	}
	return best
}

// mayHaveDisarmed reports whether another edit takes away the code that a candidate has changed, or has kept from running.
func (x *Experiment) mayHaveDisarmed(c candidate, other catalogue.Edit) bool {
	switch said, line := fact.First(other.Facts...), other.Lines[0]; {
	case said.Is(fact.ExtraCondition): // A test that is mended still goes both ways.
		return line == c.Lines[0] && slices.Equal(x.coverage(other.Switches), x.coverage(c.Switches))
	case said.Is(fact.ExtraIf) && c.Mistake == catalogue.WrongJump: // A short cut may be needless, but the student has meant it.
		return false
	case said.Is(fact.ExtraIf):
		return line == c.Lines[0] || slices.Contains(c.Heads, line) || slices.Contains(c.idleHeads, line)
	case said.Is(fact.ExtraJump) && slices.Contains(other.Heads, c.Lines[0]) && slices.Contains(c.idleHeads, c.Lines[0]):
		return true
	default:
		return line == c.Lines[0] && other.Disarms
	}
}
