package source

import (
	"slices"

	"slide2048/internal/text/fact"
)

// A Remark is a fact about a line of the source.
type Remark struct {
	Line int // 0 if it has no place
	fact.Fact
}

// AppendNew appends the remarks whose kind is not yet there for their line.
func AppendNew(remarks []Remark, more ...Remark) []Remark {
	for _, r := range more {
		if !slices.ContainsFunc(remarks, func(known Remark) bool { return known.Line == r.Line && known.Kind == r.Kind }) {
			remarks = append(remarks, r)
		}
	}
	return remarks
}
