package examine_test

import (
	"context"
	"strings"
	"testing"

	"slide2048/internal/examine"
	"slide2048/internal/examine/clang/clangtest"
	"slide2048/internal/examine/corpus"
	"slide2048/internal/examine/monitor"
	"slide2048/internal/examine/replay"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

func TestTheReplayOfALongRunIsCut(t *testing.T) {
	c := judge.Case{N: 1000, Board: judge.Samples()[0].Board}
	f, err := examine.Watch(t.Context(), clangtest.Toolchain(t), source.File{Text: corpus.Program("right/plain.c")}, c)
	if err != nil || f.Replay == nil {
		t.Fatal(err, f.Breakdown)
	}
	r := f.Replay
	if last := r.Frames[len(r.Frames)-1]; !r.IsCut || len(r.Frames) != replay.MaxFrames ||
		r.Open != 0 || r.Boards[0] != c.Board || last.Slide < 3 {
		t.Errorf("got %d frames, from %d, cut: %t, up to %+v", len(r.Frames), r.Open, r.IsCut, last)
	}
}

// unwatchable builds a program that prints wrong counts, and whose record cannot be read.
type unwatchable struct{}

func (unwatchable) Build(context.Context, source.File, source.Language) (examine.Build, error) {
	return examine.Build{Program: examine.Executable{
		Run: func(context.Context, examine.Run) (report.Outcome, error) {
			return report.Outcome{Output: "9 9 9 9 \n"}, nil
		},
		Sites:  &monitor.Map{},
		Record: func(judge.Case) (monitor.Result, error) { panic("broken") },
	}}, nil
}

func TestABrokenAnalysisCostsNoVerdictButShows(t *testing.T) {
	f, err := examine.Examine(t.Context(), unwatchable{}, source.File{Text: "int main;"}, nil)
	if err != nil || f.Verdict != judge.WrongAnswer || !f.Diagnosis.Is(fact.Unfollowed) || !strings.HasPrefix(f.Breakdown, "broken") {
		t.Errorf("got %+v, %v", f, err)
	}
}
