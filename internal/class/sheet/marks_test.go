package sheet

import (
	"testing"
	"time"

	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

func TestTheTableOfMarks(t *testing.T) {
	upload := mark.Upload{
		Files:   []mark.File{{Path: "=cmd/a.c", Sum: "a"}},
		Rosters: []mark.Roster{{Students: []mark.Student{{Name: "bob;=1", Place: "bob"}, {Name: "=cmd", ID: "7", Programs: []int{0}}}}},
	}
	c, err := mark.Open(upload.Records(map[string]source.File{"a": {Text: "a"}}, time.Now()))
	if err != nil {
		t.Fatal(err)
	}
	c.Apply(c.Found(c.Unmarked()[0], report.Finding{
		Verdict: judge.WrongAnswer, Case: judge.Samples()[0], Grade: &report.Grade{Losses: []report.Loss{{Group: report.Merging}}},
		Diagnosis: report.Diagnosis{Stage: report.Falls, Facts: []fact.Fact{fact.Of("cause.never.function", 2, "<i>")}, Lines: []int{2, 1}},
		Progress:  &report.Progress{Stages: [6]report.State{report.Works, report.Works, report.Fails}, Passed: 4, Ran: 9, Total: 9},
	}))
	c.Apply(c.Enter(c.Students()[1], mark.Comment, "+1\nmore"))
	want := Header + ",id,mark,comment\n" +
		`'=cmd/a.c,wrong-answer,,1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0,` +
		`"Nothing calls the function <i> on line 2, so it never runs.",` +
		"'=cmd,4,9,counts,2 1,7,70,\"'+1\nmore\"\nbob,no-source,,,,\"bob;=1\",,,,,,,\n"
	if got := string(Marks(c)); got != want {
		t.Errorf("got %s", got)
	}
}
