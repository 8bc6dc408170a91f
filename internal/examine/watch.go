package examine

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"sync/atomic"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/trace"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file has the stages that watch a program at work, where the toolchain allows that.

// replay finds the Replay of the case that was asked for.
func (e *examination) replay(context.Context) error {
	if e.quiet.Subject == nil {
		return nil
	}
	seen, err := e.look(e.asked[0])
	// A run that outlasts the record may well be a right one.
	if e.Replay = seen.Replay; seen.Replay != nil && seen.Cause.Is(fact.Endless, fact.Unfollowed) {
		e.Replay.Open = 0
	}
	return err
}

// look never returns a nil cause.
func (e *examination) look(c judge.Case) (seen trace.Seen, err error) {
	if e.confirmed != nil && c == e.Case { // Such a record is long.
		return *e.confirmed, nil
	}
	seen.Cause = &report.Cause{Facts: []fact.Fact{fact.Of("cause.unfollowed.no-replay")}}
	e.guard(func() { seen, err = trace.Watch(*e.quiet.Subject, c) })
	seen.Cause = cmp.Or(seen.Cause, &report.Cause{})
	return seen, err
}

// guard runs an analysis. A program can do anything to its own record, so one
// that breaks down must not cost it its verdict.
func (e *examination) guard(analyse func()) {
	defer func() {
		if broken := recover(); broken != nil {
			e.Breakdown = fmt.Sprintf("%v\n%s", broken, debug.Stack())
		}
	}()
	analyse()
}

// confirm returns a Limit for a run that we have stopped, unless the record shows that it would never have ended.
func (e *examination) confirm(t report.Trial) error {
	if !t.Stopped {
		return nil
	}
	switch seen, err := e.look(t.Case); {
	case err != nil || seen.Cause.Is(fact.Endless):
		e.confirmed = &seen
		return err
	case t.Crash.IsZero():
		return LimitAt(t.Busiest, fact.Of("limit.slow"))
	}
	return LimitAt(t.Crash.Line, fact.Of("limit.deep"))
}

// mute finds the lines that print more than the answer, and judges the program
// without them, so that a debug print hides no other fault.
func (e *examination) mute(ctx context.Context) (err error) {
	for range report.MaxLines {
		_, isCounts := judge.ParseCounts(e.quietTally.Output)
		if e.program.Muted == nil || e.quietTally.Fault != "" || e.quietTally.Verdict == judge.Accepted || isCounts && e.quietTally.Verdict == judge.WrongAnswer {
			break
		}
		var extra []int
		if e.guard(func() { extra, err = trace.ExtraPrints(*e.quiet.Subject, e.quietTally.Case) }); len(extra) == 0 || err != nil {
			break
		}
		e.muted = append(e.muted, extra...)
		e.quiet = e.program.Muted(e.muted)
		e.quiet.Cases = e.program.Cases
		if e.quietTally, err = (checker{Program: e.quiet, spent: new(atomic.Int64)}).check(ctx); err != nil {
			break
		}
	}
	return err
}
