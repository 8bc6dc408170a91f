package main

import (
	"io"

	"slide2048/internal/class"
	"slide2048/internal/class/mark"
	"slide2048/internal/examine/report"
)

// csvFormat is for spreadsheets.
type csvFormat struct {
	out       io.Writer
	hasHeader bool
}

func (f *csvFormat) print(r result) error {
	if !f.hasHeader {
		if _, err := io.WriteString(f.out, class.CSVHeader); err != nil {
			return err
		}
		f.hasHeader = true
	}
	m := mark.Mark{Name: r.name, Student: r.student, Finding: r.Finding}
	if r.err != nil {
		m.Finding = report.Finding{Verdict: mark.NotChecked, Diagnosis: report.Saying(r.trouble())}
	}
	return class.WriteCSV(f.out, m)
}

func (f *csvFormat) finish(noSource []class.Submission) error {
	for _, s := range noSource {
		if err := f.print(result{name: s.Name, student: s.Student, Finding: report.Finding{Verdict: mark.NoSource}}); err != nil {
			return err
		}
	}
	return nil
}
