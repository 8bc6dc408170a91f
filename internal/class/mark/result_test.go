package mark

import (
	"fmt"
	"testing"

	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

func TestEveryFailureIsCountedOnce(t *testing.T) {
	failed := func(kind fact.Kind, line int) Mark {
		d := report.Diagnosis{Stage: report.Reads, Kind: kind, Facts: []fact.Fact{fact.Of(kind, line)}, Lines: []int{line}}
		return Mark{Finding: report.Finding{Verdict: judge.WrongAnswer, Diagnosis: d}}
	}
	marks := []Mark{
		WithoutSource("a.pdf", ""), failed("cause.merge.twice", 7), {Finding: report.Finding{Verdict: judge.Accepted}}, {},
		failed("cause.enough.one", 3), failed("cause.merge.twice", 9), Open("a.c", "", []byte{0}, nil), {Finding: report.Finding{Verdict: judge.RuntimeError}},
	}
	want := "[{[1 5] [class.as-in-example() cause.merge.twice(7)]} {[0] [class.no-source()]} {[4] [progress.stuck.reads()]} {[6] [source.binary()]} {[7] [verdict.runtime-error()]}]"
	if got := fmt.Sprint(Summary(marks)); got != want {
		t.Errorf("got %s", got)
	}
}
