package lenient

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"slide2048/internal/examine/message"
	"slide2048/internal/examine/source"
)

// This file gives the compiler's messages the student's own lines and names.

// quotedLine matches one of the code in an excerpt, with its number.
var quotedLine = regexp.MustCompile(`^( *(\d+) \| )(.*)`)

// Restore returns diagnostics of the code as they would read of what was written.
func (u *Unit) Restore(all []message.Diagnostic) (restored []message.Diagnostic) {
	if u.Code == u.Written {
		return all
	}
	code, written := strings.Split(u.Code, "\n"), strings.Split(u.Written, "\n")
	for _, d := range all {
		var excerpt strings.Builder
		hasMoved := false
		for line := range strings.Lines(d.Excerpt) {
			m := quotedLine.FindStringSubmatch(line)
			switch {
			case m != nil:
				at, _ := strconv.Atoi(m[2])
				isEdited := 0 < at && at <= min(len(code), len(written)) && code[at-1] != written[at-1] && isQuoted(code[at-1], m[3])
				hasMoved = isEdited && len(code[at-1]) != len(written[at-1])
				if isEdited {
					line = fmt.Sprintln(m[1] + withoutTabs(written[at-1]))
				}
				excerpt.WriteString(line)
			case !hasMoved || !strings.HasPrefix(line, " "): // Or else its caret would point elsewhere.
				excerpt.WriteString(u.Unalias(line))
			}
		}
		d.Text, d.Excerpt, d.Undefined = u.Unalias(u.withoutGuess(d.Text)), excerpt.String(), u.Unalias(d.Undefined)
		restored = append(restored, d)
	}
	return restored
}

// isQuoted tells a line of the code from one of a header that has its number.
func isQuoted(line, quoted string) bool {
	first := source.Scan(line).At(0).Text
	return first != "" && strings.HasPrefix(strings.TrimSpace(quoted), first)
}

// withoutTabs lays a line out as a compiler does.
func withoutTabs(line string) (laidOut string) {
	const tabStop = 8
	for i, piece := range strings.Split(strings.TrimSuffix(line, "\r"), "\t") {
		if i > 0 {
			laidOut += strings.Repeat(" ", tabStop-len(laidOut)%tabStop)
		}
		laidOut += piece
	}
	return laidOut
}

// withoutGuess drops a "did you mean" that went by the spelling of an alias.
func (u *Unit) withoutGuess(text string) string {
	if u.Unalias(text) != text {
		complaint, _, _ := strings.Cut(text, "; did you mean '")
		return complaint
	}
	return text
}

var word = regexp.MustCompile(`\w+`)

// Unalias gives a message the names that the student has written. No other word is the same as an alias.
func (u *Unit) Unalias(text string) string {
	if len(u.names) == 0 {
		return text
	}
	return word.ReplaceAllStringFunc(text, func(alias string) string {
		if name, isAlias := u.names[alias]; isAlias {
			return name
		}
		return alias
	})
}

// IsEdited reports whether a line is no longer as it was in some earlier code.
func (u *Unit) IsEdited(line int, earlier string) bool {
	return source.File{Text: u.Code}.Line(line) != source.File{Text: earlier}.Line(line)
}
