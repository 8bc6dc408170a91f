package diagnosis

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

const (
	reads  = report.Reads
	counts = report.Counts
	falls  = report.Falls
	merges = report.Merges
	slides = report.Slides
	prints = report.Prints
)

var (
	fails     = Test{State: report.Fails, WentWrong: true}
	spoiled   = Test{State: report.Unknown, WentWrong: true}
	untold    = Test{State: report.Unknown}
	hasNoCode = Test{State: report.Unwritten, WentWrong: true}
)

type tests = map[report.Stage]Test

// In the program of these tests, each ten lines are of one stage.
func roles() map[int][]report.Stage {
	byLine := map[int][]report.Stage{}
	for line := 10; line < 70; line++ {
		byLine[line] = []report.Stage{report.Stages[line/10-1]}
	}
	return byLine
}

// found returns a candidate of a stage's test, whose sentence mentions its first line.
func found(test report.Stage, kind fact.Kind, lines ...int) Candidate {
	return Candidate{Test: test, Facts: []fact.Fact{{Kind: kind}}, Lines: lines, Quoted: lines[:min(1, len(lines))]}
}

func remark(line int, kind fact.Kind) source.Remark {
	return source.Remark{Line: line, Fact: fact.Fact{Kind: kind}}
}

// proved returns the proof of a mistake on a line. With no stages, its edit passes every case.
func proved(line int, stages ...report.Stage) *Proof {
	fix := report.Fix{Mistake: "wrong-way", Facts: []fact.Fact{fact.Of("fix.wrong-way", line)}, Lines: []int{line}}
	if stages == nil {
		return &Proof{Fix: fix, Extent: Whole}
	}
	return &Proof{Fix: fix, Extent: OfStages, Stages: stages}
}

func known(ids ...string) (all []mistakes.Mistake) {
	for _, id := range ids {
		all = append(all, mistakes.Mistake{ID: id})
	}
	return all
}

// describe leaves out the stages that work.
func describe(r Ranking) string {
	var parts []string
	for _, f := range r.Sentences() {
		parts = append(parts, strings.TrimSuffix(f.String(), "()"))
	}
	parts = append(parts, fmt.Sprint("lines ", r.Lines), "work on "+string(r.Stage))
	for i, state := range r.States {
		if state != report.Works && state != "" {
			parts = append(parts, fmt.Sprint(report.Stages[i], " ", state))
		}
	}
	parts = append(parts, r.MistakeIDs()...)
	for _, aside := range r.Asides {
		parts = append(parts, "aside "+string(aside.Kind))
	}
	return strings.Join(parts, "; ")
}

func TestRank(t *testing.T) {
	badAccess, unset, emptyBody := remark(35, "stray.read"), remark(25, fact.UnsetVariable), remark(51, "remark.empty-body")
	for name, c := range map[string]struct {
		Evidence
		want string
	}{
		"the line to edit comes before the line where the damage shows": {
			Evidence{
				Tests:      tests{falls: fails},
				Candidates: []Candidate{found(falls, "cause.lost.overwritten", 35, 34, 33)},
				Proof:      proved(31),
			},
			"fix.wrong-way(31); fix.enough; cause.lost.overwritten; lines [31 35]; work on falls; falls fails",
		},
		"code that never ran is named after the lines of the sentence": {
			Evidence{
				Tests:      tests{falls: fails},
				Candidates: []Candidate{found(falls, "cause.lost.overwritten", 35, 34), found("", "cause.never.loop", 31)},
			},
			"cause.lost.overwritten; lines [35 34 31]; work on falls; falls fails",
		},
		"a faulty merge has spoiled the test of falling": {
			Evidence{
				Tests:      tests{falls: spoiled, merges: spoiled},
				Candidates: []Candidate{found(falls, "cause.merge.unequal", 42)},
			},
			"cause.merge.unequal; lines [42]; work on merges; falls unknown; merges fails",
		},
		"a slip in the merging does not take the tick from the falling": {
			Evidence{
				Tests:      tests{falls: fails, merges: fails},
				Candidates: []Candidate{found(falls, "cause.unfollowed.unsure")},
				Proof:      proved(41),
			},
			"fix.wrong-way(41); fix.enough; lines [41]; work on merges; merges fails",
		},
		"of two faults, the proof and the sentence are of the same": {
			Evidence{
				Tests:      tests{counts: fails, merges: fails},
				Candidates: []Candidate{found(merges, "cause.value.sum", 43), found(counts, "cause.count.wrong", 22, 21)},
				Proof:      proved(21, counts),
			},
			"fix.wrong-way(21); fix.enough-for-the-stage; cause.count.wrong; lines [21 22]; work on counts; counts fails; merges fails",
		},
		"written but wrong comes before not written": {
			Evidence{
				Tests:      tests{falls: fails, merges: hasNoCode, slides: untold},
				Candidates: []Candidate{found(merges, "cause.unwritten.merges"), found(falls, "cause.fall.short", 31)},
				Mistakes:   known("never-merges"),
			},
			"cause.fall.short; lines [31]; work on falls; falls fails; merges unwritten; slides unknown",
		},
		"an unused helper is not why a stage is missing": {
			Evidence{
				Tests:      tests{merges: hasNoCode},
				Candidates: []Candidate{found("", "cause.never.function", 61), found(merges, "cause.unwritten.merges")},
			},
			"cause.unwritten.merges; lines []; work on merges; merges unwritten",
		},
		"an unknown stage is not the one to work on": {
			Evidence{
				Tests:      tests{falls: untold, merges: untold},
				Candidates: []Candidate{found("", "cause.unfollowed.no-board")},
			},
			"cause.unfollowed.no-board; lines []; work on ; falls unknown; merges unknown",
		},
		"a crash belongs to the stage in which it happens": {
			Evidence{
				Tests:      tests{counts: spoiled, falls: spoiled, merges: spoiled},
				Candidates: []Candidate{OfRemark(remark(44, "crash.write"))},
			},
			"crash.write; lines [44]; work on merges; counts unknown; falls unknown; merges fails",
		},
		"or to none": {
			Evidence{Tests: tests{counts: spoiled}, Candidates: []Candidate{OfRemark(remark(3, "crash.null"))}},
			"crash.null; lines [3]; work on ; counts unknown",
		},
		"no stage is named where a proof's line is of another than the one that fails": {
			Evidence{Tests: tests{slides: fails}, Proof: proved(43)},
			"fix.wrong-way(43); fix.enough; lines [43]; work on ; merges unknown; slides unknown",
		},
		"a detector that has seen the fault on a proof's line settles its stage": {
			Evidence{
				Tests:      tests{slides: fails},
				Candidates: []Candidate{found(slides, "cause.slides.count", 43)},
				Proof:      proved(43),
			},
			"fix.wrong-way(43); fix.enough; cause.slides.count; lines [43]; work on slides; slides fails",
		},
		"a proof on a line with no role has the only stage that fails": {
			Evidence{Tests: tests{counts: fails}, Proof: proved(5)},
			"fix.wrong-way(5); fix.enough; lines [5]; work on counts; counts fails",
		},
		"wrong counts are not blamed on the counting, where there is no board to hold them against": {
			Evidence{Tests: tests{counts: fails}, Proof: proved(5), HasNoBoard: true},
			"fix.wrong-way(5); fix.enough; lines [5]; work on ; reads unknown; counts unknown",
		},
		"without a board or a place to edit, wrong counts name no stage": {
			Evidence{Tests: tests{counts: fails}, Candidates: []Candidate{found(counts, "advice.column", 21)}, HasNoBoard: true},
			"advice.column; lines [21]; work on ; reads unknown; counts unknown",
		},
		"without a board, a line with no role may be one that stores the tiles": {
			Evidence{Tests: tests{falls: spoiled, merges: spoiled}, Proof: proved(5), HasNoBoard: true},
			"fix.wrong-way(5); fix.enough; lines [5]; work on ; reads unknown; falls unknown; merges unknown",
		},
		"an edit that mends just the counts names that stage, even without a board": {
			Evidence{Tests: tests{counts: fails}, Proof: proved(5, counts), HasNoBoard: true},
			"fix.wrong-way(5); fix.enough-for-the-stage; lines [5]; work on counts; counts fails",
		},
		"a line with no role names no later stage while the reading is in doubt": {
			Evidence{Tests: tests{reads: untold, slides: fails}, Proof: proved(5)},
			"fix.wrong-way(5); fix.enough; lines [5]; work on ; reads unknown; slides unknown",
		},
		"an edit that mends a part names that part, although its line prints": {
			Evidence{Tests: tests{counts: fails, merges: hasNoCode}, Proof: proved(61, counts)},
			"fix.wrong-way(61); fix.enough-for-the-stage; lines [61]; work on counts; counts fails; merges unwritten",
		},
		"a tile that is moved under the test for a pair may be of either stage": {
			Evidence{Tests: tests{falls: spoiled, merges: spoiled}, Proof: &Proof{Fix: proved(31).Fix, Extent: Whole, Heads: []int{41}}},
			"fix.wrong-way(31); fix.enough; lines [31]; work on ; falls unknown; merges unknown",
		},
		"of the falling and the merging, neither is named if nothing tells them apart": {
			Evidence{Tests: tests{falls: spoiled, merges: spoiled}, Candidates: []Candidate{found(falls, "cause.lost.overwritten", 5)}},
			"cause.lost.overwritten; lines [5]; work on ; falls unknown; merges unknown",
		},
		"an access outside that the edit ends is not told as another fault": {
			Evidence{
				Tests:      tests{falls: fails},
				Candidates: []Candidate{found(falls, "cause.value.foreign", 36), OfRemark(badAccess)},
				Proof:      proved(32),
				Remarks:    []source.Remark{badAccess, remark(36, "stray.write"), remark(0, fact.BadAccessMatters)},
			},
			"fix.wrong-way(32); fix.enough; cause.value.foreign; lines [32 36]; work on falls; falls fails",
		},
		"one that the edit may leave is an aside": {
			Evidence{
				Tests:      tests{merges: fails},
				Candidates: []Candidate{OfRemark(badAccess), found(merges, "cause.undone.skipped", 42)},
				Proof:      proved(41, merges),
				Remarks:    []source.Remark{badAccess},
			},
			"fix.wrong-way(41); fix.enough-for-the-stage; cause.undone.skipped; lines [41 " +
				"42]; work on merges; falls unknown; merges fails; aside stray.read",
		},
		"an unset variable comes before its symptoms": {
			Evidence{
				Tests:      tests{counts: fails},
				Candidates: []Candidate{found(counts, "cause.count.wrong", 24), OfRemark(unset)},
				Remarks:    []source.Remark{unset},
			},
			"remark.unset-variable; lines [25]; work on counts; counts fails",
		},
		"a slip in the text is the cause where the record names its line": {
			Evidence{
				Tests:      tests{slides: fails},
				Candidates: []Candidate{found(slides, "cause.slides.outside", 51), OfRemark(emptyBody)},
				Remarks:    []source.Remark{emptyBody},
			},
			"remark.empty-body; cause.slides.outside; lines [51]; work on slides; slides fails",
		},
		"and an aside where it does not": {
			Evidence{
				Tests:      tests{merges: fails},
				Candidates: []Candidate{OfRemark(emptyBody), found(merges, "cause.merge.twice", 43)},
				Remarks:    []source.Remark{emptyBody},
				Mistakes:   known("merges-twice-up", "pairs-from-top"),
			},
			"cause.merge.twice; lines [43]; work on merges; merges fails; merges-twice-up; aside remark.empty-body",
		},
		"a remark says more than that a first value on its line is wrong": {
			Evidence{
				Tests:      tests{slides: fails},
				Candidates: []Candidate{OfRemark(remark(51, "remark.hidden-global"))},
				Proof:      &Proof{Fix: report.Fix{Facts: []fact.Fact{{Kind: fact.WrongFirstValue}}, Lines: []int{51}}, Extent: Whole},
			},
			"remark.hidden-global; lines [51]; work on slides; slides fails",
		},
		"an edit does not pass the cases while a debug print is left": {
			Evidence{
				Tests:      tests{merges: fails, prints: fails},
				Candidates: []Candidate{found(prints, "cause.extra.line", 61), found(merges, "cause.value.sum", 43)},
				Proof:      proved(43),
			},
			"fix.wrong-way(43); cause.value.sum; lines [43]; work on merges; merges fails; prints fails; aside cause.extra.line",
		},
		"a debug print waits until the numbers are right": {
			Evidence{
				Tests:      tests{merges: hasNoCode, prints: fails},
				Candidates: []Candidate{found(prints, "cause.extra.line", 61), found(merges, "cause.unwritten.merges")},
			},
			"cause.unwritten.merges; lines []; work on merges; merges unwritten; prints fails; aside cause.extra.line",
		},
	} {
		c.Roles = roles()
		for _, stage := range report.Stages {
			if _, isListed := c.Tests[stage]; !isListed {
				c.Tests[stage] = Test{State: report.Works}
			}
		}
		if got := describe(Rank(judge.WrongAnswer, c.Evidence)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestALuckyProgramIsSentToTheLineThatLeavesTheArray(t *testing.T) {
	badAccess := remark(35, "stray.write")
	r := Rank(
		judge.NoVerdict,
		Evidence{IsLucky: true, Roles: roles(), Candidates: []Candidate{OfRemark(badAccess)}, Remarks: []source.Remark{badAccess}},
	)
	if got, want := describe(r), "stray.write; cause.luck; lines [35]; work on falls; falls fails"; got != want || !r.HasFix() {
		t.Errorf("got %s\nwant %s, as the place to edit", got, want)
	}
}

func TestABoardThatIsOnlyPrintedIsShownByItsOutput(t *testing.T) {
	ofTheBoard, ofTheOutput := found(falls, "cause.unwritten.falls"), found(counts, "cause.unwritten.counts")
	ofTheBoard.Example, ofTheOutput.Example = &report.Example{}, &report.Example{}
	for extent, want := range map[Extent]*report.Example{MoreCases: ofTheBoard.Example, ItsBoard: ofTheOutput.Example} {
		proof := &Proof{Fix: proved(5).Fix, Extent: extent}
		r := Rank(judge.WrongAnswer, Evidence{Candidates: []Candidate{ofTheOutput, ofTheBoard}, Proof: proof})
		if r.Example != want || r.IsWorthAReplay != (want == ofTheBoard.Example) {
			t.Errorf("extent %d: the right example: %t; a replay: %t", extent, r.Example == want, r.IsWorthAReplay)
		}
	}
}

func TestAnEditThatMendsNoStageIsShownOnACaseOfItsOwn(t *testing.T) {
	ofTheVerdict, ofTheFalling := found("", "cause.unfollowed.unsure"), found(falls, "cause.unfollowed.unsure")
	ofTheVerdict.Example, ofTheFalling.Example = &report.Example{}, &report.Example{}
	proof := proved(31)
	proof.Extent = MoreCases
	e := Evidence{Tests: tests{falls: fails}, Roles: roles(), Proof: proof, Candidates: []Candidate{ofTheFalling, ofTheVerdict}}
	if got := Rank(judge.WrongAnswer, e); got.Stage != falls || got.Example != ofTheFalling.Example {
		t.Errorf("the stage is %q, and the example is not the falling's", got.Stage)
	}
}

func TestRankOfACompileError(t *testing.T) {
	errors := []report.Message{{Line: 5, IsError: true, Plain: fact.Fact{Kind: "plain.semicolon"}}, {Line: 9, IsError: true}}
	for want, remarks := range map[string][]source.Remark{
		"plain.semicolon; lines [5]; work on ; aside compiler.error; aside remark.system":     {remark(2, "remark.system")},
		"remark.windows; lines [5]; work on ; aside plain.semicolon; aside compiler.error":    {remark(5, "remark.windows")},
		"plain.semicolon; lines [5]; work on ; aside remark.assignment; aside compiler.error": {remark(5, "remark.assignment")},
	} {
		if got := describe(Rank(judge.CompileError, Evidence{Errors: errors, Remarks: remarks})); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestEveryCauseHasAMeaning(t *testing.T) {
	followers := []string{"crash.values", "shows-on", "turned-back", "counter-changed", "luck", "empty-block"}
	for kind := range words.English.Under("cause.") {
		if hasMeaning := meaningOf(fact.Kind("cause."+kind)).strength != none; hasMeaning == slices.Contains(followers, kind) {
			t.Errorf("cause.%s has a meaning: %t", kind, hasMeaning)
		}
	}
}

func TestEveryMeaningIsOfASentence(t *testing.T) {
	for kind := range meanings {
		if len(words.English.Under(string(kind))) == 0 {
			t.Errorf("there is no sentence for %s", kind)
		}
	}
}

func TestEveryKnownMistakeHasAStageAndNoOtherIsNamed(t *testing.T) {
	var staged, named []string
	for _, ids := range stagesOfMistakes {
		staged = append(staged, ids...)
	}
	for _, m := range meanings {
		named = append(named, m.mistakes...)
	}
	all := report.Diagnosis{Mistakes: mistakes.Known}.MistakeIDs()
	for _, id := range slices.Concat(all, staged, named) {
		if !slices.Contains(all, id) || !slices.Contains(staged, id) {
			t.Errorf("%s is not known, or has no stage", id)
		}
	}
}
