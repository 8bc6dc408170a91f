package examine

import (
	"context"
	"fmt"
	"runtime/debug"

	"slide2048/internal/examine/detect"
	"slide2048/internal/examine/diagnosis"
	"slide2048/internal/examine/record"
	"slide2048/internal/examine/replay"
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
func (e *examination) recordOf(c judge.Case) (*record.Run, error) {
	if e.survey == nil {
		survey, err := record.Take(e.quiet.Sites, e.quiet.Record)
		if err != nil {
			return nil, err
		}
		e.survey, e.records = survey, map[judge.Case]*record.Run{}
	}
	if known, isKnown := e.records[c]; isKnown {
		return known, nil
	}
	run, err := e.survey.Run(c)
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
