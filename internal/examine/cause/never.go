package cause

import (
	"slices"

	"slide2048/internal/examine/monitor"
	"slide2048/internal/text/fact"
)

// NeverRun proposes the parts of a program that would move tiles, and that no
// case has come into. A part that lies inside another such part is left out.
func NeverRun(program *monitor.Map, reached monitor.Coverage) (claims []Claim) {
	for _, b := range program.Bodies {
		isCalled := slices.ContainsFunc(program.Sites, func(s monitor.Site) bool { return s.Callee == b.Function && s.Function != b.Function })
		isNear := slices.ContainsFunc(b.Before, reached.Has) || b.Kind == monitor.OfFunction && !isCalled
		if b.Works && isNear && !slices.ContainsFunc(b.Entries, reached.Has) {
			c := New(fact.Of("cause.never."+fact.Kind(b.Kind), b.Line, b.Function), b.Line)
			c.Never = b.Entries
			claims = append(claims, c)
		}
	}
	return claims
}
