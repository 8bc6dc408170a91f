package coach

import (
	"strconv"
	"strings"

	"slide2048/internal/fact"
	"slide2048/internal/judge"
)

// A Message is one error or warning of the compiler.
type Message struct {
	Remark  // Line is 0 if the message has no place in the source
	IsError bool
	Excerpt string // the lines that the compiler printed below it
}

// ParseMessages splits what Clang printed for main.c, with errors first.
func ParseMessages(printed, source string) []Message {
	var errs, warnings []Message
	var last *Message
	for line := range strings.Lines(printed) {
		place, text, isError := strings.Cut(line, "error: ")
		warningPlace, warningText, isWarning := strings.Cut(line, "warning: ")
		isExcerpt := strings.HasPrefix(line, " ")
		switch {
		case !isExcerpt && isWarning && (!isError || len(warningPlace) < len(place)):
			warnings = append(warnings, Message{Remark: locate(warningPlace, fact.Of("compiler.warning", strings.TrimSpace(warningText)), source)})
			last = &warnings[len(warnings)-1]
		case !isExcerpt && isError:
			errs = append(errs, Message{Remark: locate(place, fact.Of("compiler.error", strings.TrimSpace(text)), source), IsError: true})
			last = &errs[len(errs)-1]
		case last != nil && (isExcerpt || strings.Contains(line, "note: ")):
			last.Excerpt = judge.Clip(last.Excerpt + line)
		}
	}
	return append(errs, warnings...)
}

func locate(place string, message fact.Fact, source string) Remark {
	remark := Remark{Fact: message}
	if rest, ok := strings.CutPrefix(place, "main.c:"); ok {
		line, _, _ := strings.Cut(rest, ":")
		remark.Line, _ = strconv.Atoi(line)
	}
	// The linker names a temporary file and no line.
	if _, name, ok := strings.Cut(message.Args[0], "undefined symbol: "); ok {
		remark.Fact = fact.Of("remark.undefined", name)
		if before, _, found := strings.Cut(onlyCode(source), name+"("); found {
			remark.Line = strings.Count(before, "\n") + 1
		}
	}
	return remark
}
