package grade

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/exercise/suite"
)

// A program is what it does with a case.
type program func(judge.Case) report.Outcome

func gradeOf(p program) report.Grade {
	return Of(suite.Cases(), func(c judge.Case) report.Trial { return report.Trial{Case: c, Outcome: p(c)} })
}

func lost(p program) string {
	var groups []string
	for _, loss := range gradeOf(p).Losses {
		groups = append(groups, string(loss.Group))
	}
	return strings.Join(groups, " ")
}

func following(rule mistakes.Rule) program {
	return func(c judge.Case) report.Outcome { return report.Outcome{Output: judge.FormatAnswer(rule(c))} }
}

func TestAMistakeLosesOnlyTheGroupsThatNeedWhatItBreaks(t *testing.T) {
	want := map[string]string{}
	for groups, ids := range map[string]string{
		"others":       "stops-at-2048 pairs-from-top",
		"pairs others": "no-fall-first one-pass-up one-pass-down",
		"merging others": "merges-twice-up merges-twice-down one-merge merges-past whole-run " +
			"skips-top-pair leading-spaces until-settled one-too-many",
		"slides others": "slides-once at-most-two not-doubled squared plus-two", // Only a second slide shows a sum's value.
		// Three slides in a row need all four rows.
		"pairs merging slides others":          "never-merges one-too-few skips-bottom-pair top-row-stuck",
		"counting pairs merging slides others": "transposed counts-rows counts-tiles",
	} {
		for id := range strings.FieldsSeq(ids) {
			want[id] = groups
		}
	}
	for _, m := range mistakes.Known {
		isLost := map[string]bool{}
		for _, rule := range m.Rules {
			for group := range strings.FieldsSeq(lost(following(rule))) {
				isLost[group] = true
			}
		}
		if got := slices.Sorted(maps.Keys(isLost)); !slices.Equal(got, slices.Sorted(strings.FieldsSeq(want[m.ID]))) {
			t.Errorf("%s loses %v, want %s", m.ID, got, want[m.ID])
		}
	}
}

func TestPassingMoreCasesNeverLosesAGroup(t *testing.T) {
	all := slices.Clone(suite.Cases()[:20])
	for _, group := range report.Groups {
		all = append(all, casesOf[group]...)
	}
	failures := []report.Outcome{{Output: "9 9 9 9 \n"}, {}, {Fault: judge.RuntimeError}, {Output: "1 ", Fault: judge.TimeLimit}}
	for seed := range uint64(30) {
		random := suite.Seeded(seed)
		failing := map[judge.Case]report.Outcome{}
		var order []judge.Case
		for range 8 {
			c := all[random.IntN(len(all))]
			failing[c], order = failures[random.IntN(len(failures))], append(order, c)
		}
		p := func(c judge.Case) report.Outcome {
			if outcome, fails := failing[c]; fails {
				return outcome
			}
			return following(judge.Case.Solve)(c)
		}
		before := gradeOf(p)
		for _, mended := range order {
			delete(failing, mended)
			after := gradeOf(p)
			for _, loss := range after.Losses {
				if before.Passes(loss.Group) {
					t.Fatalf("seed %d: passing %s loses %s", seed, mended.InOneLine(), loss.Group)
				}
			}
			before = after
		}
		if len(before.Losses) > 0 {
			t.Fatalf("seed %d: a right program loses %v", seed, before.Losses)
		}
	}
}

func TestHowTheNumbersAreDressedCostsOnlyTheForm(t *testing.T) {
	board := func(c judge.Case) string { return judge.FormatBoard(c.Board.Slide(c.N)) }
	dressings := map[string]func(c judge.Case, n engine.Counts) string{
		"no newline": func(_ judge.Case, n engine.Counts) string { return strings.TrimSpace(judge.FormatAnswer(n)) },
		"commas": func(_ judge.Case, n engine.Counts) string {
			return fmt.Sprintf("%d,%d,%d,%d\n", n[0], n[1], n[2], n[3])
		},
		"run together":   func(_ judge.Case, n engine.Counts) string { return fmt.Sprintf("%d%d%d%d\n", n[0], n[1], n[2], n[3]) },
		"a prompt":       func(_ judge.Case, n engine.Counts) string { return "Enter 16 tiles: " + judge.FormatAnswer(n) },
		"a board before": func(c judge.Case, n engine.Counts) string { return board(c) + judge.FormatAnswer(n) },
		"a board after":  func(c judge.Case, n engine.Counts) string { return judge.FormatAnswer(n) + board(c) },
		"a board each slide": func(c judge.Case, n engine.Counts) string {
			return strings.Repeat(board(c), c.N) + judge.FormatAnswer(n)
		},
		"labels": func(_ judge.Case, n engine.Counts) string {
			return fmt.Sprintf("Column 1: %d\nColumn 2: %d\nColumn 3: %d\nColumn 4: %d\n", n[0], n[1], n[2], n[3])
		},
		"a note on some cases": func(c judge.Case, n engine.Counts) string {
			return strings.Repeat("again\n", c.N/100) + judge.FormatAnswer(n)
		},
	}
	neverMerges := func(c judge.Case) engine.Counts { return c.Board.Spaces() }
	for name, dress := range dressings {
		for want, rule := range map[string]mistakes.Rule{"form": judge.Case.Solve, "pairs merging slides others form": neverMerges} {
			if got := lost(func(c judge.Case) report.Outcome { return report.Outcome{Output: dress(c, rule(c))} }); got != want {
				t.Errorf("%s loses %q, want %q", name, got, want)
			}
		}
	}
}

func TestHowARunEnds(t *testing.T) {
	const all = "counting pairs merging slides others form"
	for fault, want := range map[judge.Verdict]string{"": "", judge.RuntimeError: "form", judge.TimeLimit: all, judge.OutputLimit: all} {
		if got := lost(func(c judge.Case) report.Outcome {
			return report.Outcome{Output: judge.FormatAnswer(c.Solve()), Fault: fault}
		}); got != want {
			t.Errorf("right numbers and %q lose %q, want %q", fault, got, want)
		}
	}
}

func TestNoGroupIsPassedByRote(t *testing.T) {
	for group, cases := range casesOf {
		if slices.ContainsFunc(cases, func(c judge.Case) bool { return !suite.IsFair(c) || slices.Contains(judge.Samples(), c) }) {
			t.Errorf("%s has a sample, or a case that is not fair", group)
		}
		for col := range engine.Size {
			answers, merges := map[int]bool{}, map[int]bool{}
			for _, c := range cases {
				answers[c.Solve()[col]], merges[c.Solve()[col]-c.Board.Spaces()[col]] = true, true
			}
			if len(answers) < 3 || len(merges) < 2 && group != report.Counting {
				t.Errorf("column %d of %s has only the answers %v, and the merges %v", col, group, answers, merges)
			}
		}
	}
	everyAnswer := func(judge.Case) report.Outcome {
		return report.Outcome{Output: strings.Repeat("0 1 2 3 4 4 3 2 1 0 ", 30)}
	}
	if got := lost(everyAnswer); got != "counting pairs merging slides others form" {
		t.Errorf("printing every number loses only %q", got)
	}
}

func TestALossShowsACaseThatIsWrong(t *testing.T) {
	for _, m := range mistakes.Known {
		withBoard := func(c judge.Case) report.Outcome {
			return report.Outcome{Output: judge.FormatBoard(c.Board) + judge.FormatAnswer(m.Rules[0](c))}
		}
		for _, loss := range gradeOf(withBoard).Losses {
			if c := loss.Example.Case; loss.Group != report.ExactForm && m.Rules[0](c) == c.Solve() {
				t.Errorf("%s loses %s for %s, which it gets right", m.ID, loss.Group, c.InOneLine())
			}
		}
	}
}
