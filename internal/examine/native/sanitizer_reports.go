package native

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file reads what the sanitizers print. A run's stderr has the events of both, and
// its reports are those of AddressSanitizer again, with their lines.

const addressError = "ERROR: AddressSanitizer: "

var (
	ownFrame       = regexp.MustCompile(`(?m)^ +#\d+ .*\bmain\.c(?:pp)?:(\d+)`)
	undefinedEvent = regexp.MustCompile(`main\.c(?:pp)?:(\d+):\d+: runtime error: (.*)`)
	badIndex       = regexp.MustCompile(`main\.c(?:pp)?:(\d+):\d+: runtime error: index (-?\d+) out of bounds for type '[^[]*\[(\d*)`)
)

// An addressEvent is a report of AddressSanitizer on the student's code.
type addressEvent struct {
	title string   // as in "heap-use-after-free on address ..."
	lines []string // of the student's frames, the innermost first
}

func addressEvents(reports string) (events []addressEvent) {
	for _, report := range strings.Split(reports, addressError)[1:] {
		var e addressEvent
		e.title, _, _ = strings.Cut(report, "\n")
		stack, _, _ := strings.Cut(report, "\n\n") // Later ones tell where the memory came from.
		for _, frame := range ownFrame.FindAllStringSubmatch(stack, -1) {
			e.lines = append(e.lines, frame[1])
		}
		if e.lines != nil {
			events = append(events, e)
		}
	}
	return events
}

func (e addressEvent) is(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(e.title, word) })
}

// firstBadAccess leaves out the later ones. They depend on what lay outside the array, which differs between machines.
func firstBadAccess(stderr string, events []addressEvent) source.Remark {
	beforeReports, _, _ := strings.Cut(stderr, addressError)
	if early := badIndexes(beforeReports); len(early) > 0 {
		return early[0]
	}
	for _, e := range events {
		switch {
		case e.is("heap-use-after-free"):
			return remarkAt(e.lines[0], fact.Of(fact.UsedAfterFree))
		case e.is("stack-use-after-"):
			return remarkAt(e.lines[0], fact.Of(fact.UsedAfterEnd))
		case e.is("-buffer-", "container-overflow"):
			access := remarkAt(e.lines[0], fact.Of("stray.unnamed"))
			for _, named := range badIndexes(stderr) {
				if named.Line == access.Line {
					return named
				}
			}
			return access
		}
	}
	return source.Remark{}
}

func badIndexes(stderr string) (accesses []source.Remark) {
	for _, m := range badIndex.FindAllStringSubmatch(stderr, -1) {
		accesses = append(accesses, remarkAt(m[1], indexFact(m[2], m[3])))
	}
	return accesses
}

// causeOfCrash returns the last event that would explain a crash.
func causeOfCrash(stderr string, events []addressEvent) (crash source.Remark) {
	for _, m := range undefinedEvent.FindAllStringSubmatch(stderr, -1) {
		if line, event := m[1], m[2]; strings.Contains(event, "division by zero") {
			crash = remarkAt(line, fact.Of("crash.division"))
		} else if strings.Contains(event, "null pointer") {
			crash = remarkAt(line, fact.Of("crash.null"))
		}
	}
	for _, e := range events {
		switch {
		case e.is("attempting double-free"):
			crash = remarkAt(e.lines[0], fact.Of("crash.freed-twice"))
		case e.is("attempting free"):
			crash = remarkAt(e.lines[0], fact.Of("crash.freed-no-block"))
		case e.is("stack-overflow"):
			// The top frame differs from run to run; the middle one is a call that fills the stack.
			crash = remarkAt(e.lines[(len(e.lines)-1)/2], fact.Of(fact.FullStack))
		case e.is("ABRT"):
			crash = remarkAt(e.lines[0], fact.Of("crash.abort"))
		case e.is("SEGV", "BUS") && crash.IsZero():
			crash = remarkAt(e.lines[0], fact.Of("crash.memory"))
		}
	}
	return crash
}

func indexFact(index, length string) fact.Fact {
	if n, _ := strconv.Atoi(length); n > 0 {
		return fact.Of("stray.index", index, n-1)
	}
	return fact.Of("stray.unnamed") // The array's length is variable.
}
