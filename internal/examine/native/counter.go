package native

import (
	"regexp"
	"slices"
	"strings"

	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file finds a loop whose global counter is changed by a function that it
// calls. It reads gcc's GIMPLE, where "for (c = 0; c < n; c++) slide();" is:
//
//	<D.1>:
//	slideD.7 ();
//	c.1_1 = cD.8;  _2 = c.1_1 + 1;  cD.8 = _2;
//	<D.2>:
//	c.2_3 = cD.8;
//	if (c.2_3 < nD.9) goto <D.1>; else goto <D.3>;
//
// Each variable has its own number, so one that two functions store is global.

const (
	dumpFile = "main.gimple"
	dumpFlag = "-fdump-tree-gimple-lineno-uid=" + dumpFile
)

var (
	place    = regexp.MustCompile(`\[[^\[\]]*:\d+:\d+[^\[\]]*\] `)
	ownPlace = regexp.MustCompile(`\[main\.c(?:pp)?:(\d+):`)
	heading  = regexp.MustCompile(`^(?:\w.*? )?([\w:]+?)(?:D\.\d+)? \(.*\)\s*$`)
	store    = regexp.MustCompile(`^(\w+D\.\d+) = `)
	call     = regexp.MustCompile(`^(?:\S+ = )?(\w+)D\.\d+ \(.*\);$`)
	branch   = regexp.MustCompile(`^if \(.*\) goto (<D\.\d+>);`)
)

type statement struct{ text, line string }

type function struct {
	name string
	body []statement
}

// A unit is the functions of a source.
type unit []*function

func parseDump(dump string) (u unit) {
	f := new(function)
	for raw := range strings.Lines(dump) {
		if name := submatch(heading, raw); name != "" {
			f = &function{name: name}
			u = append(u, f)
		} else if !strings.Contains(raw, "# DEBUG") {
			f.body = append(f.body, statement{strings.TrimSpace(place.ReplaceAllString(raw, "")), submatch(ownPlace, raw)})
		}
	}
	return u
}

func submatch(pattern *regexp.Regexp, text string) string {
	if m := pattern.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}

func sharedCounters(dump string) (remarks []source.Remark) {
	u := parseDump(dump)
	for _, f := range u {
		for end, s := range f.body {
			counter, body := f.loopEndingAt(end)
			for _, inner := range body {
				if callee := submatch(call, inner.text); u.changes(callee, counter, map[string]bool{f.name: true}) {
					name, _, _ := strings.Cut(counter, "D.")
					remarks = append(remarks, remarkAt(s.line, fact.Of("remark.shared-counter", name, callee)))
					break
				}
			}
		}
	}
	return remarks
}

// loopEndingAt returns the body of the loop whose test is statement end, if its
// last step is to store a variable that the test reads.
func (f *function) loopEndingAt(end int) (counter string, body []statement) {
	target := submatch(branch, f.body[end].text)
	if target == "" || f.body[end].line == "" {
		return "", nil
	}
	start := slices.IndexFunc(f.body[:end], func(s statement) bool { return s.text == target+":" })
	if start < 0 {
		return "", nil
	}
	test := end
	for !strings.HasPrefix(f.body[test].text, "<D.") {
		test--
	}
	if test == start {
		return "", nil
	}
	counter = submatch(store, f.body[test-1].text)
	isRead := slices.ContainsFunc(f.body[test:end], func(s statement) bool { return strings.HasSuffix(s.text, " = "+counter+";") })
	if !isRead {
		return "", nil
	}
	return counter, f.body[start:test]
}

// changes reports whether a function, or one that it calls, stores a global.
func (u unit) changes(name, global string, seen map[string]bool) bool {
	isNamed := func(f *function) bool { return f.name == name }
	i := slices.IndexFunc(u, isNamed)
	if i < 0 || seen[name] || slices.ContainsFunc(u[i+1:], isNamed) { // A call does not tell overloads apart.
		return false
	}
	seen[name] = true
	return slices.ContainsFunc(u[i].body, func(s statement) bool {
		return submatch(store, s.text) == global || u.changes(submatch(call, s.text), global, seen)
	})
}
