package clang

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/gnu"
	"slide2048/internal/examine/lenient"
	"slide2048/internal/examine/source"
)

// This file lets a program in C++ see the library's names as it would under g++.
// Clang's <iostream> declares memset and std::map, and gcc's does not. Such a name
// gets an alias in the student's code: it is then their own, or else undeclared.

// alias has the name's length, so that Clang's carets stay in place.
func alias(name string) string {
	if name != strings.ToLower(name) {
		return strings.ToLower(name[:1]) + name[1:]
	}
	return name[:1] + strings.ToUpper(name[1:len(name)-1]) + "Q"
}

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
		if edits = append(edits, lenient.Replace(t, alias(t.Text))); slices.Contains(u.hidden, t.Text) {
			continue
		}
		if u.hidden = append(u.hidden, t.Text); !gnu.IsHidden(t.Text, headers) {
			u.Prelude += "namespace std { " + strings.ReplaceAll(extensions[t.Text], "NAME", alias(t.Text)) + " }\n"
		}
	}
	u.Apply(edits)
}

var (
	missingMember = regexp.MustCompile(`no member named '(\w+)' in '`)
	missingName   = regexp.MustCompile(`(?:undeclared identifier|no template named|unknown type name|no member named|no type named) '(\w+)'`)
)

// repairNames gives a method of the student's own its name back, and includes
// the header of a name that gcc's library lets through and Clang's does not.
func (u *unit) repairNames(printed string) (changed bool) {
	for _, m := range missingMember.FindAllStringSubmatch(printed, -1) {
		if i := slices.IndexFunc(u.hidden, func(name string) bool { return name == m[1] || alias(name) == m[1] }); i >= 0 {
			u.Code, u.hidden, changed = unalias(u.Code, u.hidden[i]), slices.Delete(u.hidden, i, i+1), true
		}
	}
	for _, m := range missingName.FindAllStringSubmatch(printed, -1) {
		include := "#include <" + gnu.HeaderOf(m[1]) + ">\n"
		if u.Language == source.CPP && gnu.IsVisible(m[1], u.headers()) && !strings.Contains(u.Prelude, include) {
			u.Prelude, u.withCPP, changed = include+u.Prelude, true, true
		}
	}
	return changed
}

func unalias(text, name string) string {
	return regexp.MustCompile(`\b`+alias(name)+`\b`).ReplaceAllString(text, name)
}

// original returns what Clang has printed, with the student's own names.
func (u *unit) original(printed string) string {
	for _, name := range u.hidden {
		printed = regexp.MustCompile(`; did you mean '(std::)?`+name+`'\?`).ReplaceAllString(unalias(printed, name), "")
	}
	return lenient.Original(printed)
}

// originalIR gives the debug information the student's own names.
func (u *unit) originalIR(text []byte) []byte {
	for _, name := range u.hidden {
		if text != nil {
			text = bytes.ReplaceAll(text, []byte(`(name: "`+alias(name)+`"`), []byte(`(name: "`+name+`"`))
		}
	}
	return text
}
