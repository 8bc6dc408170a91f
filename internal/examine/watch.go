package examine

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/examine/trace"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file has the stages that watch a program at work, where the toolchain allows that.

// replay finds the Replay of the case that was asked for.
func (e *examination) replay(context.Context) error {
	if e.program.Subject == nil {
		return nil
	}
	found, replay, err := e.watch(report.Trial{Case: e.asked[0]})
	// A run that outlasts the record may well be a right one.
	if e.Replay = replay; replay != nil && found.Is(fact.Endless, fact.Unfollowed) {
		replay.Open = 0
	}
	return err
}

// explain finds the Cause and the Replay of the failing case, or else a Replay of the first sample.
func (e *examination) explain(context.Context) (err error) {
	var found *report.Cause
	switch {
	case e.program.Subject == nil:
	case e.HasCase():
		found, e.Replay, err = e.watch(e.tally.Trial)
		e.Cause = e.causeGiven(found)
	default:
		_, e.Replay, err = e.watch(report.Trial{Case: judge.Samples()[0]})
	}
	return err
}

// watch never returns a nil cause. A program can do anything to its own record,
// so an analysis that breaks down must not cost it its verdict. But a run that
// we have stopped has one only if the record shows that it would never have ended.
func (e *examination) watch(t report.Trial) (found *report.Cause, replay *report.Replay, err error) {
	defer func() {
		if broken := recover(); broken != nil {
			found, e.Breakdown = &report.Cause{Facts: []fact.Fact{fact.Of("cause.unfollowed.no-replay")}}, fmt.Sprintf("%v\n%s", broken, debug.Stack())
		}
		switch {
		case err != nil || !t.Stopped || found.Is(fact.Endless):
		case t.Crash.IsZero():
			err = LimitAt(t.Busiest, fact.Of("limit.slow"))
		default:
			err = LimitAt(t.Crash.Line, fact.Of("limit.deep"))
		}
	}()
	found, replay, err = trace.Watch(*e.program.Subject, t.Case)
	return cmp.Or(found, &report.Cause{}), replay, err
}

// causeGiven returns the cause to tell, given what the record shows.
func (e *examination) causeGiven(found *report.Cause) *report.Cause {
	// What the record shows of a program without its input, say, is only a symptom.
	if remark, ok := e.take(func(r source.Remark) bool { return e.isBehind(r, found) }); ok {
		if found = (&report.Cause{Facts: []fact.Fact{remark.Fact}}); remark.Line > 0 {
			found.Lines = []int{remark.Line}
		}
		return found
	}
	switch {
	case e.Verdict == judge.RuntimeError:
		if found.Is(fact.Unfollowed) { // The record ends before the crash.
			found = &report.Cause{}
		}
		// Where the stack of an endless recursion runs out is chance.
		if line := e.Crash.Line; line > 0 && !slices.Contains(found.Lines, line) && !found.Is(fact.EndlessRecursion) {
			found.Lines = append([]int{line}, found.Lines[:min(len(found.Lines), report.MaxLines-1)]...)
		}
		found.Facts = append([]fact.Fact{e.Crash.Fact}, found.Facts...)
	case len(found.Facts) == 0:
		found.Facts = e.Advice
	}
	return found
}

// isBehind reports whether a remark is the cause. A slip that may be harmless needs the record's support.
func (e *examination) isBehind(r source.Remark, found *report.Cause) bool {
	switch r.Kind {
	case fact.HiddenGlobal:
		return found.Is(fact.CountedElsewhere, fact.Unchanged)
	case fact.NotCalled:
		return found.Is(fact.Unchanged)
	case fact.PrintedAddress:
		return e.Diagnosed && len(found.Facts) == 0 && slices.Contains(found.Lines, r.Line)
	}
	return isCause(r)
}
