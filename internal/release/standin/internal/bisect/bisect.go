//go:build js

// Package bisect narrows a GODEBUG setting down to some callers. The page has no environment, so no setting asks for that.
package bisect

// A Matcher picks the callers.
type Matcher struct{}

// New returns none, which leaves a setting to all callers.
func New(string) (*Matcher, error) { return nil, nil }

// Stack reports whether the present caller is picked.
func (*Matcher) Stack(any) bool { return true }
