package report

import (
	"cmp"
	"slices"

	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// MostBeside is how many other files are worth a look.
const MostBeside = 10

// LacksAFunction reports whether that is why the program does not compile.
func (f Finding) LacksAFunction() bool {
	return fact.First(f.Diagnosis.Facts...).Is(fact.Undefined, fact.NoMain)
}

// Beside returns a program's finding in the light of its student's other files. A function that it lacks may be in one of them.
func (f Finding) Beside(others []source.File) Finding {
	if !f.LacksAFunction() {
		return f
	}
	lack := fact.First(f.Diagnosis.Facts...)
	function := cmp.Or(lack.Identifier(), "main")
	i := slices.IndexFunc(others, func(other source.File) bool {
		tokens := source.Scan(other.Text)
		isAnotherVersion := function != "main" && tokens.Defines("main")
		return tokens.Defines(function) && !isAnotherVersion
	})
	if i < 0 {
		return f
	}
	found := fact.Of("remark.second-source", function, others[i].Name)
	f.Diagnosis.Kind, f.Diagnosis.Facts, f.Remarks = found.Kind, []fact.Fact{found}, slices.Clone(f.Remarks)
	for j, r := range f.Remarks {
		if r.Equal(lack) {
			f.Remarks[j].Fact = found
		}
	}
	return f
}
