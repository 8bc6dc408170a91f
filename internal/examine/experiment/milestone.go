package experiment

import (
	"slices"

	"slide2048/engine"
	"slide2048/internal/examine/catalogue"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/stage"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/suite"
)

// A milestone is reached by an edit with which every case of the suite comes out right: as the judge wants it, or else for one slide.
type milestone struct {
	*Experiment
	isOfOneSlide bool
	screen       []judge.Case // weeds out most edits
}

// milestones returns those that the program has not reached as it is written.
func (x *Experiment) milestones() (ahead []farGoal) {
	if x.IsLucky { // Too many edits would pass, as the program itself does.
		return nil
	}
	ahead = append(ahead, &milestone{Experiment: x, screen: x.screen()})
	if x.try(asWritten, x.Failure).Fault != "" { // To take away the loop over N may get round that.
		return ahead
	}
	if oneSlide, fails := (&milestone{Experiment: x, isOfOneSlide: true, screen: x.screen()}).after(asWritten); fails {
		ahead = append(ahead, oneSlide)
	}
	return ahead
}

func (x *Experiment) screen() []judge.Case {
	return slices.Concat([]judge.Case{x.Failure}, suite.Tricky(), judge.Samples())
}

// after returns the milestone with a screen that starts where some edits still fail, if they do.
func (m *milestone) after(on monitor.Switches) (_ farGoal, fails bool) {
	i := slices.IndexFunc(m.screen, func(c judge.Case) bool { return !m.isRight(m.tryCase(on, c)) })
	rest := *m
	rest.screen = slices.Concat(m.screen[max(i, 0):], m.screen[:max(i, 0)])
	return &rest, i >= 0
}

func (m *milestone) isLikely(e catalogue.Edit) bool { return m.passes(e.Switches, m.screen) }

// helps takes an edit that gets more columns right. To find that out for all would be slow, so it must have given some sign.
func (m *milestone) helps(e catalogue.Edit) bool {
	hasGivenASign := e.WakesAFunction || m.wasLikely[e.Switches] || m.passes(e.Switches, m.screen[:1])
	return hasGivenASign && m.score(m, e.Switches) > m.score(m, asWritten)
}

func (m *milestone) sample() []judge.Case {
	cases := stage.Showcase()
	if m.isOfOneSlide {
		for i := range cases {
			cases[i].N = 1
		}
	}
	return cases
}

func (m *milestone) prove(c candidate) *diagnosis.Proof {
	proof := c.asProof(diagnosis.Whole)
	if !m.passes(c.Switches, m.screen) || m.spoilsTheBoard(c) || m.isOfOneSlide && m.spoilsTheSums(c) {
		return nil
	}
	if m.isOfOneSlide { // The stages refute an edit far sooner than the suite does.
		proof = proof.ForOneSlide(diagnosis.TestsOf(m.Results), m.testsWith(c.Switches))
	}
	if proof == nil || !m.passes(c.Switches, suite.Cases()) {
		return nil
	}
	return proof
}

// spoilsTheBoard reports whether all boards were right, or all on which tiles only fall, and are not with an edit.
// One slide too many makes up for counting too soon, and tiles that rise leave as many spaces.
func (m *milestone) spoilsTheBoard(c candidate) bool {
	hasAWrongBoard := func(on monitor.Switches, cases []judge.Case) bool {
		return slices.ContainsFunc(cases, func(tried judge.Case) bool {
			t := m.tryCase(on, tried)
			return t.LastBoard != t.Board.Slide(t.N)
		})
	}
	spoils := func(cases []judge.Case) bool {
		return hasAWrongBoard(c.Switches, cases) && !hasAWrongBoard(asWritten, cases)
	}
	return m.printsCounts && (spoils(m.screen) || spoils(stage.Sample(report.Falls)))
}

// spoilsTheSums reports whether a second slide has merged the sums of the first, and does not with an edit.
// A wrong sum keeps a tile from merging twice, and the counts of one slide do not show it.
func (m *milestone) spoilsTheSums(c candidate) bool {
	isRight := func(on monitor.Switches, n int) bool {
		return m.rightColumns(m.try(on, stage.FourAlike(n))) == engine.Size
	}
	return isRight(asWritten, 1) && isRight(asWritten, 2) && !isRight(c.Switches, 2)
}

// passes gives up at the first failure. That case is the likeliest to stop the next edit too.
func (m *milestone) passes(on monitor.Switches, cases []judge.Case) bool {
	for _, c := range cases {
		if t := m.tryCase(on, c); !m.isRight(t) || !t.Clean {
			if !slices.Contains(m.screen, c) {
				m.screen = slices.Insert(slices.Clone(m.screen), 1, c)
			}
			return false
		}
	}
	return true
}

func (m *milestone) tryCase(on monitor.Switches, c judge.Case) report.Trial {
	if m.isOfOneSlide {
		c.N = 1
	}
	return m.try(on, c)
}

func (m *milestone) isRight(t report.Trial) bool {
	if m.isOfOneSlide {
		return m.rightColumns(t) == engine.Size
	}
	return t.Verdict == judge.Accepted
}
