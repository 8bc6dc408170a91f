package mark

import (
	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
)

// A Check is a source to be examined, for all who have handed it in.
type Check struct {
	File source.File
	key  string // the key of the record that holds its result
}

// Unmarked returns the checks that marks are waiting for, and those that could be tried again.
func (c *Class) Unmarked() []Check {
	checks := c.checksWhere(isUnmarked)
	for _, f := range c.Files {
		if m := c.MendOf(f); m != nil && isUnmarked(m.Finding) {
			checks = append(checks, m.Check)
		}
	}
	return checks
}

// Undiagnosed returns the checks that have given a mark, but no cause yet.
func (c *Class) Undiagnosed() []Check {
	return c.checksWhere(func(f report.Finding) bool { return f.Seeking })
}

// HasChecksLeft reports whether a program that was handed in is Unmarked or Undiagnosed.
func (c *Class) HasChecksLeft() bool {
	for _, f := range c.Files {
		if found := c.findings[keyOf(resultKind, f.identity())]; f.Sum != "" && (isUnmarked(found) || found.Seeking) {
			return true
		}
	}
	return false
}

func isUnmarked(f report.Finding) bool { return f.Verdict == "" || f.Verdict == NotChecked }

func (c *Class) checksWhere(isWanted func(report.Finding) bool) (checks []Check) {
	isListed := map[string]bool{}
	for _, f := range c.Files {
		if key := keyOf(resultKind, f.identity()); f.Sum != "" && !isListed[key] && isWanted(c.findings[key]) {
			checks, isListed[key] = append(checks, Check{c.Source(f), key}), true
		}
	}
	return checks
}

// Found takes what a check has found. If the search for a cause has failed, the mark from before it stands.
func (c *Class) Found(check Check, f report.Finding) Records {
	if before := c.findings[check.key]; before.Grade != nil && f.Grade == nil {
		before.Seeking = false
		f = before
	}
	r := Records{}
	r.Put(check.key, f.Brief())
	return r
}
