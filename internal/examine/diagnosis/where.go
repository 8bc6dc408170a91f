package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// This file finds where to edit.

// A fix is the first part of a diagnosis, and what it rests on: a proof, a candidate, or nothing at all.
type fix struct {
	report.Fix
	proof  *Proof
	remark Candidate
}

// whereToEdit goes by the first of these rules that finds a place.
var whereToEdit = []func(Evidence) (fix, bool){
	Evidence.slipThatSpoilsEverything,
	Evidence.slipOnAProvedLine,
	Evidence.slipBesideAHalfProof,
	Evidence.provedMistake,
	Evidence.unsetCounter,
	Evidence.slipInTheFailingStage,
	Evidence.mainWithoutAStatus,
	Evidence.debugPrintsAlone,
	Evidence.lineThatLeavesAnArray,
}

func (e Evidence) fix() fix {
	for _, rule := range whereToEdit {
		if found, isFound := rule(e); isFound {
			return found
		}
	}
	return fix{}
}

// firstThat returns the first candidate with a line for which something holds.
func (e Evidence) firstThat(holds func(Candidate) bool) (_ fix, isFound bool) {
	for _, c := range e.Candidates {
		if len(c.Lines) > 0 && holds(c) {
			return fix{Fix: report.Fix{Facts: c.Facts, Lines: report.Joined(c.Lines[:1], c.Quoted)}, remark: c}, true
		}
	}
	return fix{}, false
}

// slipThatSpoilsEverything is such as a freopen, after which the program does not even get its input.
func (e Evidence) slipThatSpoilsEverything() (fix, bool) {
	return e.firstThat(func(c Candidate) bool { return c.meaning().strength == decisive })
}

// NeedsNoProof reports whether there is such a slip, which comes before any proof.
func (e Evidence) NeedsNoProof() bool {
	_, isFound := e.slipThatSpoilsEverything()
	return isFound
}

// slipOnAProvedLine is a remark of the compiler's that says more than "a number is wrong" does.
func (e Evidence) slipOnAProvedLine() (fix, bool) {
	if e.Proof == nil || !e.Proof.Facts[0].Is(fact.WrongNumber, fact.WrongFirstValue, fact.WrongComparison) {
		return fix{}, false
	}
	found, isFound := e.firstThat(func(c Candidate) bool { return c.meaning().strength == suspicious && c.Place == e.Proof.Lines[0] })
	found.proof = e.Proof
	return found, isFound
}

// slipBesideAHalfProof comes before an edit that needs a second one. Those two may only make up for the slip.
func (e Evidence) slipBesideAHalfProof() (fix, bool) {
	if e.Proof == nil || e.Proof.Extent != WithAnother {
		return fix{}, false
	}
	found, isFound := e.slipInTheFailingStage()
	return found, isFound && !slices.Contains(e.Proof.Lines, found.Lines[0])
}

// provedMistake claims no more than the runs have shown.
func (e Evidence) provedMistake() (fix, bool) {
	if e.Proof == nil {
		return fix{}, false
	}
	found := fix{Fix: e.Proof.Fix, proof: e.Proof}
	if e.Proof.Extent == Whole && !e.printsExtra() && !e.IsLucky {
		found.Facts = append(slices.Clip(found.Facts), fact.Of(fact.Enough))
	}
	return found, true
}

// unsetCounter is the declaration that a remark has been given. The line that reads the variable is most likely right.
func (e Evidence) unsetCounter() (fix, bool) {
	i := slices.IndexFunc(e.Candidates, func(c Candidate) bool { return c.Is(fact.UnsetVariable) && len(c.Lines) > 1 })
	if i < 0 || e.Tests[report.Reads].State == report.Fails { // The input may have been meant to set it.
		return fix{}, false
	}
	c := e.Candidates[i]
	used, declared := c.Lines[0], c.Lines[1]
	said := fact.Of("fix.read-too-soon", c.Facts[0].Identifier(), declared, used)
	return fix{Fix: report.Fix{Facts: []fact.Fact{said}, Lines: []int{declared, used}}, remark: c}, true
}

// slipInTheFailingStage is a remark of the compiler's. Anywhere else it may be harmless.
func (e Evidence) slipInTheFailingStage() (fix, bool) {
	return e.firstThat(func(c Candidate) bool {
		isNamed := slices.ContainsFunc(e.Candidates, func(other Candidate) bool { return other.Place == 0 && other.names(c.Place) })
		return c.meaning().strength == suspicious && (isNamed || e.isOfAFailingStage(c))
	})
}

func (e Evidence) mainWithoutAStatus() (fix, bool) {
	endsBadly := slices.ContainsFunc(e.Candidates, func(c Candidate) bool { return c.Is(fact.NoStatus) })
	return e.firstThat(func(c Candidate) bool { return endsBadly && c.Is(fact.VoidMain, fact.MainType) })
}

// debugPrintsAlone is proved too: the program has passed every case without them.
func (e Evidence) debugPrintsAlone() (fix, bool) {
	return e.firstThat(func(c Candidate) bool {
		return c.Is(fact.Extra) && c.Facts[len(c.Facts)-1].Is(fact.OnlyExtra)
	})
}

// lineThatLeavesAnArray is for a program that has nothing else wrong with it.
func (e Evidence) lineThatLeavesAnArray() (fix, bool) {
	return e.firstThat(func(c Candidate) bool {
		return e.IsLucky && c.Is(fact.BadAccess) || c.Is(fact.LargeLocal)
	})
}

func (e Evidence) isOfAFailingStage(c Candidate) bool {
	return slices.ContainsFunc(e.roleOf(c.Lines), func(stage report.Stage) bool { return e.Tests[stage].WentWrong })
}

// mends reports whether a stage works with the edit.
func (f fix) mends(stage report.Stage) bool {
	return f.proof != nil && (f.proof.Extent == Whole || slices.Contains(f.proof.Stages, stage))
}

// mendsAPrintedBoard reports whether only the output shows the edit's gain. The board that is followed is then another.
func (f fix) mendsAPrintedBoard() bool { return f.proof != nil && f.proof.Extent == ItsBoard }
