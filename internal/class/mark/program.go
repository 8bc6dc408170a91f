package mark

import (
	"cmp"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A Program is a file that was handed in, and what became of it.
type Program struct {
	Path           string      // through archives as if they were folders
	File           source.File // empty if it could not be read
	Sum            string      `json:",omitzero"` // is the same for files with the same bytes
	report.Finding             // its Verdict is empty until the program's turn
	Mend           *Mend       `json:",omitzero"`
}

// A Mend is the assistant's own version of a program.
type Mend struct {
	File source.File

	// These are from the last time that it was checked, if ever.
	Verdict  judge.Verdict
	Progress *report.Progress
}

// The verdicts where there is no program to judge.
const (
	NoSource   judge.Verdict = "no-source"
	NotChecked judge.Verdict = "not-checked"
)

// Nothing stands for the program of a student who has handed in none.
func Nothing(place string) Program {
	return Program{Path: place, Finding: report.Finding{Verdict: NoSource, Diagnosis: report.Saying(fact.Of("class.no-source"))}}
}

// Failure returns the finding of a program that could not be checked.
func Failure(err error) report.Finding {
	return report.Finding{Verdict: NotChecked, Diagnosis: report.Saying(fact.From(err))}
}

// IsLeft reports whether the program is yet to be checked, or could be tried again.
func (p Program) IsLeft() bool {
	return p.Verdict == "" || p.Verdict == NotChecked && p.File.Text != ""
}

// CaseToShow returns the one that the program fails, or else a sample.
func (p Program) CaseToShow() judge.Case {
	if p.HasCase() {
		return p.Case
	}
	return judge.Samples()[0]
}

// Latest returns the assistant's version, or else what was handed in.
func (p Program) Latest() source.File {
	if p.Mend != nil {
		return p.Mend.File
	}
	return p.File
}

// Edit takes the assistant's version. If that is what was handed in, there is no mend.
func (p *Program) Edit(file source.File) {
	if file == p.File {
		p.Mend = nil
		return
	}
	p.Mend = cmp.Or(p.Mend, &Mend{})
	p.Mend.File = file
}
