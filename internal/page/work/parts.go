package work

import (
	"strings"
	"unicode"

	"slide2048/engine"
	"slide2048/internal/exercise/input"
	"slide2048/internal/exercise/judge"
)

// This file tells where each case stands in a text, faulty ones included.

// parts returns each case's place, from its first number to its last.
func (d *Document) parts() (parts []input.Span) {
	for _, spans := range d.spans {
		start := spans[N].Start
		if d.Bare {
			start = spans[N+1].Start
		}
		parts = append(parts, input.Span{Start: start, End: spans[lastCell].End})
	}
	if d.Err == nil {
		return parts
	}
	for part := d.faultyPart(); part.Start < part.End; part = d.guessPart(part.End, part.End) {
		parts = append(parts, part)
	}
	return parts
}

// faultyPart returns the place of the case that has the error.
func (d *Document) faultyPart() input.Span {
	start := d.Err.Span.Start
	if d.faulty.End > 0 {
		start = min(start, d.faulty.Start)
	}
	return d.guessPart(start, d.Err.Span.End)
}

// guessPart returns the first case from start on, which reaches at least to
// least. The reader stops at a fault, so this goes by the shape of the lines.
func (d *Document) guessPart(start, least int) input.Span {
	at := len(d.Text) - len(strings.TrimLeftFunc(d.Text[start:], unicode.IsSpace))
	part, total, above := input.Span{Start: at, End: max(at, least)}, 0, 0
	for line := range strings.Lines(d.Text[at:]) {
		count := input.CountNumbers(line, judge.CaseNumbers)
		isN := count == 1 && (above > 1 || total >= judge.CaseNumbers)
		if at >= least && (isN || total+count > judge.CaseNumbers+engine.Size) {
			break
		}
		if count > 0 {
			part.End, total, above = max(part.End, at+len(strings.TrimRightFunc(line, unicode.IsSpace))), total+count, count
		}
		at += len(line)
	}
	return part
}

// nextLineStart returns the first start of a line from offset on, or else the text's end.
func nextLineStart(text string, offset int) int {
	if offset == 0 {
		return 0
	}
	line, _, _ := strings.Cut(text[offset-1:], "\n")
	return min(offset+len(line), len(text))
}

// joinLines joins texts so that each starts on a line of its own.
func joinLines(texts ...string) (joined string) {
	for _, text := range texts {
		if joined != "" && text != "" && !strings.HasSuffix(joined, "\n") && !strings.HasPrefix(text, "\n") {
			joined += "\n"
		}
		joined += text
	}
	return joined
}
