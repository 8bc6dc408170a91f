// Package gnu knows which headers of gcc's library declare the names that students use.
package gnu

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:generate go run generate.go

// Each line is a name, its own header, and all the headers that declare it. The first lists those that were tried.
//
//go:embed names.txt
var table string

var lines = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for line := range strings.Lines(table) {
		fields := strings.Fields(line)
		all[fields[0]] = fields[1:]
	}
	return all
})

// HeaderOf returns the header of C++ that is meant to declare a name, or "".
func HeaderOf(name string) string {
	if headers := lines()[name]; headers != nil && name != "*" {
		return headers[0]
	}
	return ""
}

// IsVisible reports whether a program with these headers is known to see a name.
func IsVisible(name string, headers []string) bool {
	return HeaderOf(name) != "" && slices.ContainsFunc(headers, func(h string) bool { return slices.Contains(lines()[name][1:], h) })
}

// IsHidden reports whether it is known not to.
func IsHidden(name string, headers []string) bool {
	isUnknown := func(header string) bool { return !slices.Contains(lines()["*"], header) }
	return HeaderOf(name) != "" && !IsVisible(name, headers) && !slices.ContainsFunc(headers, isUnknown)
}
