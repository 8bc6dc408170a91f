package message

import (
	"regexp"
	"strconv"
	"strings"

	"slide2048/internal/exercise/judge"
)

// This file is the only reader of what gcc, Clang and their linkers print.

// A Place is one in the program's file. Both count from 1; the column counts bytes.
type Place struct{ Line, Column int }

// A Diagnostic is an error or a warning.
type Diagnostic struct {
	Place   // the zero one if it has none in the program's file
	IsError bool
	Text    string
	Excerpt string // the lines that were printed below it

	Notes     []Note // that have a place in the program's file
	Fix       *Fix   // the first that Clang offers, or nil
	Undefined string // the name that the linker lacks, with any parameters; or ""
}

// A Note adds to a diagnostic.
type Note struct {
	Line int
	Text string
}

// A Fix puts a text in the place of some code.
type Fix struct {
	From, To Place
	Text     string
}

// Has reports whether the text has all of some parts.
func (d Diagnostic) Has(parts ...string) bool {
	for _, part := range parts {
		if !strings.Contains(d.Text, part) {
			return false
		}
	}
	return true
}

// ErrorAt returns an error that we know a compiler to have.
func ErrorAt(line int, text string) Diagnostic {
	return Diagnostic{Place: Place{Line: line}, IsError: true, Text: text}
}

// UndefinedAt returns the linker's error for a name.
func UndefinedAt(line int, name string) Diagnostic {
	d := ErrorAt(line, "undefined reference to '"+withoutParameters(name)+"'")
	d.Undefined = name
	return d
}

// UndefinedName returns Undefined without parameters.
func (d Diagnostic) UndefinedName() string { return withoutParameters(d.Undefined) }

func withoutParameters(name string) string {
	name, _, _ = strings.Cut(name, "(")
	return name
}

var (
	head      = regexp.MustCompile(`^(?:main\.c(?:pp)?:(\d+):(?:(\d+):)?|[^ ]*:) (?:fatal )?(error|warning): (.*)`)
	undefined = regexp.MustCompile("(?:main\\.c(?:pp)?:(\\d+).*)?undefined (?:reference to [`'‘]|symbol: )([^'’\r\n]+)")
	note      = regexp.MustCompile(`^main\.c(?:pp)?:(\d+):\d+: +(?:note: (.*)|(required from here))`)
	fix       = regexp.MustCompile(`^fix-it:"main\.c(?:pp)?":\{(\d+):(\d+)-(\d+):(\d+)\}:"(.*)"`)
)

// number takes "" for 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// Parse returns the diagnostics in the order of their printing.
func Parse(printed string) (all []Diagnostic) {
	var open *Diagnostic // that further lines belong to
	for line := range strings.Lines(printed) {
		if m := undefined.FindStringSubmatch(line); m != nil && !strings.HasPrefix(line, " ") { // It is no quoted line.
			all, open = append(all, UndefinedAt(number(m[1]), m[2])), nil
		} else if m := head.FindStringSubmatch(line); m != nil {
			all = append(all, Diagnostic{Place: Place{number(m[1]), number(m[2])}, IsError: m[3] == "error", Text: strings.TrimSpace(m[4])})
			open = &all[len(all)-1]
		} else if open != nil && !open.take(line) {
			open = nil
		}
	}
	return all
}

// take adds a line to the diagnostic, and reports whether more may follow.
func (d *Diagnostic) take(line string) (staysOpen bool) {
	if m := fix.FindStringSubmatch(line); m != nil && d.Fix == nil {
		d.Fix = &Fix{Place{number(m[1]), number(m[2])}, Place{number(m[3]), number(m[4])}, m[5]}
	}
	m := note.FindStringSubmatch(line)
	switch {
	case m != nil && d.Line == 0 && (m[3] != "" || strings.HasPrefix(m[2], "in instantiation")): // The error is inside a header.
		d.Line = number(m[1])
	case m != nil && m[3] == "":
		d.Notes = append(d.Notes, Note{number(m[1]), strings.TrimSpace(m[2])})
		d.Excerpt = judge.Clip(d.Excerpt + line)
	case strings.HasPrefix(line, " "):
		d.Excerpt = judge.Clip(d.Excerpt + line)
	default:
		return d.Line == 0 || strings.HasPrefix(line, "fix-it:")
	}
	return true
}

// FirstError returns nil if there is none.
func FirstError(all []Diagnostic) *Diagnostic {
	for i := range all {
		if all[i].IsError {
			return &all[i]
		}
	}
	return nil
}
