package native

import (
	"os"
	"regexp"
	"strconv"
	"strings"

	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// assertions match what the C libraries print for a failed assert.
var assertions = []*regexp.Regexp{
	regexp.MustCompile("main\\.c(?:pp)?:(?P<line>\\d+): .*Assertion [`'](?P<text>.*)' failed"),                     // glibc
	regexp.MustCompile(`Assertion failed: \((?P<text>.*)\), function .*, file main\.c(?:pp)?, line (?P<line>\d+)`), // macOS
	regexp.MustCompile(`Assertion failed: (?P<text>.*), file main\.c(?:pp)?, line (?P<line>\d+)`),                  // Windows
}

// crashOf says why a process has failed.
func crashOf(state *os.ProcessState, stderr string) source.Remark {
	for _, assertion := range assertions {
		if m := assertion.FindStringSubmatch(stderr); m != nil {
			return remarkAt(m[assertion.SubexpIndex("line")], fact.Of("crash.assert", m[assertion.SubexpIndex("text")]))
		}
	}
	if strings.Contains(stderr, "terminate called after throwing") || strings.Contains(stderr, "due to uncaught exception") {
		return source.Remark{Fact: fact.Of(fact.Thrown)}
	}
	// Windows reports a crash as a huge status.
	if status := state.ExitCode(); 0 < status && status < 256 {
		return source.Remark{Fact: fact.Of("crash.status", status)}
	}
	return source.Remark{Fact: fact.Of("crash.process", state)}
}

func outOfMemory(limitMB int) source.Remark {
	return source.Remark{Fact: fact.Of("crash.out-of-memory", limitMB)}
}

func remarkAt(line string, f fact.Fact) source.Remark {
	number, _ := strconv.Atoi(line) // 0 is no place.
	return source.Remark{Line: number, Fact: f}
}
