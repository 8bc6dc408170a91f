package native

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"slide2048/internal/examine"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file makes the Watched variant, which runs under the compiler's sanitizers.

const (
	sanitizeAddress   = "-fsanitize=address"
	sanitizeUndefined = "-fsanitize=bounds,null,integer-divide-by-zero"
	sanitizerOptions  = "ASAN_OPTIONS=halt_on_error=0:detect_leaks=0:handle_abort=1:print_legend=0:detect_stack_use_after_return=1"
)

// sanitizerChoices lists the flags to try, the best first.
var sanitizerChoices = [][]string{
	{sanitizeUndefined, sanitizeAddress, "-fsanitize-recover=address", "-D_GLIBCXX_SANITIZE_VECTOR"},
	{sanitizeUndefined},
}

// AddressSanitizer guards only the space after each global, so the student's
// first ones need others before them.
const guards = "char slide2048_set_guard = 1, slide2048_zero_guard;\n"

// A watcher runs the Watched variant.
type watcher struct {
	fast, withLines Command
	largeLocal      source.Remark
	reports         sync.Map // with lines, by their places in the program
}

func (w workshop) watched(ctx context.Context, largeLocal source.Remark) (examine.Runner, error) {
	if err := w.write("guards.h", []byte(guards)); err != nil {
		return nil, err
	}
	flags := slices.Concat(w.sanitizers, []string{"-w", "-O0", "-include", "guards.h"})
	command, _, err := w.build(ctx, w.mainFile(), "watched", garbage, flags...)
	if command == nil {
		// The program may clash with the sanitizers' library, which is no fault of its own.
		return func(context.Context, examine.Run) (report.Outcome, error) { return report.Outcome{}, nil }, err
	}
	v := &watcher{fast: *command, withLines: *command, largeLocal: largeLocal}
	v.fast.Env = slices.Concat(command.Env, []string{sanitizerOptions + ":symbolize=0"})
	v.withLines.Env = slices.Concat(command.Env, []string{sanitizerOptions})
	return v.run, nil
}

var frameOffset = regexp.MustCompile(`watched\.exe\+0x\w+`)

func (v *watcher) run(ctx context.Context, run examine.Run) (report.Outcome, error) {
	outcome, err := v.fast.runCase(ctx, run)
	if err != nil {
		return outcome, err
	}
	// Looking up lines takes as long as twenty runs, so it is done once for the same places.
	var reports string
	if places := strings.Join(frameOffset.FindAllString(outcome.Stderr, -1), ""); places != "" {
		known, ok := v.reports.Load(places)
		if !ok {
			again, err := v.withLines.runCase(ctx, examine.Run{Case: run.Case, Typed: run.Typed})
			if err != nil {
				return outcome, err
			}
			known = again.Stderr
			v.reports.Store(places, known)
		}
		reports = known.(string)
	}
	events := addressEvents(reports)
	if access := firstBadAccess(outcome.Stderr, events); !access.IsZero() {
		outcome.BadAccesses = []source.Remark{access}
	}
	crash := causeOfCrash(outcome.Stderr, events)
	if crash.Is(fact.FullStack) && !v.largeLocal.IsZero() {
		crash = v.largeLocal
	}
	// This variant survives a bad free, which crashes the plain one. After a bad access, that free may be only an effect.
	explainsACrash := outcome.Fault == judge.RuntimeError || len(outcome.BadAccesses) == 0
	if explainsACrash && outcome.Crash.Line == 0 && crash.Line > 0 {
		if outcome.Crash.Is(fact.Thrown) { // It ends in an abort, which says less.
			crash.Fact = outcome.Crash.Fact
		}
		outcome.Crash = crash
	}
	return outcome, nil
}
