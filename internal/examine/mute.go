package examine

import (
	"context"
	"slices"

	"slide2048/internal/examine/detect"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/report"
	"slide2048/internal/exercise/judge"
)

// This file gets debug prints out of the way.

// mute finds the lines that print more than the answer, and judges the program
// without them, so that a debug print hides no other fault.
func (e *examination) mute(ctx context.Context) (err error) {
	for range report.MaxLines {
		var extra []int
		if failure := e.quietTally.Trial; mayPrintExtra(failure) {
			e.watch(failure.Case, func(run *record.Run) { extra = detect.ExtraPrints(run) })
		}
		if len(extra) == 0 {
			return nil
		}
		e.muted = slices.Concat(e.muted, extra)
		e.quiet, e.survey = e.program.Muted(e.muted), nil
		e.quiet.Cases = e.program.Cases
		e.quietTally, err = e.newChecker().check(ctx)
		if err != nil {
			return err
		}
	}
	return nil
}

func mayPrintExtra(t report.Trial) bool {
	_, isCounts := judge.ParseCounts(t.Output)
	return t.Verdict == judge.PresentationError || t.Verdict == judge.WrongAnswer && !isCounts
}
