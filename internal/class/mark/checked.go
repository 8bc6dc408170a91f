package mark

import (
	"hash/crc32"
	"path"
	"strconv"

	"slide2048/internal/examine/report"
	"slide2048/internal/examine/source"
	"slide2048/internal/exercise/judge"
	"slide2048/internal/text/fact"
)

// A CheckedFile is a file that was handed in, and what became of it.
type CheckedFile struct {
	File
	report.Finding // its Verdict is empty until the program's turn
}

// The verdicts where there is no program to judge.
const (
	NoSource   judge.Verdict = "no-source"
	NotChecked judge.Verdict = "not-checked"
)

// Nothing stands for the program of a student who has handed in none.
func Nothing(place string) CheckedFile {
	return CheckedFile{File{Path: place}, report.Finding{Verdict: NoSource, Diagnosis: report.Saying(fact.Of("class.no-source"))}}
}

// Failure returns the finding of a program that could not be checked.
func Failure(err error) report.Finding {
	return report.Finding{Verdict: NotChecked, Diagnosis: report.Saying(fact.From(err))}
}

// CaseToShow returns the one that the program fails, or else a sample.
func (p CheckedFile) CaseToShow() judge.Case {
	if p.HasCase() {
		return p.Case
	}
	return judge.Samples()[0]
}

// Program returns one of a student's.
func (c *Class) Program(s Student, program int) CheckedFile {
	f := c.Files[program]
	if f.Refusal != nil {
		return CheckedFile{f, *f.Refusal}
	}
	found := c.findings[keyOf(resultKind, f.identity())]
	if found.LacksAFunction() {
		found = found.Beside(c.othersOf(s, program))
	}
	return CheckedFile{f, found}
}

// othersOf returns a few of a student's other files.
func (c *Class) othersOf(s Student, program int) (others []source.File) {
	for _, other := range s.Programs {
		if other != program && len(others) < report.MostBeside {
			others = append(others, c.Source(c.Files[other]))
		}
	}
	return others
}

// Source returns what was handed in. It has no text if the file was refused.
func (c *Class) Source(f File) (file source.File) {
	if c.records.Get(keyOf(sourceKind, f.Sum), &file) == nil {
		file.Name = path.Base(f.Path)
	}
	return file
}

// A Mend is the assistant's own version of a program.
type Mend struct {
	Check
	report.Finding // its Verdict is empty until this very version has been checked
}

// MendOf returns nil for a file that the assistant has not changed.
func (c *Class) MendOf(f File) *Mend {
	key, m := keyOf(mendKind, f.tag), &Mend{}
	if c.records[key] == "" || c.records.Get(key, &m.File) != nil {
		return nil
	}
	m.key = keyOf(resultKind, f.tag+" "+strconv.Itoa(int(crc32.ChecksumIEEE([]byte(c.records[key])))))
	m.Finding = c.findings[m.key]
	return m
}

// Edit takes the assistant's version of a file. If that is what was handed in, there is no mend.
func (c *Class) Edit(f File, version source.File) Records {
	r := Records{keyOf(mendKind, f.tag): ""}
	if version != c.Source(f) {
		r.Put(keyOf(mendKind, f.tag), version)
	}
	return r
}
