package hint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/text/fact"
	"slide2048/internal/text/words"
)

// example has a right count for its first column, and a wrong one for its second.
var example = &report.Example{Case: judge.Case{N: 2, Board: engine.Board{{0, 2}, {0, 0}, {0, 2}, {8, 4}}}, Output: "3 2 4 4 \n"}

func TestHintsAreAboutTheColumnThatGoesWrong(t *testing.T) {
	hints := For(report.Diagnosis{Stage: report.Merges, Example: example}, 0, false)
	if got := words.English.Tell(hints[0].Facts...); !strings.Contains(got, "the 2nd column starts as 2, 0, 2, 4.") {
		t.Errorf("the question is %q", got)
	}
	const steps = "[{step.start() [2 0 2 4]} {step.title.fall(1) [0 2 2 4]} " +
		"{step.title.merge(1) [0 0 4 4]} {step.title.merge(2) [0 0 0 8]}]"
	if got := fmt.Sprint(hints[1].Steps); got != steps {
		t.Errorf("the steps are %s", got)
	}
	ofTheFirst := For(report.Diagnosis{Stage: report.Merges, Example: example}, 1, false)
	if got := words.English.Tell(ofTheFirst[1].Facts...); !strings.HasPrefix(got, "Nothing should move in the 1st column.") {
		t.Errorf("where the sentence is of the first column, the steps say %q", got)
	}
}

func TestHintsFollowTheWrongColumnOfABoardThatIsPrinted(t *testing.T) {
	settled := judge.Case{N: 1, Board: engine.Board{{}, {}, {0, 4}, {2, 8}}}
	printed := &report.Example{Case: settled, Output: "0 0 0 0\n0 0 0 0\n0 8 0 0\n2 4 0 0\n"}
	hints := For(report.Diagnosis{Stage: report.Falls, Example: printed}, 0, false)
	if got := words.English.Tell(hints[1].Facts...); !strings.HasPrefix(got, "Nothing should move in the 2nd column.") {
		t.Errorf("the steps say %q", got)
	}
}

func TestHintsOnSlidingFollowNoEmptyColumn(t *testing.T) {
	const empty = 3
	hints := For(report.Diagnosis{Stage: report.Falls, Example: example}, empty, false)
	if got := words.English.Tell(hints[0].Facts...); !strings.Contains(got, "1st column starts as 0, 0, 0, 8.") {
		t.Errorf("the question is %q", got)
	}
}

func TestAStageWithoutCodeGetsNoQuestionAboutItsCode(t *testing.T) {
	d := report.Diagnosis{Stage: report.Merges, Example: example, Mistakes: mistakes.Known[:1]}
	if written, unwritten := For(d, 0, false)[0].Facts, For(d, 0, true)[0].Facts; len(written) != 2 || len(unwritten) != 1 {
		t.Errorf("with code the question is %v, and without it %v", written, unwritten)
	}
}

func TestHintsFollowTheMistakeAndTeachNoOtherWay(t *testing.T) {
	d := report.Diagnosis{Stage: report.Merges, Example: example, Fix: report.Fix{Mistake: "wrong-way"}}
	hints := For(d, 0, false)
	if len(hints) != 3 || !hints[0].Facts[0].Is("ask.wrong-way") || len(hints[1].Steps) == 0 || !hints[2].Facts[0].Is("how.wrong-way") {
		t.Errorf("with a proof, the hints are %v", hints)
	}
	d.Fix = report.Fix{}
	if plan := For(d, 0, false)[2].Plan; !plan[0].Is("progress.plan.any") {
		t.Errorf("a stage that has code gets the plan %v", plan)
	}
	if plan := For(d, 0, true)[2].Plan; !plan[0].Is("progress.plan.merges") {
		t.Errorf("a stage that has no code gets the plan %v", plan)
	}
	d.Stage = report.Counts
	if plan := For(d, 0, false)[2].Plan; !plan[0].Is("progress.plan.counts") {
		t.Errorf("faulty counting gets the plan %v", plan)
	}
}

func TestAnEndlessLoopGetsNoColumnToFollow(t *testing.T) {
	for mistake, question := range map[report.Mistake]fact.Kind{"": "progress.endless.question", "not-stepped": "ask.not-stepped"} {
		d := report.Diagnosis{Stage: report.Falls, Kind: fact.Endless, Example: example, Fix: report.Fix{Mistake: mistake}}
		if hints := For(d, 0, false); len(hints) != 2 || !hints[0].Facts[0].Is(question) || hints[1].Steps != nil {
			t.Errorf("with the mistake %q, the hints are %v", mistake, hints)
		}
	}
}

func TestEveryStageHasThreeHintsWithoutCode(t *testing.T) {
	code := regexp.MustCompile(`[][{};=<>%\\]|\w\(|printf|scanf|progress\.`)
	for tag, language := range words.Languages {
		for _, stage := range slices.Concat(report.Stages[:], []report.Stage{""}) {
			for _, m := range mistakes.Known {
				hints := For(report.Diagnosis{Stage: stage, Example: example, Mistakes: []mistakes.Mistake{m}}, 0, true)
				hints[0].Facts = append(hints[0].Facts, m.Hint()) // A stage with code gets that too.
				if len(hints) != 3 || !strings.ContainsAny(language.Tell(hints[0].Facts[0]), "?？") || len(hints[2].Plan) == 0 {
					t.Fatalf("%s, %s: got %v", tag, stage, hints)
				}
				for _, h := range hints {
					if text := language.Tell(slices.Concat(h.Facts, h.Plan)...); code.MatchString(text) {
						t.Errorf("%s, %s: %s", tag, stage, text)
					}
				}
			}
		}
	}
}

func TestHintsFollowTheSentenceOnWhereToEdit(t *testing.T) {
	saying := func(kind fact.Kind) report.Diagnosis {
		return report.Diagnosis{Stage: report.Merges, Example: example, Fix: report.Fix{Facts: []fact.Fact{{Kind: kind}}, Lines: []int{1}}}
	}
	for kind, topic := range topics {
		hints := For(saying(kind), 0, false)
		for _, said := range []fact.Fact{{Kind: kind}, hints[0].Facts[0], hints[2].Facts[0]} {
			if len(words.English.Under(string(said.Kind))) == 0 {
				t.Errorf("%s has the topic %s, but there is no sentence %s", kind, topic, said.Kind)
			}
		}
	}
	if hints := For(saying(fact.Freopen), 0, false); hints != nil {
		t.Errorf("a freopen gets hints on merging: %v", hints)
	}
}
