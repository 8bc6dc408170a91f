// Package regexp is a stand-in; see package standin.
package regexp

//revive:disable:exported

type Regexp struct{}

func MustCompile(string) *Regexp

// MatchString is linked for go-app's router, but never runs: nothing can make a Regexp.
func (*Regexp) MatchString(string) bool { return false }
