package examine

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"slide2048/engine"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/exercise/mistakes"
	"slide2048/internal/exercise/shrink"
	"slide2048/internal/exercise/suite"
)

// check judges a program that is a Go function.
func check(t *testing.T, program func(c judge.Case, hurried bool) report.Outcome) report.Finding {
	t.Helper()
	run := func(_ context.Context, r Run) (report.Outcome, error) {
		if fair := (judge.Case{N: max(r.Case.N, 1), Board: r.Case.Board}); !suite.IsFair(fair) {
			// N = 0 tells a stage, and never the verdict.
			t.Errorf("the program was run on an unfair case:\n%s", r.Case)
		}
		return program(r.Case, r.Hurried), nil
	}
	f, err := Judge(t.Context(), Executable{Run: run, Parallel: 3}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func prints(counts engine.Counts) report.Outcome {
	return report.Outcome{Output: judge.FormatAnswer(counts)}
}

func TestEveryRuleIsNamedAndShrunk(t *testing.T) {
	for _, m := range mistakes.Known {
		for _, predict := range m.Rules {
			report := check(t, func(c judge.Case, _ bool) report.Outcome { return prints(predict(c)) })
			if got := ids(report.Diagnosis.Mistakes); report.Verdict != judge.WrongAnswer || !slices.Equal(got, []string{m.ID}) {
				t.Errorf("%s: got %s and %v", m.ID, report.Verdict, got)
			}
			fails := func(c judge.Case) bool { return predict(c) != c.Solve() }
			small := report.Case
			if !fails(small) {
				t.Errorf("%s: the reported case passes:\n%s", m.ID, small)
			}
			for i := range judge.CaseNumbers {
				for lower := range *small.Number(i) {
					c := small
					*c.Number(i) = lower
					if (i == 0 || judge.IsTile(int64(lower))) && suite.IsFair(c) && fails(c) {
						t.Errorf("%s: reported\n%sbut this fails too:\n%s", m.ID, small, c)
					}
				}
			}
			for _, c := range smallColumns() {
				if shrink.BySize(c, small) < 0 && fails(c) && m.ID != "transposed" && m.ID != "counts-rows" { // Those two span columns.
					t.Errorf("%s: reported\n%swhich is larger than\n%s", m.ID, small, c)
				}
			}
		}
	}
}

func TestAFaultAtAnyOneMagnitudeAndColumnIsFound(t *testing.T) {
	for v := 2; v < judge.MaxTile; v *= 2 {
		for col := range engine.Size {
			report := check(t, func(c judge.Case, _ bool) report.Outcome {
				counts := c.Solve()
				for row := range c.Board { // Made unlike each other, those tiles never merge.
					if c.Board[row][col] == v {
						c.Board[row][col] = -1 - row
					}
				}
				counts[col] = c.Solve()[col]
				return prints(counts)
			})
			want := judge.Case{N: 1, Board: engine.Board{}.WithColumn(col, engine.Column{0, 0, v, v})}
			if report.Case != want || len(report.Diagnosis.Mistakes) > 0 {
				t.Errorf("%d in column %d: got %v for\n%s", v, col, ids(report.Diagnosis.Mistakes), report.Case)
			}
		}
	}
}

func TestWrongNumbersOutrankSpacing(t *testing.T) {
	report := check(t, func(c judge.Case, _ bool) report.Outcome {
		c.N = min(c.N, 2)
		return report.Outcome{Output: strings.TrimSpace(judge.FormatAnswer(c.Solve()))}
	})
	if got := ids(report.Diagnosis.Mistakes); report.Verdict != judge.WrongAnswer || !slices.Equal(got, []string{"at-most-two"}) {
		t.Errorf("got %s and %v", report.Verdict, got)
	}
}

func TestAnEndlessProgramIsWaitedForBriefly(t *testing.T) {
	var hurriedRuns, fullRuns atomic.Int32
	report := check(t, func(c judge.Case, hurried bool) report.Outcome {
		if c.Board[3][1] == 16 { // as in sample 3
			if hurried {
				hurriedRuns.Add(1)
			} else {
				fullRuns.Add(1)
			}
			return report.Outcome{Fault: judge.TimeLimit}
		}
		return prints(c.Solve())
	})
	if want := (judge.Case{N: 1, Board: engine.Board{3: {1: 16}}}); report.Verdict != judge.TimeLimit || report.Case != want {
		t.Errorf("got %s for\n%s", report.Verdict, report.Case)
	}
	if hurriedRuns.Load() == 0 || hurriedRuns.Load() > 20 || fullRuns.Load() != 1 {
		t.Errorf("it was waited for %d times briefly, and %d times in full", hurriedRuns.Load(), fullRuns.Load())
	}
}

func TestASlowRightProgramIsAccepted(t *testing.T) {
	report := check(t, func(c judge.Case, hurried bool) report.Outcome {
		if hurried {
			return report.Outcome{Fault: judge.TimeLimit}
		}
		return prints(c.Solve())
	})
	if report.Verdict != judge.Accepted {
		t.Errorf("got %s for\n%s", report.Verdict, report.Case)
	}
}

func TestASlowProgramIsNotBlamedForAHurriedRun(t *testing.T) {
	report := check(t, func(c judge.Case, hurried bool) report.Outcome {
		if c == judge.Samples()[0] || hurried {
			return report.Outcome{Fault: judge.TimeLimit}
		}
		return prints(c.Solve())
	})
	if report.Verdict != judge.TimeLimit || report.Case != judge.Samples()[0] {
		t.Errorf("got %s for\n%s", report.Verdict, report.Case)
	}
}

func TestARunnersErrorIsNoVerdict(t *testing.T) {
	broken := errors.New("cannot run")
	run := func(context.Context, Run) (report.Outcome, error) { return report.Outcome{}, broken }
	if _, err := Judge(t.Context(), Executable{Run: run}, nil); !errors.Is(err, broken) {
		t.Errorf("got %v, want %v", err, broken)
	}
}

func ids(found []mistakes.Mistake) (ids []string) {
	for _, m := range found {
		ids = append(ids, m.ID)
	}
	return ids
}

// smallColumns returns each column of the suite, alone on its board.
var smallColumns = sync.OnceValue(func() (cases []judge.Case) {
	for _, c := range suite.Cases() {
		cases = append(cases, judge.Case{N: c.N, Board: engine.Board{}.WithColumn(0, c.Board.Column(0))})
	}
	return cases
})
