package report

import (
	"slices"

	"slide2048/internal/text/fact"
)

// A Fix is where to edit: a mistake that an edit has proved, or a remark of the compiler's. It never holds the edit itself.
type Fix struct {
	Mistake Mistake     `json:",omitzero"` // "" for a remark
	Facts   []fact.Fact // the sentence
	Lines   []int       // that it speaks of; the first is the one to edit
}

// A Mistake is the id of one in the catalogue.
type Mistake string

// Name says it of a whole class, with no line.
func (m Mistake) Name() fact.Fact { return fact.Of("card." + fact.Kind(m)) }

// Question is the first hint for it.
func (m Mistake) Question() fact.Fact { return fact.Of("ask." + fact.Kind(m)) }

// Advice is the last hint for it.
func (m Mistake) Advice() fact.Fact { return fact.Of("how." + fact.Kind(m)) }

// Joined returns the lines of some lists in order, each once. A 0 among them is none.
func Joined(lists ...[]int) (lines []int) {
	for _, line := range slices.Concat(lists...) {
		if line > 0 && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// IsMissing reports whether the fix is a statement that belongs after the first line, which is then not at fault itself.
func (f Fix) IsMissing() bool { return f.says(fact.Belongs) }

// NeedsBraces reports whether that statement belongs under a loop or an if that has none yet.
func (f Fix) NeedsBraces() bool { return f.says(fact.NeedsBraces) }

func (f Fix) says(kind fact.Kind) bool {
	return slices.ContainsFunc(f.Facts, func(said fact.Fact) bool { return said.Is(kind) })
}
