package examine

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"slide2048/internal/examine/detect"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/replay"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file watches a program at work, where the toolchain allows that.

// guard runs an analysis. A program can do anything to its own record, so one
// that breaks down must not cost it its verdict.
func (e *examination) guard(analyse func() error) {
	defer func() {
		if broken := recover(); broken != nil {
			e.Breakdown = fmt.Sprintf("%v\n%s", broken, debug.Stack())
		}
	}()
	if err := analyse(); err != nil {
		e.Breakdown = err.Error()
	}
}

// watch hands the quiet program's record of a case to an analysis, if it can be had.
func (e *examination) watch(c judge.Case, analyse func(*record.Run)) {
	if e.quiet.Record == nil {
		return
	}
	e.guard(func() error {
		run, err := e.recordOf(c)
		if err == nil {
			analyse(run)
		}
		return err
	})
}

// recordOf takes the survey too, if there is none yet.
func (e *examination) recordOf(c judge.Case) (run *record.Run, err error) {
	if e.survey == nil {
		e.survey, err = record.Take(e.quiet.Sites, e.quiet.Record)
		if err != nil {
			return nil, err
		}
		e.records = map[judge.Case]*record.Run{}
	}
	if known, isKnown := e.records[c]; isKnown {
		return known, nil
	}
	run, err = e.survey.Run(c)
	if err == nil {
		e.records[c] = run
	}
	return run, err
}

// film finds the Replay.
func (e *examination) film(c judge.Case, scene diagnosis.Scene) {
	e.watch(c, func(run *record.Run) { e.Replay = replay.Film(run, e.survey.Board(run), scene) })
}

// filmTheFault opens where the board first goes wrong, unless a detector has a moment of its own.
// It leaves out a replay with nothing to look at.
func (e *examination) filmTheFault(c judge.Case, scene diagnosis.Scene) {
	e.film(c, scene)
	switch r := e.Replay; {
	case r == nil:
	case r.Boards == nil && !e.Diagnosis.Is(fact.Crash, fact.Endless, fact.BadAccess, fact.Misread) && scene.Time == 0:
		e.Replay = nil
	case scene.Time == 0:
		r.Open = replay.FirstWrongFrame(r)
	}
}

// replay films the case that was asked for. It opens where that goes wrong, if the record shows it.
func (e *examination) replay(context.Context) error {
	var scene diagnosis.Scene
	e.watch(e.asked.Case, func(run *record.Run) { scene = detect.Scene(e.survey, run) })
	e.film(e.asked.Case, scene)
	return nil
}

// confirm returns a Limit for a run that we have stopped, unless the record shows that it would never have ended.
func (e *examination) confirm(t report.Trial) error {
	if !t.Stopped {
		return nil
	}
	switch unset := slices.IndexFunc(e.Remarks, func(r source.Remark) bool { return r.Is(fact.UnsetVariable) }); {
	case e.goesNowhere(t.Case):
		return nil
	case unset >= 0: // It would have ended in time, had that started at 0.
		return &Limit{e.Remarks[unset]}
	case len(t.BadAccesses) > 0: // Anything can follow from that, so our speed is not the point.
		return &Limit{t.BadAccesses[0]}
	case t.Crash.IsZero():
		return LimitAt(t.Busiest, fact.Of("limit.slow"))
	}
	return LimitAt(t.Crash.Line, fact.Of("limit.deep"))
}

// goesNowhere reports whether the record of a case shows a loop or a recursion that will not end.
func (e *examination) goesNowhere(c judge.Case) (isEndless bool) {
	e.watch(c, func(run *record.Run) { isEndless = len(detect.Endless(run)) > 0 })
	return isEndless
}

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
