package clang

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/gnu"
	"slide2048/internal/examine/lenient"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/source"
)

// This file lets a program in C++ see the library's names as it would under g++.
// Clang's <iostream> declares memset and std::map, and gcc's does not. Such a name
// gets an alias in the student's code: it is then their own, or else undeclared.

// extensions are functions that only gcc's library has. They go by their aliases.
var extensions = map[string]string{
	"__gcd": "template <class T> constexpr T NAME(T a, T b) { return b ? NAME(b, T(a % b)) : a; }",
	"__lg":  "template <class T> constexpr T NAME(T n) { return 63 - __builtin_clzll(n); }",
}

func (u *unit) headers() (names []string) {
	for _, header := range u.written.Headers() {
		names = append(names, header.Text)
	}
	return names
}

func (u *unit) hideUnincluded() {
	var edits []lenient.Edit
	headers := u.headers()
	for i, t := range u.written {
		isMethod := u.written.Match(i-1, ".", t.Text, "(") || u.written.Match(i-1, "->", t.Text, "(")
		if gnu.HeaderOf(t.Text) == "" || isMethod || !gnu.IsHidden(t.Text, headers) && extensions[t.Text] == "" {
			continue
		}
		edits = append(edits, lenient.Replace(t, u.Alias(t.Text)))
		if slices.Contains(u.hidden, t.Text) {
			continue
		}
		u.hidden = append(u.hidden, t.Text)
		if !gnu.IsHidden(t.Text, headers) {
			u.Prelude += "namespace std { " + strings.ReplaceAll(extensions[t.Text], "NAME", u.Alias(t.Text)) + " }\n"
		}
	}
	u.Apply(edits)
}

var (
	missingMember = regexp.MustCompile(`no member named '(\w+)' in '`)
	missingName   = regexp.MustCompile(
		`(?:undeclared identifier|no template named|unknown type name|no member named|no type named) '(\w+)'`,
	)
)

// repairNames gives a method of the student's own its name back, and includes
// the header of a name that gcc's library lets through and Clang's does not.
func (u *unit) repairNames(diagnostics []message.Diagnostic) (changed bool) {
	for _, d := range diagnostics {
		if m := missingMember.FindStringSubmatch(d.Text); m != nil {
			if i := slices.Index(u.hidden, u.Unalias(m[1])); i >= 0 {
				u.Rename(u.Alias(u.hidden[i]), u.hidden[i])
				u.hidden, changed = slices.Delete(u.hidden, i, i+1), true
			}
		}
		if m := missingName.FindStringSubmatch(d.Text); m != nil {
			include := "#include <" + gnu.HeaderOf(m[1]) + ">\n"
			if u.Language == source.CPP && gnu.IsVisible(m[1], u.headers()) && !strings.Contains(u.Prelude, include) {
				u.Prelude, u.withCPP, changed = include+u.Prelude, true, true
			}
		}
	}
	return changed
}

// isMeantOfAlias reports whether an error says what an alias is for: that gcc does not know the name.
func (u *unit) isMeantOfAlias(d message.Diagnostic) bool {
	m := missingName.FindStringSubmatch(d.Text)
	return m != nil && slices.Contains(u.hidden, u.Unalias(m[1]))
}

// originalIR gives the debug information the student's own names.
func (u *unit) originalIR(text []byte) []byte {
	for _, name := range u.hidden {
		for _, end := range []string{`"`, "<"} {
			text = bytes.ReplaceAll(text, []byte(`(name: "`+u.Alias(name)+end), []byte(`(name: "`+name+end))
		}
	}
	return text
}
