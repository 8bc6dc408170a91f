package clang

import (
	"regexp"
	"strings"

	"slide2048/internal/examine/lenient"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/source"
)

// This file makes up for WebAssembly's 32 bits. On a judge, a long and a pointer have 64,
// and printf prints a small number rightly whatever width its format names.

// asOn64Bits returns the IR of the program with such longs and formats, or the given one.
func (u *unit) asOn64Bits(text []byte, warnings []message.Diagnostic) ([]byte, error) {
	wide := *u
	fitFormats := func() []lenient.Edit { return wide.fitFormats(warnings) }
	for _, edits := range []func() []lenient.Edit{wide.widenLongs, wide.narrowRoomForPointers, fitFormats} {
		if !wide.Apply(edits()) {
			continue
		}
		next, nextWarnings, err := wide.compile()
		if next == nil {
			return text, err
		}
		text, warnings = next, nextWarnings
	}
	return text, nil
}

// isOfNarrowLong reports whether a warning may be true only of a long of 32 bits.
func isOfNarrowLong(d message.Diagnostic) bool { return narrowWarning.MatchString(d.Text) }

var (
	narrowWarning = regexp.MustCompile(
		`\[-Wshift-count-overflow\]|'(?:unsigned )?long'.* \[-W(?:constant-conversion|integer-overflow)\]|long.*int_fast.* \[-Wformat\]`,
	)

	longLiteral = regexp.MustCompile(`^\d\w*?[^lL]?[uU]?[lL][uU]?$`)
	// To glibc, I is a flag, and 64 a width.
	glibcFormats = strings.NewReplacer("%I64", "%64", "%Ld", "%lld", "%qd", "%lld")
)

func (u *unit) widenLongs() (edits []lenient.Edit) {
	tokens := source.Scan(u.Code)
	for i, t := range tokens {
		switch {
		case t.Text == "long" && !tokens.Match(i-1, "long") && !tokens.Match(i+1, "long") && !tokens.Match(i+1, "double"):
			edits = append(edits, lenient.Replace(t, "long long"))
		case longLiteral.MatchString(t.Text) && !strings.Contains(strings.ToLower(t.Text), "ll"):
			edits = append(edits, lenient.Replace(t, strings.NewReplacer("l", "ll", "L", "LL").Replace(t.Text)))
		case t.Text[0] == '"' && glibcFormats.Replace(t.Text) != t.Text:
			edits = append(edits, lenient.Replace(t, glibcFormats.Replace(t.Text)))
		}
	}
	return edits
}

// narrowRoomForPointers lets the room for an int hold half a pointer, as it does on a judge.
func (u *unit) narrowRoomForPointers() (edits []lenient.Edit) {
	tokens := source.Scan(u.Code)
	for _, i := range tokens.IntsForPointers() {
		edits = append(edits, lenient.Replace(tokens[i], "short"))
	}
	return edits
}

var (
	// wrongWidth matches what a format asks for, and what it is given.
	wrongWidth    = regexp.MustCompile(`^format specifies type ('.*) but the argument has (?:underlying )?type ('.*) \[-Wformat\]$`)
	widerOnAJudge = regexp.MustCompile(`size_t|ptrdiff_t|intptr_t|int_fast(16|32)_t`)
	integerFormat = regexp.MustCompile(`^%\w*[diu]$`)
)

func (u *unit) fitFormats(warnings []message.Diagnostic) (edits []lenient.Edit) {
	for _, d := range warnings {
		m := wrongWidth.FindStringSubmatch(d.Text)
		if m == nil || d.Fix == nil || !integerFormat.MatchString(d.Fix.Text) {
			continue
		}
		asked, given := m[1], m[2]
		isPrinted := !strings.Contains(asked+given, "*") && !strings.Contains(asked, "double")
		fit := lenient.Edit{Start: u.Offset(d.Fix.From), End: u.Offset(d.Fix.To), Text: d.Fix.Text}
		switch {
		case isPrinted, strings.Contains(asked, "long *") && widerOnAJudge.MatchString(given):
			edits = append(edits, fit)
		case strings.Contains(asked, "long *"): // scanf fills as many bytes as its format names, whatever it is given.
			fit.Text = "%lld"
			edits = append(edits, fit)
		}
	}
	return edits
}
