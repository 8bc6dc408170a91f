package diagnosis

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/text/fact"
)

// A Proof is a mistake, whose edit has mended the program or a part of it.
type Proof struct {
	report.Fix
	Stage report.Stage // that the edit is of, if it tells that by itself
	Heads []int        // the lines of the ifs and loops that its place is in, the innermost first

	Extent    Extent
	Stages    []report.Stage // that it has mended, short of the Whole
	IsUnclean bool           // the edited program still leaves something to chance
}

// An Extent is how much an edit has mended.
type Extent int

// The extents.
const (
	InsideArrays Extent = iota // the program no longer leaves an array, or crashes
	ToTheEnd                   // the program ends, and did not before
	ItsBoard                   // the board that it prints is right, as far as it has come
	MoreCases                  // more cases get the right numbers or tiles, though no stage works yet
	KeptTiles                  // no tile is damaged as it falls, though some may still hang
	OfStages                   // some pass their tests, and did not before
	OneSlide                   // every board gets the right counts for N = 1, though no test can say more
	WithAnother                // it takes a second edit too
	Whole                      // the program passes every case
)

// ForStages completes the proof of an edit by the stages that work only after it. It returns nil if none does, or if one has broken.
func (p Proof) ForStages(before, after Tests) *Proof {
	gained, isHarmless := gains(before, after)
	if !isHarmless || len(gained) == 0 {
		return nil
	}
	p.Extent, p.Stages = OfStages, gained
	return &p
}

// ForOneSlide completes the proof of an edit after which one slide is right, or returns nil.
// That is all that it shows, unless a stage which had gone wrong now works.
func (p Proof) ForOneSlide(before, after Tests) *Proof {
	gained, isHarmless := gains(before, after)
	stillMergesWrongly := before[report.Merges].WentWrong && after[report.Merges].WentWrong // A wrong sum keeps a tile from merging twice.
	if !isHarmless || stillMergesWrongly {
		return nil
	}
	p.Extent, p.Stages = OfStages, slices.DeleteFunc(gained, func(s report.Stage) bool { return !before[s].WentWrong })
	if len(p.Stages) == 0 {
		p.Extent = OneSlide
	}
	return &p
}

// For completes the proof of an edit whose gain no stage shows, or returns nil if one has broken.
func (p Proof) For(extent Extent, before, after Tests) *Proof {
	if _, isHarmless := gains(before, after); !isHarmless {
		return nil
	}
	p.Extent = extent
	return &p
}

// MendsMoreThan compares two proofs, of which either may be nil. One that mends no stage is no better than none.
func (p *Proof) MendsMoreThan(other *Proof) bool {
	switch {
	case p == nil || p.Extent == MoreCases:
		return false
	case other == nil || p.Extent == Whole:
		return true
	}
	return len(p.Stages) > len(other.Stages)
}

func gains(before, after Tests) (gained []report.Stage, isHarmless bool) {
	for _, s := range report.Stages {
		worked, works := before[s].State == report.Works, after[s].State == report.Works
		switch {
		case worked && !works && (s != report.Slides || after[s].WentWrong): // Tiles that only fall show nothing of N.
			return nil, false
		case works && !worked:
			gained = append(gained, s)
		}
	}
	return gained, true
}

// gain returns the sentence on what an edit short of the Whole achieves, if there is one.
func (f fix) gain(stage report.Stage) []fact.Fact {
	switch {
	case f.proof == nil:
	case f.proof.Extent == OfStages && f.mends(stage):
		return []fact.Fact{fact.Of("fix.enough-for-the-stage")}
	case f.proof.Extent == ToTheEnd:
		return []fact.Fact{fact.Of("fix.enough-to-end")}
	case f.proof.Extent == ItsBoard:
		return []fact.Fact{fact.Of("fix.enough-for-the-board")}
	case f.proof.Extent == KeptTiles:
		return []fact.Fact{fact.Of("fix.keeps-the-tiles")}
	case f.proof.Extent == MoreCases:
		return []fact.Fact{fact.Of("fix.more-cases")}
	case f.proof.Extent == OneSlide:
		return []fact.Fact{fact.Of("fix.enough-for-one-slide")}
	case f.proof.Extent == WithAnother:
		return []fact.Fact{fact.Of("fix.one-of-two")}
	}
	return nil
}
