// Package message reads what gcc and Clang print, and puts the classic slips
// and the common errors among it into plain words.
package message

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/charset"
	"slide2048/internal/text/fact"
)

const maxMessages = 20 // of each severity

var (
	quotedName = regexp.MustCompile(`['‘](\w+)['’]`)
	bareName   = regexp.MustCompile(`^\s*([A-Za-z_]\w*)\s*;\s*$`)
	noFormat   = regexp.MustCompile(`\b(printf|scanf)\s*\(\s*[^"\s]`)
	addedSpace = regexp.MustCompile(`<<.*\+\s*"[^"]{0,2}"`)
	arrayName  = regexp.MustCompile(`^[^(]*?\b(\w+)\s*\[`)
)

// Read returns the slips that the compiler has noticed, and the rest of
// what it printed, with errors first.
func Read(all []Diagnostic, file source.File) (slips []source.Remark, rest []report.Message) {
	lines, hasFailed := strings.Split(file.Text, "\n"), FirstError(all) != nil
	var errs, warnings []report.Message
	for _, d := range all {
		m := report.Message{Line: d.Line, IsError: d.IsError, Text: strings.TrimSpace(judge.Clip(d.Text)), Excerpt: d.Excerpt}
		var line string
		if 0 < m.Line && m.Line <= len(lines) {
			line = lines[m.Line-1]
		}
		if file.Encoding == charset.Big5 && len(line) > len([]rune(line)) {
			m.Excerpt = judge.Clip(line) // The compiler has printed its bytes.
		}
		// Clang only warns of an open quote, and then stumbles over it.
		m.IsError = m.IsError || d.Has("[-Winvalid-pp-token]") && hasFailed
		slip, drop := explain(d, line)
		if hasFailed && hidesCode(d, line) {
			return []source.Remark{{Line: d.Line, Fact: fact.Of("remark.after-include")}}, nil // All errors may follow from that.
		}
		if d.Undefined != "" {
			slip = explainUndefined(d, all, file)
		}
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
	errs = putPlainly(errs[:min(len(errs), 10*maxMessages)], file)
	return slips, append(errs[:min(len(errs), maxMessages)], warnings[:min(len(warnings), maxMessages)]...)
}

// explain returns the slip behind a message, which stands on line. Otherwise it
// reports whether the message would only mislead or repeat another.
func explain(m Diagnostic, line string) (slip source.Remark, drop bool) {
	name := ""
	if quoted := quotedName.FindStringSubmatch(m.Text); quoted != nil {
		name = quoted[1]
	}
	slip.Line = m.Line
	switch {
	case m.Has("[-Wempty-body]") && !m.Has("else"), m.Has("[-Wmisleading-indentation]", "does not guard") && isBareHead(line):
		slip.Fact = fact.Of("remark.empty-body")
	case m.Has("[-Wparentheses]", "chained comparison"), m.Has("[-Wparentheses]", "mathematical"):
		slip.Fact = fact.Of("remark.chained-comparison")
	case m.Has("[-Wparentheses]", "assignment"):
		slip.Fact = fact.Of("remark.assignment")
	case m.Has("[-Wlogical-not-parentheses]"), m.Has("[-Wparentheses]", "lower precedence"):
		slip.Fact = fact.Of("remark.precedence")
	case m.Has("[-Wunused-comparison]", "equality"),
		m.Has("[-Wunused-value]") && strings.Contains(line, "==") && !strings.Contains(line, "("):
		slip.Fact = fact.Of("remark.comparison")
	case m.Has("[-Wformat", "'int *'", "has type 'int'") && strings.Contains(line, "scanf"):
		slip.Fact = fact.Of(fact.NoAmpersand)
	case m.Has("[-Wformat", "'int *'", "has type 'int **'") && strings.Contains(line, "scanf"):
		slip.Fact = fact.Of("remark.extra-ampersand")
	case m.Has("[-Wformat", "has type 'int *'") && !m.Has("'char *'") && strings.Contains(line, "printf") && strings.Contains(line, "&"):
		slip.Fact = fact.Of(fact.PrintedAddress)
	case m.Has("[-Wint-conversion]", "passing", "integer to pointer"), m.Has("[-Wint-conversion]", "passing", "makes pointer"):
		slip.Fact = aboutMissingAddress(m, line)
	case m.Has("[-Wuninitialized]") && strings.HasPrefix(strings.TrimSpace(line), "*"+name):
		slip.Fact = fact.Of("remark.unset-pointer", name)
	case m.Has("[-Wstring-plus-int]") && addedSpace.MatchString(line):
		slip.Fact = fact.Of("remark.adds-a-text")
	case m.Has("[-Warray-compare]"), m.Has("array comparison always"):
		slip.Fact = fact.Of("remark.compares-arrays")
	case m.Has("[-Wunused-value]") && bareName.MatchString(line):
		slip.Fact = fact.Of(fact.NotCalled, bareName.FindStringSubmatch(line)[1])
	case m.Has("[-Wshadow]", "global"):
		// A parameter of the board's name, or a second i, does no harm.
		array := arrayName.FindStringSubmatch(line)
		if array != nil && (name == "" || name == array[1]) && declaresArray(m.Excerpt, array[1]) {
			slip.Fact = fact.Of(fact.HiddenGlobal, array[1])
		}
		return slip, true
	}
	isOfNoUse := containsAny(
		m.Text, "[-Wvla-cxx-extension]", "[-Wlarger-than=", "[-Wshadow]", "[-Wempty-body]", "ld returned", "linker command failed",
	)
	return slip, isOfNoUse || !m.IsError && m.Has("WASI") || m.Has("[-Wcomment]", "multi-line")
}

// aboutMissingAddress is for a call that hands over a number in the place of a pointer.
func aboutMissingAddress(m Diagnostic, line string) fact.Fact {
	switch wantsAText := containsAny(m.Text, "char *", "printf", "scanf", "puts"); { // Clang names the type, and gcc the function.
	case !wantsAText:
		return fact.Of("remark.no-address")
	case noFormat.MatchString(line):
		return fact.Of("remark.no-format")
	}
	return fact.Fact{}
}

// hidesCode reports whether a message is about statements that stand after an #include, on its line.
func hidesCode(m Diagnostic, line string) bool {
	_, after, _ := strings.Cut(line, ">")
	return m.Has("extra tokens at end of #include") && slices.ContainsFunc(source.Scan(after), source.Token.IsName)
}

// onlyOnWindows lists the functions that beginners find in its compilers' standard headers.
var onlyOnWindows = strings.Fields("itoa _itoa ltoa ultoa strrev strlwr strupr stricmp strcmpi printf_s gets_s strcpy_s _sleep")

// explainUndefined returns the slip behind an error of the linker's.
func explainUndefined(d Diagnostic, all []Diagnostic, file source.File) source.Remark {
	name := d.UndefinedName()
	line := cmp.Or(firstCall(name, all), d.Line)
	switch {
	case name == "main":
		return source.Remark{Fact: fact.Of(fact.NoMain)}
	case slices.Contains(onlyOnWindows, name):
		return source.Remark{Line: line, Fact: fact.Of("remark.undefined.windows", name)}
	case strings.Contains(name, "::"), source.Scan(file.Text).Declares(name): // C++ knows a member only by its declaration.
		return source.Remark{Line: line, Fact: fact.Of("remark.undefined.declared", name)}
	}
	return source.Remark{Line: line, Fact: fact.Of(fact.Undefined, name)}
}

// isBareHead reports whether a line holds an if, for or while, and nothing that it governs.
func isBareHead(line string) bool {
	depth := 0
	for i, r := range line {
		switch r {
		case '(':
			depth++
		case ')':
			depth--
			if depth == 0 {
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
func firstCall(name string, all []Diagnostic) int {
	for _, m := range all {
		if quoted := quotedName.FindStringSubmatch(m.Text); quoted != nil && quoted[1] == name && m.Has("implicit-function-declaration") {
			return m.Line
		}
	}
	return 0
}
