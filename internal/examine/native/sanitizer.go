package native

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"slide2048/internal/examine"
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// This file makes the Watched variant, and reads its sanitizers' reports.

const (
	sanitizeAddress   = "-fsanitize=address"
	sanitizeUndefined = "-fsanitize=bounds,null,integer-divide-by-zero"
	sanitizerOptions  = "ASAN_OPTIONS=halt_on_error=0:detect_leaks=0:handle_abort=1:print_legend=0:detect_stack_use_after_return=0"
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

var (
	frameOffset    = regexp.MustCompile(`watched\.exe\+0x\w+`)
	ownFrame       = regexp.MustCompile(`(?m)^ +#\d+ .*\bmain\.c(?:pp)?:(\d+)`)
	undefinedEvent = regexp.MustCompile(`main\.c(?:pp)?:(\d+):\d+: runtime error: (.*)`)
	badIndex       = regexp.MustCompile(`^index (-?\d+) out of bounds for type '[^[]*\[(\d*)`)
)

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
	accesses, crash := readSanitizers(outcome.Stderr, reports)
	if crash.Is(fact.FullStack) && !v.largeLocal.IsZero() {
		crash = v.largeLocal
	}
	outcome.BadAccesses = accesses
	if outcome.Fault == judge.RuntimeError && outcome.Crash.Line == 0 && crash.Line > 0 {
		if outcome.Crash.Is(fact.Thrown) { // It ends in an abort, which says less.
			crash.Fact = outcome.Crash.Fact
		}
		outcome.Crash = crash
	}
	return outcome, nil
}

// readSanitizers returns one bad access for a line at most, and what would explain a
// crash. It takes the reports of the two sanitizers from the two texts.
func readSanitizers(undefined, address string) (accesses []source.Remark, crash source.Remark) {
	addAccess := func(line string, f fact.Fact) {
		access := remarkAt(line, f)
		if !slices.ContainsFunc(accesses, func(r source.Remark) bool { return r.Line == access.Line }) {
			accesses = append(accesses, access)
		}
	}
	for _, m := range undefinedEvent.FindAllStringSubmatch(undefined, -1) {
		line, event := m[1], m[2]
		if index := badIndex.FindStringSubmatch(event); index != nil {
			addAccess(line, indexFact(index[1], index[2]))
		} else if strings.Contains(event, "division by zero") {
			crash = remarkAt(line, fact.Of("crash.division"))
		} else if strings.Contains(event, "null pointer") {
			crash = remarkAt(line, fact.Of("crash.null"))
		}
	}
	for _, report := range strings.Split(address, "ERROR: AddressSanitizer: ")[1:] {
		event, _, _ := strings.Cut(report, " ")
		stack, _, _ := strings.Cut(report, "\n\n") // Later ones tell where the memory came from.
		frame := ownFrame.FindStringSubmatch(stack)
		switch {
		case frame == nil:
		case strings.Contains(event, "-buffer-"), event == "container-overflow":
			addAccess(frame[1], fact.Of("stray.unnamed"))
		case event == "heap-use-after-free":
			addAccess(frame[1], fact.Of(fact.UsedAfterFree))
		case event == "attempting" && strings.Contains(stack, "double-free"):
			crash = remarkAt(frame[1], fact.Of("crash.freed-twice"))
		case event == "stack-overflow":
			// The top frame differs from run to run; the middle one is a call that fills the stack.
			frames := ownFrame.FindAllStringSubmatch(stack, -1)
			crash = remarkAt(frames[(len(frames)-1)/2][1], fact.Of(fact.FullStack))
		case event == "ABRT":
			crash = remarkAt(frame[1], fact.Of("crash.abort"))
		case (event == "SEGV" || event == "BUS") && crash.IsZero():
			crash = remarkAt(frame[1], fact.Of("crash.memory"))
		}
	}
	return accesses, crash
}

func indexFact(index, length string) fact.Fact {
	if n, _ := strconv.Atoi(length); n > 0 {
		return fact.Of("stray.index", index, n-1)
	}
	return fact.Of("stray.unnamed") // The array's length is variable.
}
