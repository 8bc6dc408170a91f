package examine

import (
	"slices"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/text/fact"
)

// Beside returns a program's finding in the light of its student's other files. A function that it lacks may be in one of them.
func Beside(f report.Finding, others []source.File) report.Finding {
	lack := fact.First(f.Diagnosis.Facts...)
	if !lack.Is(fact.Undefined, fact.NoMain) {
		return f
	}
	function := append(slices.Clone(lack.Args), "main")[0]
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
		if r.String() == lack.String() {
			f.Remarks[j].Fact = found
		}
	}
	return f
}
