// Package message reads what gcc and Clang print, and puts the classic slips
// and the common errors among it into plain words.
package message

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

const maxMessages = 20 // of each severity

var (
	diagnostic = regexp.MustCompile(`^(?:main\.c(?:pp)?:(\d+):(?:\d+:)?|[^ ]*:) (?:fatal )?(error|warning): (.*)`)
	undefined  = regexp.MustCompile("(?:main\\.c(?:pp)?:(\\d+).*)?undefined reference to [`'‘]([^'’(]+)")
	ownNote    = regexp.MustCompile(`^main\.cpp:(\d+):\d+: +(?:note: in instantiation|required from here)`)
	quotedName = regexp.MustCompile(`['‘](\w+)['’]`)
	bareName   = regexp.MustCompile(`^\s*([A-Za-z_]\w*)\s*;\s*$`)
	arrayName  = regexp.MustCompile(`^[^(]*?\b(\w+)\s*\[`)
)

func parseMessages(printed string) (messages []report.Message) {
	last := -1 // the message that an excerpt belongs to
	for line := range strings.Lines(printed) {
		if m := undefined.FindStringSubmatch(line); m != nil {
			number, _ := strconv.Atoi(m[1])
			messages, last = append(messages, report.Message{Line: number, IsError: true, Text: "undefined reference to '" + m[2] + "'"}), -1
		} else if m := diagnostic.FindStringSubmatch(line); m != nil {
			number, _ := strconv.Atoi(m[1])
			messages, last = append(messages, report.Message{Line: number, IsError: m[2] == "error", Text: strings.TrimSpace(judge.Clip(m[3]))}), len(messages)
		} else if m := ownNote.FindStringSubmatch(line); m != nil && last >= 0 && messages[last].Line == 0 { // The error is inside a header.
			messages[last].Line, _ = strconv.Atoi(m[1])
		} else if last >= 0 && (strings.HasPrefix(line, " ") || strings.HasPrefix(line, "main.c") && strings.Contains(line, " note: ")) {
			messages[last].Excerpt = judge.Clip(messages[last].Excerpt + line)
		} else if !strings.HasPrefix(line, "fix-it:") && (last < 0 || messages[last].Line > 0) {
			last = -1
		}
	}
	return messages
}

// Read returns the slips that the compiler has noticed, and the rest of
// what it printed, with errors first.
func Read(printed string, file source.File) (slips []source.Remark, rest []report.Message) {
	messages, lines := parseMessages(printed), strings.Split(file.Text, "\n")
	var errs, warnings []report.Message
	for _, m := range messages {
		var line string
		if 0 < m.Line && m.Line <= len(lines) {
			line = lines[m.Line-1]
		}
		if file.Encoding == charset.Big5 && len(line) > len([]rune(line)) {
			m.Excerpt = judge.Clip(line) // The compiler has printed its bytes.
		}
		// Clang only warns of an open quote, and then stumbles over it.
		m.IsError = m.IsError || strings.Contains(m.Text, "[-Winvalid-pp-token]") && strings.Contains(printed, " error: ")
		slip, drop := explain(m, line, messages)
		switch {
		case !slip.IsZero():
			slips = source.AppendNew(slips, slip)
		case drop:
		case m.IsError:
			errs = append(errs, m)
		default:
			warnings = append(warnings, m)
		}
	}
	// Whatever else is said of a line with a missing & would lead away from it.
	warnings = slices.DeleteFunc(warnings, func(m report.Message) bool {
		return slices.ContainsFunc(slips, func(r source.Remark) bool { return r.Line == m.Line && r.Kind == fact.NoAmpersand })
	})
	errs = putPlainly(errs, file.Code())
	return slips, append(errs[:min(len(errs), maxMessages)], warnings[:min(len(warnings), maxMessages)]...)
}

// explain returns the slip behind a message, which stands on line. Otherwise it
// reports whether the message would only mislead or repeat another.
func explain(m report.Message, line string, all []report.Message) (slip source.Remark, drop bool) {
	hasAll := func(parts ...string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(m.Text, part) })
	}
	name := ""
	if quoted := quotedName.FindStringSubmatch(m.Text); quoted != nil {
		name = quoted[1]
	}
	switch slip.Line = m.Line; {
	case hasAll("undefined reference to 'main'"):
		slip = source.Remark{Fact: fact.Of("remark.no-main")}
	case hasAll("undefined reference to"):
		slip = source.Remark{Line: cmp.Or(firstCall(name, all), m.Line), Fact: fact.Of("remark.undefined", name)}
	case hasAll("[-Wempty-body]") && !hasAll("else"), hasAll("[-Wmisleading-indentation]", "does not guard") && isBareHead(line):
		slip.Fact = fact.Of("remark.empty-body")
	case hasAll("[-Wparentheses]", "chained comparison"), hasAll("[-Wparentheses]", "mathematical"):
		slip.Fact = fact.Of("remark.chained-comparison")
	case hasAll("[-Wparentheses]", "assignment"):
		slip.Fact = fact.Of("remark.assignment")
	case hasAll("[-Wunused-comparison]", "equality"), hasAll("[-Wunused-value]") && strings.Contains(line, "==") && !strings.Contains(line, "("):
		slip.Fact = fact.Of("remark.comparison")
	case hasAll("[-Wformat", "'int *'", "has type 'int'") && strings.Contains(line, "scanf"):
		slip.Fact = fact.Of(fact.NoAmpersand)
	case hasAll("[-Wformat", "has type 'int *'") && !hasAll("'char *'") && strings.Contains(line, "printf") && strings.Contains(line, "&"):
		slip.Fact = fact.Of(fact.PrintedAddress)
	case hasAll("[-Wunused-value]") && bareName.MatchString(line):
		slip.Fact = fact.Of(fact.NotCalled, bareName.FindStringSubmatch(line)[1])
	case hasAll("[-Wshadow]", "global"):
		// A parameter of the board's name, or a second i, does no harm.
		if array := arrayName.FindStringSubmatch(line); array != nil && (name == "" || name == array[1]) && declaresArray(m.Excerpt, array[1]) {
			slip.Fact = fact.Of(fact.HiddenGlobal, array[1])
		}
		return slip, true
	}
	return slip, !m.IsError && hasAll("WASI") || hasAll("[-Wvla-cxx-extension]") || hasAll("[-Wshadow]") || hasAll("[-Wempty-body]") || hasAll("[-Wcomment]", "multi-line") || hasAll("ld returned") || hasAll("linker command failed")
}

// isBareHead reports whether a line holds an if, for or while, and nothing that it governs.
func isBareHead(line string) bool {
	depth := 0
	for i, r := range line {
		switch r {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return strings.HasPrefix(strings.TrimSpace(line[i+1:]), ";")
			}
		}
	}
	return false
}

// declaresArray reports whether the note on a shadowed declaration shows an array too.
func declaresArray(excerpt, name string) bool {
	_, note, _ := strings.Cut(excerpt, " note: ")
	return strings.Contains(strings.ReplaceAll(note, " ", ""), name+"[")
}

// firstCall returns the line at which the compiler met a function that it did not know, or 0.
func firstCall(name string, all []report.Message) int {
	for _, m := range all {
		if quoted := quotedName.FindStringSubmatch(m.Text); quoted != nil && quoted[1] == name && strings.Contains(m.Text, "implicit-function-declaration") {
			return m.Line
		}
	}
	return 0
}
