package native

import (
	"fmt"
	"regexp"

	"slide2048/internal/examine"
	"slide2048/internal/examine/message"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// This file finds the local array that fills the stack. Only gcc names one; Clang takes the flag, and says nothing.

var (
	largeObjectFlag    = fmt.Sprint("-Wlarger-than=", examine.LargeLocal)
	largeObjectWarning = regexp.MustCompile(`^size of '(\w+)' .*\[-Wlarger-than=`)
)

// largeLocal returns the zero remark if the program has none.
func (w workshop) largeLocal(warnings []message.Diagnostic) source.Remark {
	for _, d := range warnings {
		if m := largeObjectWarning.FindStringSubmatch(d.Text); m != nil && source.Scan(w.unit.Code).IsLocal(m[1], d.Line) {
			return source.Remark{Line: d.Line, Fact: fact.Of(fact.LargeLocal, m[1])}
		}
	}
	return source.Remark{}
}
